-- Joins a game's pack and add-ons into one ordinary pack.
local here = (...):gsub("[^./]+$", "")
local calls = require(here .. "calls") ---@module "thorp.calls"
local handle = require(here .. "handle") ---@module "thorp.handle"
local Pack = require(here .. "pack") ---@module "thorp.pack"

local call = handle.call

---@class thorp.Linker: thorp.Handle
local Linker = handle.class("linker")

---@param game thorp.Pack
---@param desc table
---@return thorp.Linker
function Linker.new(game, desc)
  local self = handle.new(Linker, calls.call(nil, "linker_create", game, desc), "linker_destroy")
  handle.depend(self, game)
  return self
end

---Add-ons apply in the order of adding.
---@param add_on thorp.Pack
function Linker:add(add_on)
  call(self, "linker_add", add_on)
  handle.depend(self, add_on)
end

---Whether linking would give the pack that the game kept from an earlier time. It reads only the packs' headers.
---@param cached thorp.Pack
---@return boolean
function Linker:is_current(cached)
  return call(self, "linker_check_cache", cached)
end

---Verifies each pack, and links them. Raises "refused", and then the notes say why.
function Linker:link()
  call(self, "linker_link")
end

---The conflicts and refusals of the last linking.
---@return thorp.Note[]
function Linker:notes()
  return call(self, "linker_list_notes")
end

---The result as a pack of its own, which outlives the linker.
---@return thorp.Pack
function Linker:open_pack()
  return Pack.new(call(self, "linker_open_pack"))
end

---The result as bytes to keep.
---@return string
function Linker:save()
  return call(self, "linker_save_memory")
end

---The same to a path of the system's. A failure leaves an older file whole.
---@param path string
function Linker:save_file(path)
  call(self, "linker_save_path", path)
end

return Linker
