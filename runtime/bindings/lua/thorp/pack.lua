-- Reading a pack.
local ffi = require("ffi")
local here = (...):gsub("[^./]+$", "")
local calls = require(here .. "calls") ---@module "thorp.calls"
local format = require(here .. "format") ---@module "thorp.format"
local handle = require(here .. "handle") ---@module "thorp.handle"
local Village = require(here .. "village") ---@module "thorp.village"

local call = handle.call
local MAY_BE_UNKNOWN = { unknown_id = true }

---Closing a pack closes its villages, and the linkers that it was given to.
---@class thorp.Pack: thorp.Handle
local Pack = handle.class("pack")

---@param pointer ffi.cdata*
---@return thorp.Pack
function Pack.new(pointer)
  local self = handle.new(Pack, pointer, "pack_close")
  self._id_of = handle.id_finder(self:databases(), function(database, hash)
    return handle.attempt(self, MAY_BE_UNKNOWN, "item_describe", database, hash).id_text
  end)
  return self
end

---@class thorp.VillageOptions
---@field seed? string by default, a fresh UUID
---@field counter? integer
---@field history_days? integer how many days to keep; by default all
---@field journal_days? integer the same for calls
---@field events? boolean false for a game that never takes them
---@field journal? boolean false gives up replay, rewinding and undo
---@field transcript? boolean queues "line" events, and keeps them; a game whose lines have `requires` needs it

---@param options? thorp.VillageOptions
---@return thorp.Village
function Pack:create_village(options)
  local desc = calls.options(options,
    { "seed", "counter", "history_days", "journal_days", "events", "journal", "transcript" })
  desc.no_events, desc.no_journal = desc.events == false, desc.journal == false
  return Village.new(self, call(self, "village_create", desc))
end

---@return thorp.PackInfo
function Pack:info()
  return call(self, "pack_describe")
end

---For an add-on, the `project.id` of the game and of each add-on that it extends; empty for a game's pack.
---@return string[]
function Pack:extended()
  return call(self, "pack_list_extended")
end

---Those that were linked into it, in order.
---@return thorp.AddOn[]
function Pack:add_ons()
  return call(self, "pack_list_add_ons")
end

---Those that have a translation.
---@return string[]
function Pack:locales()
  return call(self, "pack_list_locales")
end

---The nearest of those, or else the locale of the source text.
---@param locale string
---@return string
function Pack:nearest_locale(locale)
  return call(self, "pack_find_locale", locale)
end

---The project's name.
---@param locale? string
---@return string
function Pack:name(locale)
  return call(self, "pack_read_name", locale)
end

---Fills in a text of this pack. Give the `locale` that the text was asked for in.
---@param text string
---@param values? thorp.Placeholders
---@param locale? string
---@return string
function Pack:format(text, values, locale)
  return format.text(call(self, "text_format", text, locale, format.placeholders(values)))
end

-- Databases and items

---@return thorp.Database[]
function Pack:databases()
  return call(self, "pack_list_databases")
end

---What players see a database called.
---@param database string
---@param locale? string
---@return string
function Pack:title(database, locale)
  return call(self, "database_read_title", database, locale)
end

---Chapters, months, weekdays and phases come in the author's order, scenarios in menu order, others in ID order.
---@param database string
---@return string[]
function Pack:items(database)
  return call(self, "database_list_items", database)
end

---@param database string
---@param item string
---@return boolean
function Pack:has(database, item)
  return select(2, handle.attempt(self, MAY_BE_UNKNOWN, "item_describe", database, item)) == "ok"
end

---@param database string
---@param item string
---@param locale? string
---@return { id: string, name: string, text: string }
function Pack:item(database, item, locale)
  local info = call(self, "item_describe", database, item, locale)
  return { id = info.id_text, name = info.name, text = info.text }
end

---@param database string
---@param item string
---@return string[]
function Pack:former_ids(database, item)
  return call(self, "item_list_former_ids", database, item)
end

---An opportunity's conversation, or the reply to a choice: all of its lines. "line" events tell which are said.
---@param database string
---@param item string
---@param locale? string
---@return thorp.Line[]
function Pack:lines(database, item, locale)
  return call(self, "item_list_lines", database, item, locale)
end

---"" if the line has none.
---@param database string
---@param item string
---@param index integer
---@return string
function Pack:line_id(database, item, index)
  return call(self, "line_read_id", database, item, index)
end

---@param database string
---@param item string
---@param link thorp.Link
---@return string[]
function Pack:links(database, item, link)
  return call(self, "item_list_links", database, item, link)
end

