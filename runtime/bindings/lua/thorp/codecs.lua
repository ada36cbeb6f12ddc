-- What each type of abi.lua is in C, and in Lua.
local bit = require("bit")
local ffi = require("ffi")
local here = (...):gsub("[^./]+$", "")
local abi = require(here .. "abi") ---@module "thorp.abi"
local date = require(here .. "date") ---@module "thorp.date"
local Error = require(here .. "error") ---@module "thorp.error"
local library = require(here .. "library") ---@module "thorp.library"

---@alias thorp.IdFinder fun(hash: ffi.cdata*): string

---@class thorp.Codec
---@field array ffi.ctype* of any number of them
---@field raise fun(raw: any, id_of: thorp.IdFinder): any
---@field lower fun(value: any): any

local INT64_MAX = 0x7FFFFFFFFFFFFFFFLL
local INT64_MIN = -INT64_MAX - 1
local EXACT = 2 ^ 53 -- up to which a number holds every integer

local function same(value)
  return value
end

---@param c_type string
---@param raise? fun(raw: any, id_of: thorp.IdFinder): any
---@param lower? fun(value: any): any
---@return thorp.Codec
local function codec(c_type, raise, lower)
  return { array = ffi.typeof(c_type .. "[?]"), raise = raise or same, lower = lower or same }
end

---LuaJIT would wrap or round a number that does not fit, and so play on with another.
---@param min number
---@param max number
local function within(min, max)
  return function(value)
    if type(value) ~= "number" or value % 1 ~= 0 or value < min or value > max then
      Error.expected(("an integer from %.0f to %.0f"):format(min, max), value)
    end
    return value
  end
end

local unsigned, from_one, exact = within(0, 2 ^ 32 - 1), within(1, 2 ^ 32), within(-EXACT, EXACT)

local function lower_i64(value)
  return ffi.istype("int64_t", value) and value or exact(value)
end

local function lower_string(text)
  if text ~= nil and (type(text) ~= "string" or text:find("\0", 1, true)) then
    Error.expected("a string without a NUL", text)
  end
  return text
end

---The ends of the range stand for "no bound".
local function raise_bound(raw)
  return raw == INT64_MAX and math.huge or raw == INT64_MIN and -math.huge or tonumber(raw)
end

local function raise_bits(raw)
  local positions = {}
  for position = 1, 32 do
    if bit.band(raw, bit.lshift(1, position - 1)) ~= 0 then
      table.insert(positions, position)
    end
  end
  return positions
end

local function lower_hex(text)
  if type(text) ~= "string" or not text:find("^" .. ("%x"):rep(16) .. "$") then
    Error.expected("16 hexadecimal digits", text)
  end
  return tonumber(text:sub(1, 8), 16) * 0x100000000ULL + tonumber(text:sub(9), 16)
end

---A hash is taken as it is.
local function lower_id(id)
  return ffi.istype("uint64_t", id) and id or library.get().thorp_id_hash(lower_string(id))
end

---@type table<string, thorp.Codec>
local codecs = {
  u32 = codec("uint32_t", same, unsigned),
  i32 = codec("int32_t", same, within(-2 ^ 31, 2 ^ 31 - 1)),
  f64 = codec("double"),
  bool = codec("uint32_t", function(raw) return raw ~= 0 end, function(value) return value and 1 or 0 end),
  position = codec("uint32_t", function(raw) return raw + 1 end, function(value) return from_one(value) - 1 end),
  clause = codec("uint32_t", function(raw) return raw ~= 0 and raw or nil end),
  thousandths = codec("uint32_t", function(raw) return raw / 1000 end),
  bits = codec("uint32_t", raise_bits),
  u64 = codec("uint64_t", function(raw) return bit.tohex(raw, 16) end, lower_hex),
  u64_number = codec("uint64_t", function(raw) return tonumber(raw) end, within(0, EXACT)),
  i64 = codec("int64_t", raise_bound, lower_i64),
  i64_exact = codec("int64_t", function(raw) return raw >= -EXACT and raw <= EXACT and tonumber(raw) or raw end),
  id = codec("thorp_id", function(raw, id_of) return raw ~= 0 and id_of(raw) or nil end, lower_id),
  string = codec("const char *", same, lower_string),
  pointer = codec("void *"),
  text = codec("thorp_text", function(raw) return raw.length > 0 and ffi.string(raw.data, raw.length) or "" end),
}

---A value from a later library stays a number.
---@param values table<string, integer>
local function enumeration(values)
  local names, listed = {}, {}
  for name, value in pairs(values) do
    names[value] = name
    table.insert(listed, name)
  end
  table.sort(listed)
  return codec("uint32_t", function(raw) return names[raw] or raw end, function(name)
    return values[name] or Error.expected("one of " .. table.concat(listed, ", "), name)
  end)
end

---@param bits table<string, integer>
local function flag_set(bits)
  return codec("uint32_t", function(raw)
    local flags = {}
    for name, value in pairs(bits) do
      flags[name] = bit.band(raw, value) ~= 0
    end
    return flags
  end, function(record)
    local raw = 0
    for name, value in pairs(bits) do
      raw = record[name] and raw + value or raw
    end
    return raw
  end)
end

---@class thorp.Event
---@field cause thorp.Cause? why a "choice" was made

local CAUSES = enumeration(abi.ENUMS.cause)
local OF_AN_EFFECT = { stat = true, chapter = true, behavior = true, scenario = true }

-- What a struct needs besides its members' codecs. Some members are positions only in some kinds of record.
---@type table<string, fun(record: table): any>
local AFTER_RAISING = {
  date = date.raise,
  object_state = function(pair) return pair.object and pair end,
  step = function(step) return step.scenario and step end,
  event = function(event)
    event.cause = event.kind == "choice" and CAUSES.raise(event.value, tostring) or nil
    event.effect = OF_AN_EFFECT[event.kind] and event.choice and event.effect or nil
    event.value = event.kind == "line" and event.value + 1 or event.value
    return event
  end,
  reason = function(reason)
    reason.index = (reason.kind == "requirement" or reason.kind == "cost") and reason.index + 1 or reason.index
    reason.value = reason.kind == "weekday" and reason.value + 1 or reason.value
    return reason
  end,
}

---@param name string
local function struct(name)
  local members, c_type = abi.STRUCTS[name], ffi.typeof("thorp_" .. name)

  local function raise(raw, id_of)
    local record = {}
    for member, kind in pairs(members) do
      local value = codecs[kind].raise(raw[member], id_of)
      if abi.FLAGS[kind] then
        for flag, is_set in pairs(value) do
          record[flag] = is_set
        end
      else
        record[member] = value
      end
    end
    return (AFTER_RAISING[name] or same)(record)
  end

  -- The result points into the record's strings.
  local function lower(value)
    local record = name == "date" and date.lower(value) or value
    if type(record) ~= "table" then
      Error.expected("a table", record)
    end
    local raw = ffi.new(c_type, name:find("_desc$") and { size = ffi.sizeof(c_type) } or {}) --[[@as table]]
    for member, kind in pairs(members) do
      local given = abi.FLAGS[kind] and record or record[member]
      if given ~= nil then
        raw[member] = codecs[kind].lower(given)
      end
    end
    return raw
  end

  return codec("thorp_" .. name, raise, lower)
end

for name, values in pairs(abi.ENUMS) do
  codecs[name] = enumeration(values)
end
for name, bits in pairs(abi.FLAGS) do
  codecs[name] = flag_set(bits)
end
for name in pairs(abi.STRUCTS) do
  codecs[name] = codecs[name] or struct(name)
end

return codecs
