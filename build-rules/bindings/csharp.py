"""Writes the lower layer of the C# binding.

A struct that holds no pointer is given to games as it is. One with text is internal, and games get a class that is a
copy of it. All are partial, so that the idiomatic layer can add to them.
"""
from html import escape

from header import Api, Constant, Enum, Function, Struct, Variable, camel_case, pascal_case
from text import WIDTH, fill, indent, notice, paragraphs, wrap

SCALARS = {"i32": "int", "u32": "int", "bool": "int", "result": "int", "i64": "long", "u64": "ulong", "f64": "double",
           "size": "UIntPtr", "id": "Id", "string": "IntPtr", "pointer": "IntPtr", "bytes": "IntPtr", "void": "void"}

# Where the binding differs from the header's own names and types.
NAMES = {
    "result_code": "ErrorCode", "value_type": "FieldType", "status": "ItemStatus", "database": "DatabaseInfo",
    "value": "FieldValue", "object": "SceneObject", "state": "StateFrame", "event": "VillageEvent",
    "object.mobile": "IsMobile", "note": "LinkerNote", "note_kind": "LinkerNoteKind",
    "calendar": "CalendarInfo",  # since System.Globalization has a Calendar
    "day_info.date": "GameDate", "choice_record.date": "GameDate", "save_info.date": "GameDate",  # Date is a DateTime
}
TYPES = {"pack_info.size": "long"}
OPTIONAL_DATES = {"choice_record.date", "save_info.date"}
NULL_WHEN = {"requirement.at_least": "long.MinValue", "requirement.at_most": "long.MaxValue"}

# Those that C allows as names.
KEYWORDS = set("""abstract as base bool byte catch checked class decimal delegate event explicit false finally fixed
foreach implicit in interface internal is lock namespace new null object operator out override params private protected
public readonly ref sbyte sealed stackalloc string this throw true try typeof uint ulong unchecked unsafe ushort using
virtual""".split())

LIBRARY = """\
#if THORP_STATIC || ((UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR)
private const string Library = "__Internal";
#elif THORP_UNITY_PACKAGE && UNITY_ANDROID && ENABLE_IL2CPP && !UNITY_EDITOR
private const string Library = "__Internal";
#else
private const string Library = "thorp";
#endif""".splitlines()


def summary(comment: str) -> list[str]:
    return wrap(f"<summary>{escape(comment, quote=False)}</summary>", "/// ", "/// ") if comment else []


def type_summary(declared: Enum | Struct) -> list[str]:
    return summary(f"thorp_{declared.name}. {declared.comment}".strip())


def block(head: str, body: list[str]) -> list[str]:
    return [head, "{", *indent(body, 4), "}"]


def local_name(name: str) -> str:
    return f"@{name}" if name in KEYWORDS else camel_case(name)


def public_name(name: str) -> str:
    return NAMES.get(name, pascal_case(name + "s" if name.endswith("_flag") else name))


def member_name(struct: Struct, member: Variable) -> str:
    name = NAMES.get(f"{struct.name}.{member.name}", pascal_case(member.name))
    if name == public_name(struct.name):  # which C# forbids
        return name + ("Id" if member.type == "id" else "Value")
    return name


def holds_pointer(api: Api, struct: Struct) -> bool:
    return any(member.type in ("string", "pointer")
               or (member.type in api.structs and holds_pointer(api, api.structs[member.type]))
               for member in struct.members)


def is_internal(api: Api, struct: Struct) -> bool:
    return struct.is_desc or struct.name == "date" or holds_pointer(api, struct)


def has_copy(api: Api, struct: Struct) -> bool:
    """The idiomatic layer decides what becomes of a bare pointer."""
    bare = any(member.type in ("string", "pointer") for member in struct.members)
    return holds_pointer(api, struct) and not bare and not struct.is_desc


