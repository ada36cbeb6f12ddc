-- Playing a village.
local here = (...):gsub("[^./]+$", "")
local abi = require(here .. "abi") ---@module "thorp.abi"
local calls = require(here .. "calls") ---@module "thorp.calls"
local format = require(here .. "format") ---@module "thorp.format"
local handle = require(here .. "handle") ---@module "thorp.handle"
local Save = require(here .. "save") ---@module "thorp.save"

local call = handle.call
local TODAY = abi.TODAY
local LOWEST_RANK = -2 ^ 31

---A `day` is a day's number, for its last board, or the `key` of a board. Left out, it is the newest board.
---@class thorp.Village: thorp.Handle
---@field pack thorp.Pack
local Village = handle.class("village")

---@param pack thorp.Pack
---@param pointer ffi.cdata*
---@return thorp.Village
function Village.new(pack, pointer)
  local self = handle.new(Village, pointer, "village_destroy")
  handle.depend(self, pack)
  self.pack = pack
  self._id_of = handle.id_finder(pack:databases(), function(database, hash)
    return (handle.attempt(self, { unknown_id = true }, "village_read_id", database, hash))
  end)
  return self
end

---@return thorp.VillageInfo
function Village:info()
  return call(self, "village_describe")
end

---A number from 0 to `below` - 1.
---@param below integer
---@return integer
function Village:roll(below)
  return call(self, "village_roll", below)
end

---@param database string
---@param item string
---@return { enabled: boolean, available: boolean }
function Village:status(database, item)
  return call(self, "item_read_status", database, item)
end

---Name a villager exactly when the stat is per villager.
---@param stat string
---@param villager? string
---@return integer
function Village:stat(stat, villager)
  return call(self, "stat_read", stat, villager)
end

---Clamps, and gives what was stored.
---@param stat string
---@param value integer
---@param villager? string
---@return integer
function Village:set_stat(stat, value, villager)
  return call(self, "stat_set", stat, villager, value)
end

---@param chapter string
function Village:set_chapter(chapter)
  call(self, "chapter_set", chapter)
end

---As the pack's, but a stat's name gives its value: the `speaker`'s, or that of the open conversation's.
---@param text string
---@param values? thorp.Placeholders
---@param locale? string
---@param speaker? string
---@return string
function Village:format(text, values, locale, speaker)
  return format.text(call(self, "village_format_text", text, locale, speaker, format.placeholders(values)))
end

-- Days and their phases

---By default the day after the current date, or the first date, with a weather drawn.
---@param options? { date?: thorp.AnyDate, weather?: string }
---@return thorp.DayInfo
function Village:generate_day(options)
  call(self, "day_generate", calls.options(options, { "date", "weather" }))
  return self:day()
end

---Makes the board of a later phase of today; by default the next.
---@param phase? string
---@return thorp.Board
function Village:advance_phase(phase)
  call(self, "phase_advance", phase)
  return self:board()
end

---The date that the next day has, unless the game names another.
---@return thorp.Date
function Village:next_date()
  return call(self, "village_read_next_date")
end

---@param day? integer
---@return thorp.DayInfo
function Village:day(day)
  return call(self, "day_describe", day or TODAY)
end

---@param day? integer
---@return thorp.Board
function Village:board(day)
  return call(self, "day_describe_board", day or TODAY)
end

---All the boards of that day, in order. A phase that was skipped has none.
---@param day? integer
---@return thorp.Board[]
function Village:boards(day)
  return call(self, "day_list_boards", day or TODAY)
end

---@param day? integer
---@return string[]
function Village:destinations(day)
  return call(self, "day_list_destinations", day or TODAY)
end

---By destination, and then by spawnpoint.
---@param day? integer
---@return thorp.Slot[]
function Village:slots(day)
  return call(self, "day_list_slots", day or TODAY)
end

---@param spawnpoint string
---@param day? integer
---@return thorp.Slot
function Village:slot(spawnpoint, day)
  return call(self, "slot_describe", day or TODAY, spawnpoint)
end

---The choices that were made at a slot, in order.
---@param spawnpoint string
---@param day? integer
---@return string[]
function Village:made_at(spawnpoint, day)
  return call(self, "slot_list_made", day or TODAY, spawnpoint)
end

---The villagers who stand in a slot beside its own, in ID order.
---@param spawnpoint string
---@param day? integer
---@return string[]
function Village:cast(spawnpoint, day)
  return call(self, "slot_list_cast", day or TODAY, spawnpoint)
end

---The villagers who are present anywhere, in ID order.
---@param day? integer
---@return thorp.Presence[]
function Village:present(day)
  return call(self, "day_list_present", day or TODAY)
end

---Where a villager is on the newest board.
---@param villager string
---@return thorp.Presence
function Village:locate(villager)
  return call(self, "villager_locate", villager)
end

-- Conversations and choices

---Opens a live slot, and gives the choices that it offers: none for a remark, which closes itself.
---@param spawnpoint string
---@return string[]
function Village:open_slot(spawnpoint)
  call(self, "slot_open", spawnpoint)
  return self:conversation() and self:offers() or {}
end

---Walks up to a villager who is present, and gives the choices that they offer.
---@param villager string
---@return string[]
function Village:visit(villager)
  call(self, "villager_visit", villager)
  return self:offers()
end

---Closes a visit too.
function Village:close_slot()
  call(self, "slot_close")
end

