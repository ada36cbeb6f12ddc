"""Writes the lower layer of the Lua module: C declarations for LuaJIT, the tables that calls are marshalled from, and
their types for the Lua language server."""
import re

from header import NEVER_ABSENT, NUMBERS, Api, Constant, Enum, Function, Struct, Variable, pascal_case
from text import fill, indent, notice, paragraphs, wrap

C_TYPES = {kind: c_type for c_type, kind in NUMBERS.items()} | {
    "string": "const char *", "pointer": "void *", "bytes": "void", "void": "void"}
KEYWORDS = set("""and break do else elseif end false for function goto if in local nil not or repeat return then true
until while""".split())

# Where a member or a parameter has a codec of its own in codecs.lua. None leaves it out. A parameter named `index` is
# a position too.
CODECS = {
    "pack_info.size": "u64_number",
    "pack_open_descriptor.offset": "u64_number",
    "pack_open_descriptor.length": "u64_number",
    "database.id": None,
    "field.id": None,
    "value.reference": None,
    "value.integer": "i64_exact",
    "value.high": "i64_exact",
    "item_rules.weekdays": "bits",
    "item_rules.months": "bits",
    "item_rules.month_days": "bits",
    "filter_value.position": "position",
    "date_info.weekday": "position",
    "day_info.weekday": "position",
    "event.effect": "position",
    "line_read_clause.clause": "clause",
    "effect_read_clause.clause": "clause",
    "opportunity_info.weight": "thousandths",
    "weather_read_weight.weight": "thousandths",
}

TYPES = {"bool": "boolean", "u64": "string", "id": "string?", "text": "string", "string": "string", "f64": "number",
         "thousandths": "number", "bits": "integer[]", "date": "thorp.Date?", "step": "thorp.Step?",
         "object_state": "thorp.ObjectState?"}
# A flag is a boolean of its record, so it cannot share its name with a member.
FLAG_NAMES = {"THORP_CHOICE_COOLDOWN": "has_cooldown"}
COMMENTS = {
    "item_rules.weekdays": "1 is Monday, or the game's first; empty for any",
    "item_rules.months": "1 is January, or the game's first; empty for any",
    "item_rules.month_days": "empty for any",
    "filter_value.position": "among the filter's values, from 1: Monday, January, the 1st",
    "date_info.weekday": "1 is Monday, or the game's first",
    "day_info.weekday": "1 is Monday, or the game's first",
    "event.effect": "its position among the choice's, from 1; nil unless an effect caused it",
    "requirement.at_least": "-math.huge where there is no bound",
    "requirement.at_most": "math.huge where there is no bound",
    "requirement.choice_count": "",
    "opportunity_info.weight": "as it was written",
    "step.receiver": "nil for a click",
    "THORP_REASON_WEEKDAY": "its filter lacks `value`, from 1, or the game's own `other`",
}
# Games never see these structs as they are.
UNSEEN = {"text", "allocator", "item_info", "value", "asset", "placeholder"}


def c_type(api: Api, kind: str) -> str:
    if kind in api.handles:
        return f"thorp_{kind} *"
    return f"thorp_{kind}" if kind in api.structs else C_TYPES.get(kind, "uint32_t")


def c_struct(api: Api, struct: Struct) -> list[str]:
    members = (f"{c_type(api, member.type)} {member.name}{f'[{member.length}]' if member.length > 1 else ''};"
               for member in struct.members)
    return ["typedef struct {", *indent(fill(member.replace("* ", "*") for member in members), 2),
            f"}} thorp_{struct.name};"]


def c_function(api: Api, function: Function) -> list[str]:
    forms = {"value": "{}", "in": "const {} *", "out": "{} *", "array": "const {} *, uint32_t",
             "list": "{} *, uint32_t, uint32_t *"}
    parameters = ", ".join(forms[each.role].format(c_type(api, each.type)) for each in function.parameters)
    return wrap(f"{c_type(api, function.returns)} thorp_{function.name}({parameters or 'void'});".replace("* ", "*"),
                later="  ")


def declarations(api: Api) -> list[str]:
    return ["abi.DECLARATIONS = [[", "typedef uint64_t thorp_id;", "typedef int32_t thorp_result;",
            *(f"typedef struct thorp_{name} thorp_{name};" for name in api.handles),
            *(line for struct in api.structs.values() for line in c_struct(api, struct)),
            *(line for function in api.functions for line in c_function(api, function)), "]]"]


def codec_of(owner: str, variable: Variable) -> str | None:
    if f"{owner}.{variable.name}" in CODECS:
        return CODECS[f"{owner}.{variable.name}"]
    if variable.is_reserved:
        return None
    if owner.endswith("_desc") and variable.name in ("size", "allocator", "flags"):
        return variable.type if variable.type.endswith("_flag") else None
    return {"result": "result_code", "bytes": "pointer"}.get(variable.type, variable.type)