def native_type(api: Api, name: str) -> str:
    if name in api.handles:
        return f"{pascal_case(name)}Handle"
    if name in api.structs and is_internal(api, api.structs[name]):
        return f"Native{pascal_case(name)}"
    return SCALARS.get(name) or public_name(name)


def field_type(api: Api, struct: Struct, member: Variable) -> str:
    return TYPES.get(f"{struct.name}.{member.name}") or native_type(api, member.type)


def converted(api: Api, struct: Struct, member: Variable, field: str) -> tuple[str, str]:
    """The type that games see, and how it is had from the native field."""
    if absent := NULL_WHEN.get(f"{struct.name}.{member.name}"):
        return "long?", f"{field} == {absent} ? (long?)null : {field}"
    if member.type == "bool":
        return "bool", f"{field} != 0"
    if f"{struct.name}.{member.name}" in OPTIONAL_DATES:
        return "GameDate?", f"{field}.ToGameDateOrNull()"
    if member.type == "date":
        return "GameDate", f"{field}.ToGameDate()"
    if member.type == "text":
        return "string", f"{field}.ToString()"
    if member.type in api.structs and has_copy(api, api.structs[member.type]):
        return public_name(member.type), f"new {public_name(member.type)}({field})"
    return field_type(api, struct, member), field


def field_names(name: str, member: Variable) -> str:
    return ", ".join(f"{name}{i}" for i in range(member.length)) if member.length > 1 else name


def internal_struct(api: Api, struct: Struct) -> list[str]:
    return block(f"internal partial struct {native_type(api, struct.name)}", [
        f"public {field_type(api, struct, member)} {field_names(pascal_case(member.name), member)};"
        for member in struct.members])


def public_struct(api: Api, struct: Struct) -> list[str]:
    fields, properties = [], []
    for member in struct.members:
        kind, name, private = field_type(api, struct, member), member_name(struct, member), local_name(member.name)
        shown, value = converted(api, struct, member, private)
        if member.is_reserved or shown != kind:
            fields.append(f"private readonly {kind} {field_names(private, member)};")
        else:
            fields += [*summary(member.comment), f"public readonly {kind} {name};"]
        if shown != kind and not member.is_reserved:
            properties += [*summary("Null where there is no bound." if shown == "long?" else member.comment),
                           f"public {shown} {name} => {value};"]
    head = f"public readonly partial struct {public_name(struct.name)}"
    return [*type_summary(struct), *block(head, paragraphs([fields, properties]))]


def copy_class(api: Api, struct: Struct) -> list[str]:
    copies, properties = [], []
    for member in struct.members:
        if not member.is_reserved:
            shown, value = converted(api, struct, member, f"native.{pascal_case(member.name)}")
            copies.append(f"{member_name(struct, member)} = {value};")
            properties += [*summary(member.comment), f"public {shown} {member_name(struct, member)} {{ get; }}"]
    name = public_name(struct.name)
    constructor = block(f"internal {name}({native_type(api, struct.name)} native)", copies)
    return [*type_summary(struct), *block(f"public sealed partial class {name}", paragraphs([constructor, properties]))]


def enum_type(enum: Enum) -> list[str]:
    constants = [constant for constant in enum.constants if enum.name != "result_code" or constant.value < 0]
    body = ["None = 0,"] if enum.is_flags and all(constant.value for constant in constants) else []
    for constant in constants:
        body += [*summary(constant.comment), f"{pascal_case(constant.name)} = {constant.value},"]
    attributes = ["[Flags]"] if enum.is_flags else []
    return [*type_summary(enum), *attributes, *block(f"public enum {public_name(enum.name)}", body)]


def constant_field(constant: Constant) -> list[str]:
    name, value = pascal_case(constant.name), constant.value
    if constant.c_name.startswith("THORP_DB_") or value >= 2**32:
        return [*summary(constant.comment), f"public const ulong {name} = 0x{value:016X};"]
    return [f"public const int {name} = {value - 2**32 if value >= 2**31 else value};"]


