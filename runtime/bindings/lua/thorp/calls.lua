-- Calls a function of abi.lua with Lua's values.
local ffi = require("ffi")
local here = (...):gsub("[^./]+$", "")
local abi = require(here .. "abi") ---@module "thorp.abi"
local codecs = require(here .. "codecs") ---@module "thorp.codecs"
local Error = require(here .. "error") ---@module "thorp.error"
local library = require(here .. "library") ---@module "thorp.library"

-- The interpreter keeps a call's arguments alive until it returns. Compiled code may drop a string or a handle that C
-- still points into.
require("jit").off(true, true)

ffi.cdef("char *strerror(int);")

local calls = {}

---Stands for the pack that thorp_text_format may go without.
calls.NO_PACK = {}

---@type table<string, { role: string, kind: string }[]>
local SIGNATURES = {}
for name, signature in pairs(abi.FUNCTIONS) do
  SIGNATURES[name] = {}
  for word in signature:gmatch("%S+") do
    table.insert(SIGNATURES[name], { role = word:match("^(.*):") or "value", kind = word:match("[^:]*$") })
  end
end

---Each turns an argument into one or two of C's.
---@type table<string, fun(kind: string, value: any): any, integer?>
local LOWER = {}

function LOWER.value(kind, value)
  return codecs[kind].lower(value)
end

function LOWER.handle(kind, object)
  if object == calls.NO_PACK then
    return nil
  elseif type(object) ~= "table" or object._kind ~= kind then
    Error.expected("a " .. kind, object)
  end
  return object._resource.pointer or Error.raise("argument", ("the %s has been closed"):format(kind))
end

LOWER["in"] = LOWER.value -- LuaJIT passes a struct by its address

function LOWER.array(kind, entries)
  if kind == "bytes" then
    return entries, type(entries) == "string" and #entries or Error.expected("a string of bytes", entries)
  end
  local array = ffi.new(codecs[kind].array, #entries)
  for i, entry in ipairs(entries) do
    array[i - 1] = codecs[kind].lower(entry)
  end
  return array, #entries
end

---Asks for the length, and then for the entries. Bytes come as a string.
---@param run function
---@param words any[] the arguments before the list
---@param count integer of those
---@param kind string
---@param id_of thorp.IdFinder
---@return integer code, any entries
local function fetch_list(run, words, count, kind, id_of)
  local is_bytes = kind == "bytes"
  local length = ffi.new(is_bytes and "size_t[1]" or "uint32_t[1]")
  words[count + 2], words[count + 3] = 0, length
  local code = run(unpack(words, 1, count + 3))
  if code ~= 0 then
    return code, nil
  end
  local array = ffi.new(is_bytes and "char[?]" or codecs[kind].array, length[0])
  if length[0] > 0 then
    words[count + 1], words[count + 2] = array, length[0]
    code = run(unpack(words, 1, count + 3))
  end
  if code ~= 0 or is_bytes then
    return code, code == 0 and ffi.string(array, length[0]) or nil
  end
  local entries = {}
  for i = 1, length[0] do
    entries[i] = codecs[kind].raise(array[i - 1], id_of)
  end
  return code, entries
end

---@param id_of thorp.IdFinder
---@param name string
---@param inputs any[]
---@return integer code, any output
local function run_function(id_of, name, inputs)
  local run, words, count = library.get()["thorp_" .. name], {}, 0
  local output, codec
  for i, parameter in ipairs(SIGNATURES[name]) do
    if parameter.role == "list" then
      local code, entries = fetch_list(run, words, count, parameter.kind, id_of)
      return code, entries
    elseif parameter.role == "out" then
      codec = codecs[parameter.kind] -- a new handle has none
      output = codec and ffi.new(codec.array, 1) or ffi.new("thorp_" .. parameter.kind .. " *[1]")
      words[count + 1] = output
    else
      words[count + 1], words[count + 2] = LOWER[parameter.role](parameter.kind, inputs[i])
    end
    count = count + (parameter.role == "array" and 2 or 1)
  end
  local code = run(unpack(words, 1, count))
  if codec then
    local value = codec.raise(output[0], id_of)
    return code, value
  end
  return code, output and output[0]
end

---Raises the error of a result, and names the IDs and the paths that the call was given.
---@param code integer
---@param name string
---@param ... any
local function fail(code, name, ...)
  local errno = ffi.errno()
  local result = codecs.result_code.raise(code, tostring)
  local message, named = ffi.string(library.get().thorp_result_text(code)), {}
  for i, parameter in ipairs(SIGNATURES[name]) do
    local input = select(i, ...)
    for _, value in pairs(type(input) == "table" and parameter.role ~= "handle" and input or { input }) do
      if type(value) == "string" and parameter.kind ~= "bytes" then
        table.insert(named, ("%q"):format(value))
      end
    end
  end
  if #named > 0 then
    message = ("%s (%s)"):format(message, table.concat(named, ", "))
  end
  if (result == "read" or result == "write") and ffi.os ~= "Windows" then
    message = message .. ": " .. ffi.string(ffi.C.strerror(errno))
  end
  Error.raise(result, message)
end

---Gives the output, and raises a failure that is not among those `allowed`.
---@param allowed table<thorp.ResultCode, true>
---@param id_of thorp.IdFinder? for an output that holds IDs
---@param name string
---@param ... any the inputs
---@return any output, thorp.ResultCode result
function calls.attempt(allowed, id_of, name, ...)
  local code, output = run_function(id_of or tostring, name, { ... })
  local result = codecs.result_code.raise(code, tostring)
  if code < 0 and not allowed[result] then
    fail(code, name, ...)
  end
  return output, result
end

---@param id_of thorp.IdFinder?
---@param name string
---@param ... any
---@return any
function calls.call(id_of, name, ...)
  return (calls.attempt({}, id_of, name, ...))
end

---A copy of a table of options, in which a misspelt one is an error.
---@param given any
---@param known string[]
---@return table
function calls.options(given, known)
  if given ~= nil and type(given) ~= "table" then
    Error.expected("a table of options", given)
  end
  local options = {}
  for _, name in ipairs(known) do
    options[name] = (given or {})[name]
  end
  for name in pairs(given or {}) do
    if options[name] == nil then
      Error.expected("one of the options " .. table.concat(known, ", "), name)
    end
  end
  return options
end

return calls
