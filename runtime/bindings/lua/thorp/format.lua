-- What the three ways of formatting a text share.
local here = (...):gsub("[^./]+$", "")
local Error = require(here .. "error") ---@module "thorp.error"

---The value of each placeholder, by its name. A number must be whole.
---@alias thorp.Placeholders table<string, string|integer>

local format = {}

---@param values thorp.Placeholders?
---@return table[]
function format.placeholders(values)
  if values ~= nil and type(values) ~= "table" then
    Error.expected("a table of placeholders", values)
  end
  local placeholders = {}
  for name, value in pairs(values or {}) do
    table.insert(placeholders, { name = name, [type(value) == "string" and "text" or "number"] = value })
  end
  return placeholders
end

---@param bytes string which end in a NUL
---@return string
function format.text(bytes)
  return bytes:sub(1, -2)
end

return format