---The open one, if any.
---@return thorp.Conversation?
function Village:conversation()
  local conversation, result = handle.attempt(self, { not_open = true }, "conversation_describe")
  return result == "ok" and conversation or nil
end

---All the choices of its menu, so that those which are not offered can be greyed out.
---@return string[]
function Village:menu()
  return call(self, "conversation_list_menu")
end

---@return string[]
function Village:offers()
  return call(self, "slot_list_offers")
end

---What an offered choice could do to stats.
---@param choice string
---@return thorp.Preview[]
function Village:previews(choice)
  return call(self, "choice_list_previews", choice)
end

---The same, and queues a "preview" event.
---@param choice string
---@return thorp.Preview[]
function Village:preview(choice)
  call(self, "choice_preview", choice)
  return self:previews(choice)
end

---Takes a choice that the open conversation offers.
---@param choice string
function Village:choose(choice)
  call(self, "choice_choose", choice)
end

---Makes any choice, available or not, without a speaker.
---@param choice string
function Village:make(choice)
  call(self, "choice_make", choice)
end

---@param choice string
---@return thorp.ChoiceRecord
function Village:record(choice)
  return call(self, "choice_read_record", choice)
end

---How a choice that is per villager was made with one speaker. This record has no date.
---@param choice string
---@param villager string
---@return thorp.ChoiceRecord
function Village:speaker_record(choice, villager)
  return call(self, "choice_read_speaker_record", choice, villager)
end

-- Scenarios

---@param scenario string
function Village:start_run(scenario)
  call(self, "run_start", scenario)
end

function Village:reset_run()
  call(self, "run_reset")
end

function Village:leave_run()
  call(self, "run_leave")
end

---A move that matches no step is no error: see `matched`.
---@param object string
---@return thorp.Step
function Village:click(object)
  return call(self, "run_click", object)
end

---Give the receivers nearest first.
---@param object string
---@param ... string
---@return thorp.Step
function Village:drag(object, ...)
  return call(self, "run_drag", object, { ... })
end

---The state of each object of the run, in drawing order.
---@return thorp.ObjectState[]
function Village:objects()
  return call(self, "run_list_objects")
end

---The same as the last move left them, even if its gold step went on to start another run.
---@return thorp.ObjectState[]
function Village:outcome()
  return call(self, "run_list_outcome")
end

---@return thorp.Step[]
function Village:log()
  return call(self, "run_list_log")
end

---Searches at most `max_states` settings (by default a million), and past that raises "limit".
---@param max_states? integer
---@return thorp.Hint
function Village:hint(max_states)
  return call(self, "run_hint", max_states or 0)
end

-- Events

---@return thorp.Event?
function Village:take_event()
  local event, result = handle.attempt(self, {}, "event_take")
  return result == "ok" and event or nil
end

---For a loop that takes events until none is left. Its body may call the village.
---@return fun(): thorp.Event?
function Village:events()
  return function() return self:take_event() end
end

---The "open", "visit", "line" and "choice" events of the newest board, also from before a load. Needs `transcript`.
---@return thorp.Event[]
function Village:transcript()
  return call(self, "village_list_transcript")
end

-- Explaining today

---Why an opportunity is or is not on the newest board.
---@param opportunity string
---@return thorp.Reason[]
function Village:why(opportunity)
  return call(self, "opportunity_list_reasons", opportunity)
end

---Why a villager is where they are on it, or is away.
---@param villager string
---@return thorp.Reason[]
function Village:why_villager(villager)
  return call(self, "villager_list_reasons", villager)
end

---Why an item is not available now; empty if it is.
---@param database string
---@param item string
---@return thorp.Reason[]
function Village:obstacles(database, item)
  return call(self, "item_list_obstacles", database, item)
end

---The same as if that villager were visited, without visiting them.
---@param database string
---@param item string
---@param villager string
---@return thorp.Reason[]
function Village:obstacles_with(database, item, villager)
  return call(self, "item_list_obstacles_with", database, item, villager)
end

---The opportunities that were a candidate on the newest board, but lost their villager, cast or slots.
---@param min_rank? integer
---@return string[]
function Village:passed_over(min_rank)
  return call(self, "day_list_passed_over", min_rank or LOWEST_RANK)
end

-- Saves and replay

---@return string bytes
function Village:save()
  return call(self, "village_save_memory")
end

---To a path of the system's. A failure leaves an older save whole.
---@param path string
function Village:save_file(path)
  call(self, "village_save_path", path)
end

---Replaces the game with the saved one, and says what had to be fitted to the pack.
---@param save thorp.Save|string
---@return thorp.Finding[]
function Village:load(save)
  if type(save) == "string" then
    local opened = Save.open(save)
    call(self, "village_load", opened)
    opened:close()
  else
    call(self, "village_load", save)
  end
  return self:findings()
end

---Those of the last load.
---@return thorp.Finding[]
function Village:findings()
  return call(self, "village_list_findings")
end

---@class thorp.ReplayReport
---@field result "ok"|"diverged"|"no_journal"

---Plays the journal again on the side, and compares each day.
---@return thorp.ReplayReport
function Village:replay()
  local report, result = handle.attempt(self, { diverged = true, no_journal = true }, "village_replay")
  report.result = result
  return report
end

---Goes back to just after the first board of `day` (0 for the start).
---@param day integer
function Village:rewind(day)
  call(self, "village_rewind", day)
end

---Takes back the last call that changed the village.
function Village:undo()
  call(self, "village_undo")
end

return Village
