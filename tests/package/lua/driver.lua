-- Plays the example as a player would. Each line of the input is an action, and each frame's text is printed.
--
--     pick TEXT        presses the key of the option that has the text
--     mouse X Y X Y    presses at one place, and lets go at the other
local draw, printf = love.draw, love.graphics.printf
local keys = {} -- by their options' labels

function love.errorhandler(message)
  io.stderr:write(debug.traceback(tostring(message)), "\n")
  os.exit(1)
end

function love.graphics.printf(text, ...)
  if type(text) == "table" then
    keys[text[4]] = text[2]:sub(1, 1)
  end
  print(type(text) == "table" and text[4] or text)
  printf(text, ...)
end

local actions = {}

function actions.pick(text)
  for label, key in pairs(keys) do
    if label:find(text, 1, true) then
      return love.event.push("keypressed", key)
    end
  end
  error("no option has " .. text)
end

function actions.mouse(places)
  local x, y, to_x, to_y = places:match("(%d+) (%d+) (%d+) (%d+)")
  love.event.push("mousepressed", tonumber(x), tonumber(y), 1)
  love.event.push("mousereleased", tonumber(to_x), tonumber(to_y), 1)
end

function love.draw()
  keys = {}
  draw()
  print("----")
  local action, rest = (io.read() or ""):match("(%S+) (.*)")
  if action then
    actions[action](rest)
  else
    love.event.quit()
  end
end
