-- What every call raises.

---@class thorp.Error
---@field code thorp.ResultCode
---@field message string
local Error = {}

---@return string
function Error:__tostring()
  return "thorp: " .. self.message
end

---@param code thorp.ResultCode
---@param message string
function Error.raise(code, message)
  error(setmetatable({ code = code, message = message }, Error))
end

---@param wanted string
---@param value any
function Error.expected(wanted, value)
  local shown = type(value) == "string" and ("%q"):format(value) or tostring(value)
  Error.raise("argument", ("expected %s, but got %s"):format(wanted, shown))
end

return Error