---@param database string
---@param item string
---@return thorp.ItemRules
function Pack:rules(database, item)
  return call(self, "item_read_rules", database, item)
end

---The values that one of its filters lets through; empty for any.
---@param database string
---@param item string
---@param filter thorp.Filter
---@return thorp.FilterValue[]
function Pack:filter(database, item, filter)
  return call(self, "item_list_filter", database, item, filter)
end

-- Requirements

---@class thorp.ItemRequirement: thorp.Requirement
---@field choices string[] those that it counts, or waits after

---A choice's last ones are its costs.
---@param database string
---@param item string
---@return thorp.ItemRequirement[]
function Pack:requirements(database, item)
  local requirements = call(self, "item_list_requirements", database, item)
  for index, requirement in ipairs(requirements) do
    requirement.choices = call(self, "requirement_list_choices", database, item, index)
  end
  return requirements
end

---The same as clauses, which nest. A clause is named by a number that holds for this one pack.
---@param database string
---@param item string
---@return integer[]
function Pack:clauses(database, item)
  return call(self, "item_list_clauses", database, item)
end

---The one clause for all that a line requires, if anything.
---@param database string
---@param item string
---@param index integer
---@return integer?
function Pack:line_clause(database, item, index)
  return call(self, "line_read_clause", database, item, index)
end

---@param choice string
---@param index integer
---@return integer?
function Pack:effect_clause(choice, index)
  return call(self, "effect_read_clause", choice, index)
end

---@class thorp.Clause: thorp.Requirement
---@field items string[] the choices, condition, villagers or destinations that it names, as its quantity implies
---@field parts integer[] the clauses of an "any", an "all" or a "not"

---@param clause integer
---@return thorp.Clause
function Pack:clause(clause)
  local record = call(self, "clause_describe", clause)
  record.items, record.parts = call(self, "clause_list_items", clause), call(self, "clause_list_parts", clause)
  return record
end

---@param clause integer
---@param filter thorp.Filter
---@return thorp.FilterValue[]
function Pack:clause_filter(clause, filter)
  return call(self, "clause_list_filter", clause, filter)
end

-- The calendar

---@return thorp.Calendar
function Pack:calendar()
  return call(self, "pack_describe_calendar")
end

---Raises "date" for one that the calendar lacks.
---@param date thorp.AnyDate
---@return thorp.DateInfo
function Pack:date(date)
  return call(self, "date_describe", date)
end

---`days` may be negative.
---@param date thorp.AnyDate
---@param days integer
---@return thorp.Date
function Pack:add_days(date, days)
  return call(self, "date_add_days", date, days)
end

-- What each built-in database adds

---@param opportunity string
---@return thorp.OpportunityInfo
function Pack:opportunity(opportunity)
  return call(self, "opportunity_describe", opportunity)
end

---@param choice string
---@return thorp.ChoiceInfo
function Pack:choice(choice)
  return call(self, "choice_describe", choice)
end

---Its price, in the stats' ID order.
---@param choice string
---@return thorp.Cost[]
function Pack:costs(choice)
  return call(self, "choice_list_costs", choice)
end

---The choice's `then`. Follow-ups, or an outcome, may decide instead.
---@param choice string
---@return thorp.Then
function Pack:after_choice(choice)
  return call(self, "choice_read_then", choice)
end

---Its last ones are its costs, though those are applied first.
---@param choice string
---@return thorp.Effect[]
function Pack:effects(choice)
  return call(self, "choice_list_effects", choice)
end

---@param stat string
---@return thorp.StatInfo
function Pack:stat(stat)
  return call(self, "stat_describe", stat)
end

---@param schedule string
---@return thorp.ScheduleInfo
function Pack:schedule(schedule)
  return call(self, "schedule_describe", schedule)
end

---@param weather string
---@param month integer
---@return number
function Pack:weather_weight(weather, month)
  return call(self, "weather_read_weight", weather, month)
end

---Whether it is among `project.endings`, and whether it is `madeByGame` or `setByGame`.
---@param database string
---@param item string
---@return { ending: boolean, by_game: boolean }
function Pack:story_flags(database, item)
  return call(self, "item_read_story_flags", database, item)
end

---@param chapter string
---@return boolean
function Pack:is_fallback(chapter)
  return call(self, "chapter_read_fallback", chapter)
end

---@param opportunity_type string
---@return integer
function Pack:rank(opportunity_type)
  return call(self, "opportunity_type_read_rank", opportunity_type)
end

-- The game's own fields