def key(name: str) -> str:
    return f'["{name}"]' if name in KEYWORDS else name


def constant_name(constant: Constant) -> str:
    return FLAG_NAMES.get(constant.c_name, constant.name)


def row(name: str, entries: list[str]) -> list[str]:
    return [f"{key(name)} = {{", *indent(fill(entries), 2), "},"]


def enum_row(enum: Enum) -> list[str]:
    return row(enum.name, [f"{key(constant_name(constant))} = {constant.value}," for constant in enum.constants])


def struct_row(struct: Struct) -> list[str]:
    return row(struct.name, [f'{key(member.name)} = "{codec}",' for member in struct.members
                             if (codec := codec_of(struct.name, member))])


def function_row(api: Api, function: Function) -> list[str]:
    words = []
    for parameter in function.parameters:
        codec = "position" if parameter.name == "index" else codec_of(function.name, parameter)
        role = "handle" if parameter.type in api.handles and parameter.role == "value" else parameter.role
        words.append(f"{role}:{'bytes' if parameter.type == 'bytes' else codec}".removeprefix("value:"))
    signature = " ".join(words).replace("out:bytes size out:size", "list:bytes")
    return [f'{function.name} = "{signature.replace("in:bytes size", "array:bytes")}",']


def table(name: str, about: list[str], kind: str, rows: list[list[str]]) -> list[str]:
    return [*(f"---{line}" for line in about), f"---@type table<string, {kind}>", f"abi.{name} = {{",
            *indent((line for each in rows for line in each), 2), "}"]


def tables(api: Api) -> list[str]:
    enums = api.enums.values()
    return paragraphs([
        [f"-- {notice('thorp.h')}", "local abi = {}"],
        [f"abi.{each.name.upper()} = {each.value}{'ULL' if each.value >= 2**53 else ''}" for each in api.constants],
        declarations(api),
        table("ENUMS", [], "table<string, integer>", [enum_row(enum) for enum in enums if not enum.is_flags]),
        table("FLAGS", ["The enums whose values are bits. Each is a boolean of the record that holds the flags."],
              "table<string, integer>", [enum_row(enum) for enum in enums if enum.is_flags]),
        table("STRUCTS", ["Each member's type, which is in codecs.lua or in one of these tables."],
              "table<string, string>", [struct_row(struct) for struct in api.structs.values()]),
        table("FUNCTIONS", ["The parameters of each function that returns a result. Besides plain types and handles,",
                            "`in:T` points at a T, `array:T` is a pointer and a count, `out:T` is filled, and `list:T`",
                            "is a list."],
              "string", [function_row(api, function) for function in api.functions if function.returns == "result"]),
        ["return abi"],
    ])


def comment(text: str) -> list[str]:
    return wrap(text, "---", "---")


def alias(enum: Enum) -> list[str]:
    return [*comment(enum.comment), f"---@alias thorp.{pascal_case(enum.name)}",
            *(line for each in enum.constants
              for line in [*comment(COMMENTS.get(each.c_name, each.comment)), f'---| "{each.name}"'])]


def fields(api: Api, struct: Struct, member: Variable) -> list[str]:
    place, codec = f"{struct.name}.{member.name}", codec_of(struct.name, member)
    if not codec:
        return []
    if codec in api.enums and api.enums[codec].is_flags:
        return [line for flag in api.enums[codec].constants
                for line in [*comment(flag.comment), f"---@field {constant_name(flag)} boolean"]]
    is_named = codec in api.enums or codec in api.structs
    kind = TYPES.get(codec, f"thorp.{pascal_case(codec)}" if is_named else "integer")
    note = COMMENTS.get(place, member.comment)
    if codec == "id":
        note = re.sub(r"\b0\b", "nil", note)
    if place in NEVER_ABSENT:
        kind = kind.removesuffix("?")
    return [*comment(note), f"---@field {member.name} {kind}"]


def record(api: Api, struct: Struct) -> list[str]:
    return [*comment(struct.comment), f"---@class thorp.{pascal_case(struct.name)}",
            *(line for member in struct.members for line in fields(api, struct, member))]


def types(api: Api) -> list[str]:
    return paragraphs([
        ["---@meta", f"-- {notice('thorp.h')}"],
        *(alias(enum) for enum in api.enums.values() if not enum.is_flags),
        *(record(api, each) for each in api.structs.values() if not each.is_desc and each.name not in UNSEEN),
    ])


def write(api: Api) -> dict[str, list[str]]:
    return {"runtime/bindings/lua/thorp/abi.lua": tables(api), "runtime/bindings/lua/thorp/types.lua": types(api)}