def database_name(constant: Constant) -> str:
    return "scenarios/symbols" if constant.name == "symbols" else camel_case(constant.name)


def constant_classes(api: Api) -> list[list[str]]:
    successes = [constant for constant in api.enums["result_code"].constants if constant.value >= 0]
    databases = [line for constant in api.databases for line in constant_field(constant)]
    others = [line for constant in api.constants + successes for line in constant_field(constant)]
    names = fill([f'"{database_name(constant)}",' for constant in api.databases], WIDTH - 8)
    others += ["public static readonly string[] DatabaseNames =", "{", *indent(names, 4), "};"]
    return [summary("The built-in databases. One of the game's own is named by its name, as a string.")
            + block("public static class Databases", databases), block("internal static class Constants", others)]


def ended_handle(api: Api, function: Function) -> str | None:
    """The handle that the function frees, if it does."""
    handle, _, verb = function.name.rpartition("_")
    return handle if handle in api.handles and verb in ("close", "destroy") else None


def handle_class(function: Function, handle: str) -> list[str]:
    release = block("protected override bool ReleaseHandle()",
                    [f"Native.thorp_{function.name}(handle);", "ReleaseHeld();", "return true;"])
    return block(f"internal sealed class {pascal_case(handle)}Handle : Handle", release)


def parameter_list(api: Api, parameter: Variable) -> list[str]:
    kind, name = native_type(api, parameter.type), local_name(parameter.name)
    if parameter.type in ("string", "bytes"):
        return [f"{'[Out] ' if parameter.role in ('out', 'list') else ''}byte[] {name}",
                *(["int capacity", "out int count"] if parameter.role == "list" else [])]
    return {
        "value": [f"{'ulong' if parameter.type == 'id' else kind} {name}"],
        "in": [f"ref {kind} {name}"],
        "out": [f"out {kind} {name}"],
        "array": [f"{kind}[] {name}", f"int {camel_case(parameter.name)}Count"],
        "list": [f"[Out] {kind}[] items", "int capacity", "out int count"],
    }[parameter.role]


def import_of(api: Api, function: Function) -> list[str]:
    parameters = [text for parameter in function.parameters for text in parameter_list(api, parameter)]
    if ended_handle(api, function):
        parameters = ["IntPtr handle"]
    returns = "ulong" if function.returns == "id" else native_type(api, function.returns)
    head = f"public static extern {returns} thorp_{function.name}("
    lines = [f"{head}{', '.join(parameters)});"]
    if len(lines[0]) > WIDTH:
        entries = [f"{text}," for text in parameters[:-1]] + [f"{parameters[-1]});"]
        lines = [head, *indent(fill(entries, WIDTH - 4), 4)]
    return ["[DllImport(Library, CallingConvention = CallingConvention.Cdecl)]", *lines]


def source_file(blocks: list[list[str]]) -> list[str]:
    return [f"// <auto-generated>{notice('thorp.h')}</auto-generated>",
            "using System;", "using System.Runtime.InteropServices;", "",
            "#pragma warning disable 169, 414, 649 // the native library reads and writes the fields", "",
            *block("namespace Thorp", paragraphs(blocks))]


def write(api: Api) -> dict[str, list[str]]:
    structs = api.structs.values()
    imports = block("internal static class Native", paragraphs([LIBRARY, *(import_of(api, f) for f in api.functions)]))
    handles = [handle_class(f, handle) for f in api.functions if (handle := ended_handle(api, f))]
    records = [copy_class(api, s) if has_copy(api, s) else public_struct(api, s)
               for s in structs if has_copy(api, s) or not is_internal(api, s)]
    files = {
        "Enums.cs": [*map(enum_type, api.enums.values()), *constant_classes(api)],
        "Native.cs": [imports, *handles],
        "NativeStructs.cs": [internal_struct(api, s) for s in structs if is_internal(api, s)],
        "Records.cs": records,
    }
    return {f"runtime/bindings/csharp/{name}": source_file(blocks) for name, blocks in files.items()}
