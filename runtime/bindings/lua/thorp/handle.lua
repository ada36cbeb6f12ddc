-- What a pack, a village, a save and a linker have in common: a pointer, until it is closed or collected.
local bit = require("bit")
local ffi = require("ffi")
local here = (...):gsub("[^./]+$", "")
local calls = require(here .. "calls") ---@module "thorp.calls"
local codecs = require(here .. "codecs") ---@module "thorp.codecs"
local Error = require(here .. "error") ---@module "thorp.error"
local library = require(here .. "library") ---@module "thorp.library"

---It stands apart from its handle, so that a pack can close its villages without keeping them alive.
---@class thorp.Resource
---@field pointer ffi.cdata*?
---@field closer function
---@field users table<thorp.Resource, true> those that must be closed first
---@field used thorp.Resource[]

---@class thorp.Handle
---@field _kind string
---@field _resource thorp.Resource
---@field _finalizer ffi.cdata*
---@field _used thorp.Handle[]
---@field _id_of thorp.IdFinder?
---@field close fun(self: thorp.Handle) frees it now, and not when it is collected; closing twice is harmless

local handle = {}

---Finalizers run in any order, so this sees to the order itself.
---@param resource thorp.Resource
local function release(resource)
  local pointer = resource.pointer
  if not pointer then
    return
  end
  resource.pointer = nil
  for user in pairs(resource.users) do
    release(user)
  end
  resource.closer(pointer)
  for _, used in ipairs(resource.used) do
    used.users[resource] = nil
  end
end

---@param kind string
---@return any class
function handle.class(kind)
  local class = { _kind = kind }
  class.__index = class
  function class:close()
    release(self._resource)
  end
  return class
end

---@param class table
---@param pointer ffi.cdata*
---@param closer string the function that ends it
---@return any
function handle.new(class, pointer, closer)
  local resource = { pointer = pointer, closer = library.get()["thorp_" .. closer], users = {}, used = {} }
  local finalizer = ffi.gc(ffi.new("char[1]"), function() release(resource) end)
  return setmetatable({ _resource = resource, _finalizer = finalizer, _used = {} }, class)
end

---Keeps `used` alive for as long as `user` is, and closes `user` with it.
---@param user thorp.Handle
---@param used thorp.Handle
function handle.depend(user, used)
  table.insert(user._used, used)
  table.insert(user._resource.used, used._resource)
  used._resource.users[user._resource] = true
end

---Calls a function whose first parameter is this handle, and lets the failures that are `allowed` pass.
---@param self thorp.Handle
---@param allowed table<thorp.ResultCode, true>
---@param name string
---@param ... any
---@return any output, thorp.ResultCode result
function handle.attempt(self, allowed, name, ...)
  if type(self) ~= "table" then
    Error.expected("a method to be called with a colon", self)
  end
  return calls.attempt(allowed, self._id_of, name, self, ...)
end

---@param self thorp.Handle
---@param name string
---@param ... any
---@return any
function handle.call(self, name, ...)
  return (handle.attempt(self, {}, name, ...))
end

---Finds the text of hashes. A hash stands for the same text in every database, so the first that has it will do.
---@param databases thorp.Database[]
---@param look_up fun(database: string, hash: ffi.cdata*): string gives "" where the database lacks the item
---@return thorp.IdFinder
function handle.id_finder(databases, look_up)
  local known = {}
  for _, database in ipairs(databases) do
    known[bit.tohex(codecs.id.lower(database.name), 16)] = database.name
  end
  return function(hash)
    local key = bit.tohex(hash --[[@as integer]], 16)
    for _, database in ipairs(databases) do
      if known[key] then
        break
      end
      local id = look_up(database.name, hash)
      known[key] = id ~= "" and id or nil
    end
    return known[key] or ("#" .. key)
  end
end

return handle
