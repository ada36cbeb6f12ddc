-- Finds and loads the native library.
local ffi = require("ffi")
local here = (...):gsub("[^./]+$", "")
local abi = require(here .. "abi") ---@module "thorp.abi"
local Error = require(here .. "error") ---@module "thorp.error"

-- The declarations outlast this module, if a game reloads its code.
if not pcall(ffi.typeof, "thorp_text") then
  ffi.cdef(abi.DECLARATIONS)
end

local SYSTEM = ({ Windows = "win", OSX = "osx" })[ffi.os] or ffi.os:lower()
local FILE = ({ Windows = "thorp.dll", OSX = "libthorp.dylib" })[ffi.os] or "libthorp.so"
local FOLDER = debug.getinfo(1, "S").source:match("^@(.*[/\\])") or ""
local BUNDLED = ("%snative/%s-%s/%s"):format(FOLDER, SYSTEM, ffi.arch, FILE)
local OLDEST = abi.VERSION_MAJOR * 10000 + abi.VERSION_MINOR * 100

local library = {}
local loaded

---The system cannot load a library from inside a .love file, so that one is copied to the game's save folder.
---@return string? path
local function bundled_in_love()
  local files = love.filesystem
  local path = files.getRealDirectory(BUNDLED) .. "/" .. BUNDLED
  local loose = io.open(path, "rb")
  if loose then
    loose:close()
    return path
  end
  -- Each build has its own name, so that no running game's copy is written over.
  local bytes = files.read(BUNDLED)
  local copy = love.data.encode("string", "hex", love.data.hash("md5", bytes)) .. "-" .. FILE
  if files.read(copy) == bytes or files.write(copy, bytes) then
    return files.getSaveDirectory() .. "/" .. copy
  end
end

---@param paths string[]
local function load_first(paths)
  local failures = {}
  for _, path in ipairs(paths) do
    local ok, found = pcall(ffi.load, path)
    if not ok then
      table.insert(failures, tostring(found))
    elseif found.thorp_library_version() < OLDEST then
      table.insert(failures, path .. " is of an earlier release than this module")
    else
      loaded = found
      return
    end
  end
  Error.raise("unsupported", "the native library could not be loaded:\n" .. table.concat(failures, "\n"))
end

---@param path string
function library.load(path)
  if type(path) ~= "string" then
    Error.expected("a path", path)
  elseif loaded then
    Error.raise("argument", "a native library is loaded already")
  end
  load_first({ path })
end

---@return table<string, function> functions of thorp.h
function library.get()
  if not loaded then
    local is_in_game = love and love.filesystem.getInfo(BUNDLED)
    load_first({ is_in_game and bundled_in_love() or BUNDLED, "thorp" })
  end
  return loaded
end

return library