---A reference is its ID, and an asset its path. An integer is an int64_t only where a number would not be exact.
---@alias thorp.Scalar number|boolean|string|ffi.cdata*|{ low: integer, high: integer }
---@alias thorp.Values table<string, thorp.Scalar|thorp.Scalar[]>

---@param kind thorp.ValueType
---@param value table
---@return thorp.Scalar
local function scalar_of(kind, value)
  if kind == "int" then
    return value.integer == value.high and value.integer or { low = value.integer, high = value.high }
  elseif kind == "bool" then
    return value.integer ~= 0
  end
  return kind == "float" and value.real or value.text
end

---@param fields thorp.Field[]
---@param read fun(field: string): table[]
---@return thorp.Values
local function values_of(fields, read)
  local values = {}
  for _, field in ipairs(fields) do
    local scalars = {}
    for i, value in ipairs(read(field.name)) do
      scalars[i] = scalar_of(field.type, value)
    end
    values[field.name] = field.list and scalars or scalars[1]
  end
  return values
end

---@param database string
---@return thorp.Field[]
function Pack:fields(database)
  return call(self, "database_list_fields", database)
end

---@param database string
---@param item string
---@param locale? string
---@return thorp.Values
function Pack:values(database, item, locale)
  local id = self:item(database, item).id -- so that an unknown item is an error even where there are no fields
  return values_of(self:fields(database), function(field)
    return call(self, "item_list_values", database, id, field, locale)
  end)
end

---@return thorp.Field[]
function Pack:line_fields()
  return call(self, "pack_list_line_fields")
end

---@param database string
---@param item string
---@param index integer
---@param locale? string
---@return thorp.Values
function Pack:line_values(database, item, index, locale)
  return values_of(self:line_fields(), function(field)
    return call(self, "line_list_values", database, item, index, field, locale)
  end)
end

---@param behavior string
---@return thorp.Field[]
function Pack:behavior_fields(behavior)
  return call(self, "behavior_list_fields", behavior)
end

---As written, with a range as `low` and `high`.
---@param choice string
---@param index integer
---@param locale? string
---@return thorp.Values
function Pack:effect_arguments(choice, index, locale)
  return values_of(call(self, "effect_list_fields", choice, index), function(field)
    return call(self, "effect_list_values", choice, index, field, locale)
  end)
end

---Those of a "behavior" event, as rolled.
---@param event thorp.Event
---@param locale? string
---@return thorp.Values
function Pack:event_arguments(event, locale)
  return values_of(call(self, "effect_list_fields", event.choice, event.effect), function(field)
    return call(self, "event_list_values", event, field, locale)
  end)
end

-- Assets

---@return string[] paths
function Pack:assets()
  local paths = {}
  for i, asset in ipairs(call(self, "pack_list_assets")) do
    paths[i] = asset.path
  end
  return paths
end

---A copy of its bytes, if the pack was baked with --embed-assets.
---@param path string
---@return string?
function Pack:asset(path)
  local asset = call(self, "asset_find", path)
  return asset.data ~= nil and ffi.string(asset.data, asset.size) or nil
end
require("jit").off(Pack.asset) -- which keeps the pack alive during the copy, as in calls.lua

---The `project.id` of the add-on that it comes from; "" for the game's.
---@param path string
---@return string
function Pack:asset_add_on(path)
  return call(self, "asset_read_add_on", path)
end

function Pack:verify_assets()
  call(self, "pack_verify_assets")
end

-- Scenarios

---An asset's path; "" if there is none.
---@param scenario string
---@return string
function Pack:background(scenario)
  return call(self, "scenario_read_background", scenario)
end

---In drawing order.
---@param scenario string
---@param locale? string
---@return thorp.Object[]
function Pack:objects(scenario, locale)
  return call(self, "scenario_list_objects", scenario, locale)
end

---The object starts in the first.
---@param scenario string
---@param object string
---@return thorp.State[]
function Pack:states(scenario, object)
  return call(self, "object_list_states", scenario, object)
end

---@param scenario string
---@param object string
---@param state string
---@param locale? string
---@return string
function Pack:state_name(scenario, object, state, locale)
  return call(self, "state_read_name", scenario, object, state, locale)
end

---@param scenario string
---@return thorp.Step[]
function Pack:steps(scenario)
  return call(self, "scenario_list_steps", scenario)
end

---@param step thorp.Step
---@param locale? string
---@return string
function Pack:message(step, locale)
  return call(self, "step_read_message", step, locale)
end

---@param step thorp.Step
---@return thorp.ObjectState[]
function Pack:postconditions(step)
  return call(self, "step_list_postconditions", step)
end

return Pack
