-- Thorp's runtime for LuaJIT and LÖVE. Items and databases are named by their IDs, and positions count from 1. A call
-- that the rules refuse raises a thorp.Error and changes nothing. A `locale` such as "fr_CA" finds the nearest
-- translation, or the source text.
local here = ... .. "."
local calls = require(here .. "calls") ---@module "thorp.calls"
local Error = require(here .. "error") ---@module "thorp.error"
local format = require(here .. "format") ---@module "thorp.format"
local library = require(here .. "library") ---@module "thorp.library"
local Linker = require(here .. "linker") ---@module "thorp.linker"
local Pack = require(here .. "pack") ---@module "thorp.pack"
local Save = require(here .. "save") ---@module "thorp.save"

local thorp = {}

---Names the native library, before any other call. Otherwise the one in `thorp/native` is used, or else the system's.
---@param path string
function thorp.load_library(path)
  library.load(path)
end

---The native library's, as major * 10000 + minor * 100 + patch.
---@return integer
function thorp.version()
  return library.get().thorp_library_version()
end

---Whether what `pcall` caught is a thorp.Error.
---@param caught any
---@return boolean
function thorp.is_error(caught)
  return getmetatable(caught) == Error
end

---Fills in placeholders, plurals and selects in a text of the game's own, by the rules of `locale`.
---@param text string
---@param values? thorp.Placeholders
---@param locale? string
---@return string
function thorp.format(text, values, locale)
  return format.text(calls.call(nil, "text_format", calls.NO_PACK, text, locale, format.placeholders(values)))
end

---@class thorp.PackOptions
---@field trusted? boolean skips verifying; for the game's own files

---Copies the bytes, and verifies them.
---@param bytes string
---@param options? thorp.PackOptions|integer a number is passed over, since love.filesystem.read also returns the size
---@return thorp.Pack
function thorp.open_pack(bytes, options)
  local desc = calls.options(type(options) ~= "number" and options or nil, { "trusted" })
  desc.copy = true
  return Pack.new(calls.call(nil, "pack_open_memory", bytes, desc))
end

---Maps a file, by the system's path and not by LÖVE's.
---@param path string
---@param options? thorp.PackOptions
---@return thorp.Pack
function thorp.open_pack_file(path, options)
  return Pack.new(calls.call(nil, "pack_open_path", path, calls.options(options, { "trusted" })))
end

---Verifies a save, to show it in a menu or to load it.
---@param bytes string
---@return thorp.Save
function thorp.open_save(bytes)
  return Save.open(bytes)
end

---@param path string the system's
---@return thorp.Save
function thorp.open_save_file(path)
  return Save.new(calls.call(nil, "save_open_path", path))
end

---@param game thorp.Pack
---@param options? { skip_refused?: boolean } which links the others, if an add-on is refused
---@return thorp.Linker
function thorp.create_linker(game, options)
  return Linker.new(game, calls.options(options, { "skip_refused" }))
end

return thorp
