"""Writes the lower layer of the JavaScript module: the tables that calls are marshalled from, and their types."""
from header import NEVER_ABSENT, Api, Constant, Enum, Function, Struct, Variable, camel_case, pascal_case
from text import fill, indent, notice, paragraphs, wrap

# Where a member or a parameter has a codec of its own in codecs.js. None leaves it out.
CODECS = {
    "text.data": "pointer",
    "pack_info.size": "u64Number",
    "database.id": None,
    "field.id": None,
    "value.reference": None,
    "value.integer": "i64",
    "value.high": "i64",
    "item_rules.weekdays": "bitsFrom0",
    "item_rules.months": "bitsFrom1",
    "item_rules.month_days": "bitsFrom1",
    "opportunity_info.weight": "thousandths",
    "weather_read_weight.weight": "thousandths",
}

TYPES = {"bool": "boolean", "u64": "bigint", "i64": "bigint", "id": "string | null", "text": "string",
         "string": "string", "date": "IsoDate | null", "step": "Step | null", "object_state": "ObjectState | null",
         "bitsFrom0": "number[]", "bitsFrom1": "number[]"}

# Where TypeScript sees other names, comments and types than the header's.
NAMES = {"result_code": "ErrorCode", "item_rules": "Rules", "opportunity_info": "Opportunity", "stat_info": "Stat",
         "object": "SceneObject", "day_info": "Day", "event": "VillageEvent", "choice_info": "Choice",
         "schedule_info": "Schedule"}
# A flag is a boolean of its record, so it cannot share its name with a member.
FLAG_NAMES = {"THORP_CHOICE_COOLDOWN": "hasCooldown"}
COMMENTS = {
    "item_rules.weekdays": "0 is Monday, or the game's first; empty for any",
    "item_rules.months": "1 is January, or the game's first; empty for any",
    "item_rules.month_days": "empty for any",
    "requirement.at_least": "-Infinity where there is no bound",
    "requirement.at_most": "Infinity where there is no bound",
    "opportunity_info.weight": "as it was written",
    "step.receiver": "null for a click",
}
# Games never see these structs as they are.
UNSEEN = {"text", "date", "allocator", "item_info", "value", "asset"}


def codec_of(owner: str, variable: Variable) -> str | None:
    key = f"{owner}.{variable.name}"
    if key in CODECS:
        return CODECS[key]
    if owner.endswith("_desc") and variable.name == "size":
        return "sizeof"
    if variable.is_reserved or (owner.endswith("_desc") and (variable.name, variable.type) == ("flags", "u32")):
        return None
    return {"i64": "i64Number", "bytes": "pointer", "result": "result_code"}.get(variable.type, variable.type)


def lay_out(api: Api, kind: str) -> tuple[int, int, list[int]]:
    """A type's size and alignment on wasm32, and the offsets of its members."""
    if kind not in api.structs:
        size = 8 if kind in ("i64", "u64", "f64", "id") else 4
        return size, size, []
    end, widest, offsets = 0, 1, []
    for member in api.structs[kind].members:
        size, alignment, _ = lay_out(api, member.type)
        offsets.append(end + -end % alignment)
        end = offsets[-1] + size * member.length
        widest = max(widest, alignment)
    return end + -end % widest, widest, offsets


def comment(text: str) -> list[str]:
    lines = wrap(text, " * ", " * ")
    return ["/**", *lines, " */"] if len(lines) > 1 else [f"/** {text} */"] if text else []


def table(name: str, about: list[str], rows: list[list[str]]) -> list[str]:
    return ["/**", *(f" * {line}" for line in about), " */", f"export const {name} = {{",
            *indent((line for row in rows for line in row), 2), "};"]


def constant_name(constant: Constant) -> str:
    return FLAG_NAMES.get(constant.c_name, camel_case(constant.name))


def enum_row(enum: Enum) -> list[str]:
    entries = (f"{constant_name(constant)}: {constant.value}," for constant in enum.constants)
    return [f"{enum.name}: {{", *indent(fill(entries), 2), "},"]


