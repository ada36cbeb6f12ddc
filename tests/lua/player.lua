-- The play commands, answered through the binding in the form of `thorp play --json`, but for its nulls.
--
--     luajit player.lua PACK [--seed TEXT] [--counter N] [--load SAVE] < commands, with a tab between words
local thorp = require("thorp")

local flags = {}
for i = 2, #arg, 2 do
  flags[arg[i]] = arg[i + 1]
end
local pack = thorp.open_pack_file(arg[1])
local village = pack:create_village({
  seed = flags["--seed"], counter = tonumber(flags["--counter"] or 0), transcript = pack:info().rules_version > 1,
})
if flags["--load"] then
  village:load(thorp.open_save_file(flags["--load"]))
end

local OBJECT = {} -- the metatable of one that may be empty

local function map(list, change)
  local changed = {}
  for _, entry in ipairs(list) do
    changed[#changed + 1] = change(entry)
  end
  return changed
end

local function json(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  elseif type(value) == "number" then
    return ("%.17g"):format(value)
  elseif type(value) ~= "table" then
    return (tostring(value):gsub("LL$", ""))
  elseif #value > 0 or (not next(value) and getmetatable(value) ~= OBJECT) then
    return "[" .. table.concat(map(value, json), ",") .. "]"
  end
  local members = {}
  for key, member in pairs(value) do
    table.insert(members, json(key) .. ":" .. json(member))
  end
  return "{" .. table.concat(members, ",") .. "}"
end

local function where(list, key, value)
  return map(list, function(entry) return entry[key] == value and entry or nil end)
end

local function take_events()
  local events = {}
  for event in village:events() do
    table.insert(events, event)
  end
  return events
end

local function effect_answer(event)
  if event.kind == "stat" then
    return { stat = event.item, villager = event.villager, rolled = event.rolled, value = event.value }
  elseif event.kind == "behavior" then
    return { behavior = event.item, args = setmetatable(pack:event_arguments(event), OBJECT) }
  end
  return event.effect and { [event.kind] = event.item }
end

-- One for each choice that is no outcome, with its outcomes inside it. Delayed enabling is no part of any.
local function choice_answers(events)
  local answers, making = {}, nil
  for _, event in ipairs(events) do
    if event.kind == "choice" then
      local before = making
      making = { event = "choice", choice = event.item, villager = event.villager,
                 said = {}, effects = {}, enabled = {}, disabled = {} }
      if event.cause == "outcome" then
        before.outcome = making
      else
        table.insert(answers, making)
      end
    elseif making and event.kind == "line" then
      table.insert(making.said, event.value - 1)
    elseif making and event.choice and (event.kind == "enabled" or event.kind == "disabled") then
      table.insert(making[event.kind], event.database .. "/" .. event.item)
      table.sort(making[event.kind])
    elseif making then
      making.effects[#making.effects + 1] = effect_answer(event)
    end
  end
  return answers
end

local function made()
  return choice_answers(take_events())[1]
end

local function board_answer(event, key)
  local day, slots, present = village:day(key), village:slots(key), village:present(key)
  for _, slot in ipairs(slots) do
    slot.choices, slot.cast = village:made_at(slot.spawnpoint, key), village:cast(slot.spawnpoint, key)
  end
  return {
    event = event, number = day.number, date = tostring(day.date), weather = day.weather, chapter = day.chapter,
    phase = village:board(key).phase, automatic = choice_answers(take_events()),
    destinations = map(village:destinations(key), function(id)
      return { id = id, slots = where(slots, "destination", id), present = where(present, "destination", id) }
    end),
  }
end

local function opening_answer(choices)
  local events = take_events()
  local lines = where(where(events, "kind", "line"), "database", "opportunities")
  return { event = events[1].kind, opportunity = events[1].item, villager = events[1].villager, choices = choices,
           said = map(lines, function(line) return line.value - 1 end), topic = choice_answers(events)[1] }
end

local function by_object(states)
  local objects = setmetatable({}, OBJECT)
  for _, pair in ipairs(states) do
    objects[pair.object] = pair.state
  end
  return objects
end

local function run_answer()
  return { event = "scenario", scenario = village:info().scenario, objects = by_object(village:objects()) }
end

local function step_answer(step)
  local function named(pair)
    return pair and pair.object .. "/" .. pair.state or "self"
  end
  local message = pack:message(step)
  return { event = "step", step = step.matched and named(step.actor) .. "+" .. named(step.receiver) or nil,
           type = step.type, message = message ~= "" and message or nil, won = step.won,
           objects = by_object(village:outcome()), made = made() }
end

local function by_id(database, value_of)
  local values = setmetatable({}, OBJECT)
  for _, id in ipairs(pack:items(database)) do
    values[id] = value_of(id)
  end
  return values
end

local commands = {}

function commands.day(date, weather)
  village:generate_day({ date = date, weather = weather })
  return board_answer("day")
end

function commands.phase(phase)
  village:advance_phase(phase)
  return board_answer("phase")
end

function commands.history(day, phase)
  local boards = village:boards(tonumber(day))
  local board = phase and where(boards, "phase", phase)[1] or not phase and boards[#boards]
  return board and board_answer("day", board.key) or { event = "refused" }
end

function commands.open(spawnpoint)
  return opening_answer(village:open_slot(spawnpoint))
end

function commands.visit(villager)
  return opening_answer(village:visit(villager))
end

function commands.close()
  village:close_slot()
  return { event = "close" }
end

function commands.preview(choice)
  return { event = "preview", stats = village:preview(choice) }
end

function commands.choose(choice)
  village:choose(choice)
  local answer = made()
  answer.offers = village:conversation() and village:offers() or {}
  return answer
end

function commands.make(choice)
  village:make(choice)
  return made()
end

function commands.chapter(chapter)
  village:set_chapter(chapter)
  return { event = "chapter", chapter = village:info().chapter }
end

function commands.set(stat, value, villager)
  return { event = "stat", stat = stat, villager = villager, value = village:set_stat(stat, tonumber(value), villager) }
end

function commands.roll(below)
  return { event = "roll", value = village:roll(tonumber(below)) }
end

function commands.scenario(scenario)
  village:start_run(scenario)
  return run_answer()
end

function commands.reset()
  village:reset_run()
  return run_answer()
end

function commands.leave()
  village:leave_run()
  return { event = "leave" }
end

function commands.click(object)
  return step_answer(village:click(object))
end

function commands.drag(...)
  return step_answer(village:drag(...))
end

function commands.save(path)
  village:save_file(path)
  return { event = "save" }
end

function commands.state()
  local state, conversation = village:info(), village:conversation() or {}
  state.event, state.open, state.disabled = "state", conversation.spawnpoint, {}
  state.visit = not state.open and conversation.villager or nil
  state.stats = by_id("stats", function(stat)
    return pack:stat(stat).per_villager and by_id("villagers", function(id) return village:stat(stat, id) end)
      or village:stat(stat)
  end)
  for _, database in ipairs(where(pack:databases(), "switchable", true)) do
    for _, id in ipairs(pack:items(database.name)) do
      if not village:status(database.name, id).enabled then
        table.insert(state.disabled, database.name .. "/" .. id)
      end
    end
  end
  table.sort(state.disabled)
  return state
end

local function answer(name, ...)
  local takes = commands[name] and debug.getinfo(commands[name], "u")
  if not takes or (select("#", ...) > takes.nparams and not takes.isvararg) then
    return { event = "refused" }
  end
  take_events()
  local ok, result = pcall(commands[name], ...)
  assert(ok or thorp.is_error(result), result)
  return ok and result or { event = "refused", reason = result.message }
end

for line in io.lines() do
  local words = {}
  for word in (line .. "\t"):gmatch("(.-)\t") do
    table.insert(words, word)
  end
  print(json(answer(unpack(words))))
end
