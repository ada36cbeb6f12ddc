-- A thorp_date is a table in Lua, which compares by its value and prints as 2026-08-13.
local here = (...):gsub("[^./]+$", "")
local Error = require(here .. "error") ---@module "thorp.error"

---A date, a table such as os.date("*t") gives, or text such as "2026-08-13".
---@alias thorp.AnyDate thorp.Date|osdate|{ year: integer, month: integer, day: integer, time?: integer }|string

local date = {}

local META = {
  __tostring = function(self) return ("%04d-%02d-%02d"):format(self.year, self.month, self.day) end,
  __eq = function(a, b) return a.year == b.year and a.month == b.month and a.day == b.day and a.time == b.time end,
}

---@param record thorp.Date
---@return thorp.Date?
function date.raise(record)
  return record.year ~= 0 and setmetatable(record, META) or nil
end

---Whether the date exists is for the runtime to say, but all zeroes would ask it for the next day instead.
---@param value any
---@return table
function date.lower(value)
  local record = value
  if type(value) == "string" then
    local year, month, day = value:match("^(%d%d%d%d)%-(%d%d)%-(%d%d)$")
    record = { year = tonumber(year), month = tonumber(month), day = tonumber(day) }
  end
  if type(record) ~= "table" or not record.year or record.year == 0 then
    Error.raise("date", ('"%s" is not a date such as 2026-08-13'):format(tostring(value)))
  end
  return record
end

return date
