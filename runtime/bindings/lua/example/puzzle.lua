-- Draws the running scenario, and turns clicks and drags into moves.
local puzzle = {}

local images = {}
local held ---@type string? the object under the button that is down
local start_x, start_y = 0, 0

---@param pack thorp.Pack
---@param path string of an asset that the pack holds
---@return table image
function puzzle.image(pack, path)
  images[path] = images[path] or love.graphics.newImage(love.filesystem.newFileData(pack:asset(path), path))
  return images[path]
end

---Each object with the frame of its state, in drawing order.
---@param village thorp.Village
---@param scenario string
---@return { object: thorp.Object, frame: thorp.State }[]
local function sprites(village, scenario)
  local found, now = {}, village:objects()
  for i, object in ipairs(village.pack:objects(scenario)) do
    for _, frame in ipairs(village.pack:states(scenario, object.id)) do
      if frame.id == now[i].state and object.image ~= "" then
        table.insert(found, { object = object, frame = frame })
      end
    end
  end
  return found
end

---@param village thorp.Village
---@param scenario string
---@param x number
---@param y number
---@return string[] objects nearest first, without the one that is held
local function objects_at(village, scenario, x, y)
  local found = {}
  for _, sprite in ipairs(sprites(village, scenario)) do
    local object, frame = sprite.object, sprite.frame
    if object.id ~= held and math.abs(x - object.x) < frame.width / 2 and math.abs(y - object.y) < frame.height / 2 then
      table.insert(found, 1, object.id)
    end
  end
  return found
end

---@param village thorp.Village
---@param scenario string
function puzzle.draw(village, scenario)
  local background = village.pack:background(scenario)
  if background ~= "" then
    love.graphics.draw(puzzle.image(village.pack, background))
  end
  for _, sprite in ipairs(sprites(village, scenario)) do
    local object, frame = sprite.object, sprite.frame
    local image, x, y = puzzle.image(village.pack, object.image), object.x, object.y
    if object.id == held and object.mobile then
      x, y = love.mouse.getPosition()
    end
    local quad = love.graphics.newQuad(frame.x, frame.y, frame.width, frame.height, image:getDimensions())
    love.graphics.draw(image, quad, x, y, 0, 1, 1, frame.width / 2, frame.height / 2)
  end
end

---@return boolean
function puzzle.is_holding()
  return held ~= nil
end

---@param village thorp.Village
---@param scenario string
---@param x number
---@param y number
function puzzle.press(village, scenario, x, y)
  held = nil
  held, start_x, start_y = objects_at(village, scenario, x, y)[1], x, y
end

---@param village thorp.Village
---@param scenario string
---@param x number
---@param y number
function puzzle.release(village, scenario, x, y)
  local receivers = objects_at(village, scenario, x, y)
  for _, object in ipairs(village.pack:objects(scenario)) do
    if object.id == held and math.abs(x - start_x) + math.abs(y - start_y) < 8 then
      village:click(object.id)
    elseif object.id == held and object.mobile and #receivers > 0 then
      village:drag(object.id, unpack(receivers))
    end
  end
  held = nil
end

return puzzle
