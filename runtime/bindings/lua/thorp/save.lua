-- A save that has been verified.
local here = (...):gsub("[^./]+$", "")
local calls = require(here .. "calls") ---@module "thorp.calls"
local handle = require(here .. "handle") ---@module "thorp.handle"

local call = handle.call

---@class thorp.Save: thorp.Handle
local Save = handle.class("save")

---@param pointer ffi.cdata*
---@return thorp.Save
function Save.new(pointer)
  return handle.new(Save, pointer, "save_close")
end

---@param bytes string
---@return thorp.Save
function Save.open(bytes)
  return Save.new(calls.call(nil, "save_open_memory", bytes))
end

---@return thorp.SaveInfo
function Save:info()
  return call(self, "save_describe")
end

---The IDs of the saved month and phase; "" where the game has none of its own.
---@return thorp.SaveTime
function Save:time()
  return call(self, "save_describe_time")
end

---Those of the pack that it was made with, in order.
---@return thorp.AddOn[]
function Save:add_ons()
  return call(self, "save_list_add_ons")
end

return Save