def struct_row(api: Api, struct: Struct) -> list[str]:
    size, _, offsets = lay_out(api, struct.name)
    entries = (f'{camel_case(member.name)}: ["{codec}", {offset}],'
               for member, offset in zip(struct.members, offsets) if (codec := codec_of(struct.name, member)))
    return [f"{struct.name}: {{ size: {size}, members: {{", *indent(fill(entries), 2), "} },"]


def function_row(api: Api, function: Function) -> list[str]:
    words = []
    for parameter in function.parameters:
        codec = "pointer" if parameter.type in api.handles else codec_of(function.name, parameter)
        is_plain = parameter.role == "value" or parameter.type == "bytes"
        words.append(f"{codec}" if is_plain else f"{parameter.role}:{codec}")
    return [f'{function.name}: "{" ".join(words)}",']


def tables(api: Api) -> list[str]:
    enums = api.enums.values()
    return paragraphs([
        [f"// {notice('thorp.h')}"],
        [f"export const {constant.name.upper()} = {constant.value}{'n' if constant.value >= 2**53 else ''};"
         for constant in api.constants],
        table("ENUMS", ["@type {Record<string, Record<string, number>>}"],
              [enum_row(enum) for enum in enums if not enum.is_flags]),
        table("FLAGS", ["The enums whose values are bits. Each is a boolean of the record that holds the flags.",
                        "@type {typeof ENUMS}"], [enum_row(enum) for enum in enums if enum.is_flags]),
        table("STRUCTS", ["Each member's type and offset on wasm32. A type is in codecs.js, or in one of these tables.",
                          "@type {Record<string, {size: number, members: Record<string, [string, number]>}>}"],
              [struct_row(api, struct) for struct in api.structs.values()]),
        table("FUNCTIONS", ["The parameters of each function that returns a result. Besides plain types, `in:T` points",
                            "at a T, `array:T` is a pointer and a count, `out:T` is filled, and `list:T` is a list."],
              [function_row(api, function) for function in api.functions if function.returns == "result"]),
    ])


def type_name(name: str) -> str:
    return NAMES.get(name, pascal_case(name))


def union_type(enum: Enum) -> list[str]:
    lines = [*comment(enum.comment), f"export type {type_name(enum.name)} ="]
    constants = [constant for constant in enum.constants if enum.name != "result_code" or constant.value < 0]
    for constant in constants:
        end = ";" if constant is constants[-1] else ""
        lines += indent([*(wrap(constant.comment, "// ", "// ")), f'| "{camel_case(constant.name)}"{end}'], 2)
    return lines


def flag_properties(enum: Enum) -> list[str]:
    return [line for flag in enum.constants
            for line in [*comment(flag.comment), f"{constant_name(flag)}: boolean;"]]


def properties(api: Api, struct: Struct, member: Variable) -> list[str]:
    key, codec = f"{struct.name}.{member.name}", codec_of(struct.name, member)
    if not codec:
        return []
    if codec in api.enums and api.enums[codec].is_flags:
        return flag_properties(api.enums[codec])
    kind = TYPES.get(codec, type_name(codec) if codec in api.enums or codec in api.structs else "number")
    if key in NEVER_ABSENT:
        kind = kind.removesuffix(" | null")
    note = COMMENTS.get(key, member.comment)
    if codec == "id" and note.startswith("0 "):
        note = f"null{note[1:]}"
    return [*comment(note), f"{camel_case(member.name)}: {kind};"]


def interface(api: Api, struct: Struct) -> list[str]:
    body = (line for member in struct.members for line in properties(api, struct, member))
    return [*comment(struct.comment), f"export interface {type_name(struct.name)} {{", *indent(body, 2), "}"]


def declarations(api: Api) -> list[str]:
    return paragraphs([
        [f"// {notice('thorp.h')}", 'import type { IsoDate } from "./records.js";'],
        *(union_type(enum) for enum in api.enums.values() if not enum.is_flags),
        *(interface(api, s) for s in api.structs.values() if not s.is_desc and s.name not in UNSEEN),
    ])


def write(api: Api) -> dict[str, list[str]]:
    return {"runtime/bindings/js/abi.js": tables(api), "runtime/bindings/js/structs.d.ts": declarations(api)}
