-- What the transcripts leave out. test_lua.py bakes the packs into the current folder.
local ffi = require("ffi")
local thorp = require("thorp")

local function shown(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local members = {}
  for key, member in pairs(value) do
    table.insert(members, key .. " = " .. shown(member))
  end
  table.sort(members)
  return "{" .. table.concat(members, ", ") .. "}"
end

local function same(got, wanted)
  if shown(got) ~= shown(wanted) then
    error(("expected %s, but got %s"):format(shown(wanted), shown(got)), 2)
  end
end

local function each(list, key)
  local values = {}
  for i, entry in ipairs(list) do
    values[i] = entry[key]
  end
  return values
end

local function refused(code, words, action, ...)
  local ok, caught = pcall(action, ...)
  if ok or not thorp.is_error(caught) or caught.code ~= code or not tostring(caught):find(words, 1, true) then
    error(("expected %s with %s, but got %s"):format(code, words, shown(caught)), 2)
  end
end

local function read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

local town, shop = thorp.open_pack_file("town.pack"), thorp.open_pack(read("shop.pack"), 123)
local cases = {}

function cases.a_pack_reads_as_plain_records()
  same({ shop:info().project, shop:info().size, shop:name(), thorp.version() >= 10100 },
    { "shop", #read("shop.pack"), "The Shop", true })
  same({ shop:has("wares", "thé"), shop:has("wares", "ale"), town:title("shells") }, { true, false, "Sea shells" })
  same({ shop:is_fallback("one"), shop:weather_weight("dry", 2), shop:rank("sideStory") }, { true, 0.25, 10 })
  same(shop:opportunity("sale"),
    { villager = "ada", type = "mainStory", rank = 20, weight = 2.5, once = false, cooldown = 0 })
  same({ shop:links("opportunities", "sale", "choices"), shop:after_choice("rob") }, { { "buy", "rob" }, "stay" })
  same(shop:effects("buy")[1], { kind = "add", target = "coins", low = -1, high = -1, chance = 100 })
  same(shop:story_flags("choices", "buy"), { ending = false, by_game = false })
  same({ town:choice("eel").has_cooldown, town:choice("eel").cooldown, town:choice("bell").when },
    { true, 2, "phase_start" })
  same(town:costs("eel"), { { stat = "coins", amount = 2 } })
  same(town:schedule("mending"), { villager = "maren", destination = "pier", priority = 2 })
end

function cases.fields_assets_and_translations()
  same(shop:values("wares", "thé"), { cost = -2, mass = 0.5, rare = false, tags = { "a", "村" }, icon = "tea.bin" })
  same(each(shop:behavior_fields("give"), "type"), { "int", "reference" })
  same({ shop:former_ids("wares", "thé"), shop:assets(), shop:asset("tea.bin") }, { { "tea" }, { "tea.bin" }, "a\0b" })
  shop:verify_assets()
  same({ shop:locales(), shop:nearest_locale("fr_CA") }, { { "fr" }, "fr" })
  same(shop:item("wares", "thé", "fr_CA"), { id = "thé", name = "Thé", text = "" })
end

function cases.positions_count_from_one()
  same({ shop:rules("choices", "rob").weekdays, shop:rules("choices", "rob").months }, { { 2 }, { 12 } })
  same(shop:filter("choices", "rob", "month"), { { position = 12 } })
  same(shop:effect_arguments("buy", 2), { count = { low = 4, high = 6 }, ware = "thé" })
  same({ town:line_id("choices", "eel", 2), town:line_values("choices", "eel", 2) }, { "eel_1", { mood = "glad" } })
  refused("argument", "from 1", town.line_id, town, "choices", "eel", 0)
  local village = shop:create_village()
  same(village:generate_day({ date = "2026-12-07" }).weekday, 1)
  local weekday, requirement = unpack(village:obstacles("choices", "rob"))
  same({ weekday.kind, weekday.value, requirement.kind, requirement.index }, { "weekday", 1, "requirement", 1 })
end

function cases.requirements_and_clauses()
  local requirement = shop:requirements("choices", "rob")[1]
  same({ requirement.choices, requirement.at_least, requirement.at_most }, { { "buy" }, 1, math.huge })
  local any = town:clause(town:clauses("choices", "secret")[1])
  same({ any.quantity, #any.parts }, { "any", 2 })
  same({ town:clause(town:line_clause("choices", "eel", 1)).items, town:line_clause("choices", "eel", 2) },
    { { "jory" } })
  same(town:clause_filter(town:effect_clause("eel", 2), "phase"), { { id = "noon", position = 2 } })
end

function cases.calendars_and_phases()
  local first = town:calendar().first_date
  same({ tostring(town:add_days(first, 2)), town:add_days("0001-01-01", 0) == first }, { "0001-02-01", true })
  same(town:items("weekdays")[town:date(first).weekday], town:date(first).weekday_id)
  local village = town:create_village()
  village:generate_day()
  same({ village:locate("maren").schedule, village:why_villager("maren")[1].kind }, { "mending", "scheduled" })
  same({ village:advance_phase("evening").phase, village:cast("steps") }, { "evening", { "jory" } })
  same({ each(village:boards(), "phase"), tostring(village:next_date()) }, { { "morning", "evening" }, "0001-01-02" })
  for _, date in ipairs({ "0001-01-03", "0000-00-00", "tomorrow", {}, 5 }) do
    refused("date", "date", village.generate_day, village, { date = date })
  end
  same(shop:create_village():generate_day({ date = os.date("!*t", 86400) }).date,
    { year = 1970, month = 1, day = 2, time = 0 })
end

function cases.conversations_and_text()
  local village = town:create_village({ transcript = true })
  village:generate_day()
  same({ village:obstacles_with("choices", "eel", "maren"), village:conversation() }, { {} })
  same({ village:visit("maren"), village:menu() }, { { "eel" }, { "eel", "secret" } })
  village:choose("eel")
  same({ village:record("eel").count, village:speaker_record("eel", "maren").count }, { 1, 1 })
  local line = village:transcript()[3]
  local text = town:lines(line.database, line.item)[line.value].text
  same(town:format(text, { eggs = 2, player = "Zoé" }), "2 eggs for you, Zoé.")
  same(village:format("{coins} and {trust}"), "7 and 1")
  same(thorp.format("{n, plural, one {# œuf} other {# œufs}}", { n = 0 }, "fr"), "0 œuf")
  refused("argument", "1.5", thorp.format, "{n}", { n = 1.5 })
end

function cases.a_scenario_and_its_hints()
  local school = thorp.open_pack_file("school.pack", { trusted = true })
  same(each(school:objects("volcano"), "id"), { "clay", "soda", "vinegar", "tray" })
  same({ school:background("volcano"), school:states("volcano", "tray")[1].id }, { "", "bare" })
  same(school:state_name("volcano", "tray", "bare"), "bare")
  local village = school:create_village()
  village:start_run("volcano")
  for moves = 4, 1, -1 do
    local step = village:hint().step
    same({ village:hint().moves, #school:postconditions(step) > 0 }, { moves, true })
    step = step.receiver and village:drag(step.actor.object, step.receiver.object) or village:click(step.actor.object)
    same(step.won, moves == 1)
  end
  same({ village:hint().kind, table.remove(village:log()).type, #school:steps("volcano") > 4 }, { "won", "gold", true })
end

function cases.reasons_undo_and_replay()
  local village = shop:create_village({ seed = "a" })
  village:generate_day()
  local hash = village:info().state_hash
  same({ village:passed_over(), village:passed_over(11), village:why("chat")[1].other }, { { "chat" }, {}, "sale" })
  village:make("buy")
  village:undo()
  same(village:info().state_hash, hash)
  village:open_slot("till")
  village:choose("buy")
  same({ village:replay().result, village:slot("till").answered }, { "ok", true })
  village:rewind(1)
  same(village:info().state_hash, hash)
  local bare = shop:create_village({ events = false, journal = false, history_days = 1 })
  bare:generate_day()
  bare:generate_day()
  same({ bare:replay().result, bare:take_event() }, { "no_journal" })
  refused("no_day", "day", bare.day, bare, 1)
end

function cases.a_save_goes_through_a_patch()
  local village = shop:create_village({ seed = "a" })
  village:generate_day()
  local save = thorp.open_save(village:save())
  same({ save:info().seed, save:time() }, { "a", { month = "", phase = "" } })
  local later = thorp.open_pack_file("patched.pack"):create_village()
  assert(shown(later:load(save)):find('item = "sale", kind = "dormant"'))
  same({ later:slot("till").opportunity, later:slot("till").live }, { "sale", false })
  refused("other_project", "another project", village.load, town:create_village(), save)
  refused("truncated", "short", village.load, village, village:save():sub(1, -2))
  refused("write", '"nowhere/a.save"): No such file', village.save_file, village, "nowhere/a.save")
end

function cases.add_ons()
  local linker, add_on = thorp.create_linker(town), thorp.open_pack_file("kiln.pack")
  linker:add(add_on)
  linker:link()
  linker:save_file("ours.pack")
  assert(linker:save() == read("linked.pack") and read("ours.pack") == read("linked.pack"))
  local pack, kiln = linker:open_pack(), { { project = "kiln", version = "3" } }
  same({ add_on:extended(), linker:is_current(pack), linker:is_current(town) }, { { "town" }, true, false })
  linker:add(add_on)
  refused("refused", "add-on", linker.link, linker)
  same({ linker:notes()[1].kind, linker:notes()[1].add_on }, { "listed_twice", 2 })
  add_on:close()
  refused("argument", "the linker has been closed", linker.link, linker)
  same({ pack:add_ons(), thorp.open_save(pack:create_village():save()):add_ons() }, { kiln, kiln })
  same({ pack:asset_add_on("pot.bin"), pack:asset("pot.bin") }, { "kiln" })
end

function cases.misuse_is_an_error_that_names_it()
  local village = shop:create_village()
  refused("unknown_id", '"steal"', village.make, village, "steal")
  for _, below in ipairs({ 2 ^ 32 + 5, 1.5, -1, 0 / 0, math.huge, "5" }) do
    refused("argument", "an integer", village.roll, village, below)
  end
  refused("argument", "NUL", village.make, village, "buy\0more")
  refused("argument", "got 5", village.make, village, 5)
  refused("argument", "colon", village.make, "buy")
  refused("argument", "a village", village.info, shop)
  refused("argument", "a pack", thorp.create_linker, village)
  refused("argument", "cast, chapters", shop.links, shop, "opportunities", "sale", "friends")
  refused("argument", '"sead"', shop.create_village, shop, { sead = "a" })
  refused("argument", "bytes", thorp.open_pack, nil)
  refused("wrong_file", "kind of file", thorp.open_pack, ("x"):rep(500))
  refused("read", '"gone.pack"): No such file', thorp.open_pack_file, "gone.pack")
  refused("argument", "already", thorp.load_library, "other")
  same({ village:info().counter, village:set_stat("coins", 2LL ^ 62) }, { 0, 9 })
end

function cases.handles_are_closed_in_order()
  local pack = thorp.open_pack(read("shop.pack"))
  local village = pack:create_village()
  pack:close()
  pack:close()
  refused("argument", "the village has been closed", village.info, village)

  village = thorp.open_pack(read("shop.pack")):create_village()
  local dropped = village.pack:create_village()._resource
  collectgarbage()
  collectgarbage()
  same({ village:generate_day().number, dropped.pointer }, { 1 })
end

function cases.it_holds_while_the_collector_and_the_compiler_are_busy()
  local bytes, pause = read("shop.pack"), collectgarbage("setpause", 0)
  for i = 1, 300 do
    local village = thorp.open_pack(bytes):create_village({ seed = "seed " .. i })
    village:generate_day()
    village:load(village:save())
    same({ village:info().seed, village:format("{a}", { a = "x" .. i }) }, { "seed " .. i, "x" .. i })
  end
  collectgarbage("setpause", pause)
end

function cases.layouts_are_the_c_compilers()
  for line in io.lines("layouts.txt") do
    local name, member, bytes = line:match("(%S+) (%S+) (%d+)")
    same({ line, member == "-" and ffi.sizeof(name) or ffi.offsetof(name, member) }, { line, tonumber(bytes) })
  end
end

for name, case in pairs(cases) do
  local ok, fault = xpcall(case, function(caught) return debug.traceback(tostring(caught)) end)
  print(ok and "passed " .. name or fault)
end
