-- Plays game.pack, which is baked with --embed-assets. Click an option, or press its key.
local thorp = require("thorp")
local puzzle = require("puzzle")

local PLAYER = { player = "Robin", gender = "x" }
local SAVE = "game.save"
local KEYS = "123456789abcdefghijk"
local LEFT, TOP = 820, 70 -- of the options

local pack = thorp.open_pack(assert(love.filesystem.read("game.pack")))
local village = pack:create_village({ seed = "example", transcript = true })
local options = {} ---@type { label: string, act: function }[]
local said = {} ---@type string[]
local portrait ---@type any an asset's path, where the game gives its villagers one

---@param database string
---@param id string
---@return string
local function name_of(database, id)
  local name = pack:item(database, id).name
  return name ~= "" and name or id
end

---@param text string
---@param speaker? string
local function say(text, speaker)
  if text ~= "" then
    table.insert(said, (speaker and name_of("villagers", speaker) .. ": " or "") .. village:format(text, PLAYER))
  end
end

---@param event thorp.Event
local function show(event)
  if event.kind == "open" or event.kind == "visit" then
    portrait = event.villager and pack:values("villagers", event.villager).portrait
    say(pack:item(event.database, event.item).text)
  elseif event.kind == "line" then
    say(pack:lines(event.database, event.item)[event.value].text, event.villager)
  elseif event.kind == "step" then
    say(pack:message(event.step))
  end
end

---@param label string
---@param act function
local function offer(label, act)
  table.insert(options, { label = label, act = act })
end

local function offer_the_board()
  for _, slot in ipairs(village:slots()) do
    if slot.live then
      local who = slot.villager and name_of("villagers", slot.villager) or name_of("opportunities", slot.opportunity)
      offer(who .. ", " .. name_of("destinations", slot.destination), function() village:open_slot(slot.spawnpoint) end)
    end
  end
  for _, presence in ipairs(village:present()) do
    if presence.live and presence.schedule then
      offer("Visit " .. name_of("villagers", presence.villager), function() village:visit(presence.villager) end)
    end
  end
  local phases = pack:calendar().phase_count > 0 and pack:items("phases") or {}
  if village:board().phase ~= phases[#phases] then
    offer("Wait", function() village:advance_phase() end)
  end
  offer("Sleep", function() village:generate_day() end)
end

---Does something to the village, and then works out what to draw.
---@param action function
local function act(action)
  said, options = {}, {}
  portrait = village:conversation() and portrait
  action()
  for event in village:events() do
    show(event)
  end
  if village:info().scenario then
    offer("Start again", function() village:reset_run() end)
    offer("Leave", function() village:leave_run() end)
  elseif village:conversation() then
    for _, choice in ipairs(village:offers()) do
      offer(village:format(pack:item("choices", choice).text, PLAYER), function() village:choose(choice) end)
    end
    offer("Walk away", function() village:close_slot() end)
  else
    offer_the_board()
  end
end

---A board has many options of one line, and a conversation few of two.
local function row_height()
  return village:conversation() and 44 or 32
end

function love.load()
  love.graphics.setBackgroundColor(0.13, 0.17, 0.16)
  love.graphics.setNewFont(17)
  local saved = love.filesystem.read(SAVE)
  act(function() return saved and village:load(saved) or village:generate_day() end)
end

function love.quit()
  assert(love.filesystem.write(SAVE, village:save()))
end

function love.draw()
  local day, scenario = village:day(), village:info().scenario
  love.graphics.printf(("%s\nDay %d, %s"):format(pack:name(), day.number, day.date), LEFT, 12, 360)
  for i, option in ipairs(options) do
    love.graphics.printf({ { 1, 0.8, 0.4 }, KEYS:sub(i, i) .. "  ", { 1, 1, 1 }, option.label }, LEFT,
      TOP + (i - 1) * row_height(), 360)
  end
  if scenario then
    puzzle.draw(village, scenario)
    love.graphics.printf(table.concat(said, "\n"), LEFT, TOP + 3 * row_height(), 360)
    return
  elseif portrait then
    local image = puzzle.image(pack, portrait)
    love.graphics.draw(image, 20, 20, 0, 160 / image:getWidth())
  end
  love.graphics.printf(table.concat(said, "\n\n"), 200, 20, 580)
end

function love.keypressed(key)
  local option = #key == 1 and options[KEYS:find(key, 1, true) or 0]
  if option then
    act(option.act)
  end
end

function love.mousepressed(x, y)
  local option, scenario = options[math.floor((y - TOP) / row_height()) + 1], village:info().scenario
  if x >= LEFT and option then
    act(option.act)
  elseif scenario then
    puzzle.press(village, scenario, x, y)
  end
end

function love.mousereleased(x, y)
  local scenario = village:info().scenario
  if scenario and puzzle.is_holding() then
    act(function() puzzle.release(village, scenario, x, y) end)
  end
end
