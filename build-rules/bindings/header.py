"""Reads thorp.h into plain records, for a writer of any language.

It knows the few forms of C that the header uses, and refuses any other rather than pass over it. Names lose their
`thorp_`. C says only `uint32_t` where other languages can say more, so a member or a parameter of that type is:

- an enum, if its comment says `enum thorp_link`, or its name ends as the enum's does (`link`, `enable_condition`);
- the enum `thorp_slot_kind`, `_type` or `_flag`, if it is `kind`, `type` or `flags` in the struct `thorp_slot`,
  `thorp_slot_info` or `thorp_slot_desc`;
- a boolean, if its name starts with `is_` or `has_`, or its comment with "whether".

No struct ever changes, so a later fact may lie in its `uint32_t reserved`, which C reads with a function such as
`uint32_t thorp_reason_depth(const thorp_reason *)`. That is bound as the member `depth`, and not as a function.
"""
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

NUMBERS = {"int32_t": "i32", "uint32_t": "u32", "int64_t": "i64", "uint64_t": "u64", "double": "f64",
           "size_t": "size", "thorp_id": "id", "thorp_result": "result"}

# What the rules above cannot tell. A key is `struct.member` or `function.parameter`.
MEANINGS = {
    "field.type": "value_type",
    "item_rules.starts_enabled": "bool",
    "opportunity_info.once": "bool",
    "stat_info.per_villager": "bool",
    "object.mobile": "bool",
    "step.matched": "bool",
    "step.won": "bool",
    "village_info.won": "bool",
    "chapter_read_fallback.fallback": "bool",
    "item_read_story_flags.flags": "story_flag",
}
FLAGS_BY_ANOTHER_NAME = {"status"}
# Members of a type that has a zero for "none", such as an ID, which are never that.
NEVER_ABSENT = set("""opportunity_info.type effect.target object.id state.id object_state.object object_state.state
step.scenario step.actor day_info.date slot.destination slot.spawnpoint preview.stat reason.database
reason.item cost.stat schedule_info.villager schedule_info.destination calendar.first_date presence.villager
conversation.destination""".split())

# While the header is read, each comment is put aside and stands as `@NUMBER@`.
COMMENT = r"@(\d+)@"
FORMS = {
    "constant": rf"#define THORP_(\w+) +(?!__)([^@\n]+)(?:{COMMENT})?",
    "handle": r"typedef struct thorp_(\w+) thorp_\w+;",
    "enum": r"enum thorp_(\w+) \{([^}]*)\};",
    "struct": r"typedef struct thorp_(\w+) \{([^}]*)\} thorp_\w+;",
    "function": r"THORP_API\s+([^(;]+)\(([^;]*)\);",
    "other": rf'#(?!define THORP_\w+\().*|extern "C" \{{|\}}|typedef \w+ thorp_(?:id|result);|{COMMENT}',
}


class Unreadable(Exception):
    """A source says something that the generator cannot bind."""


@dataclass(frozen=True)
class Constant:
    name: str  # in lower case, without the prefix that it shares with its neighbours
    c_name: str
    value: int
    comment: str


@dataclass(frozen=True)
class Enum:
    name: str
    constants: list[Constant]
    comment: str

    @property
    def is_flags(self) -> bool:
        return self.name.endswith("_flag") or self.name in FLAGS_BY_ANOTHER_NAME


@dataclass(frozen=True)
class Variable:
    """A member or a parameter.

    `type` is a value of NUMBERS; "bool", "string", "bytes", "pointer" or "void"; or an enum, a struct or a handle.
    `role` is "value"; "in" or "out" for a pointer to one; "array" for a pointer and a count; or "list" for `out`,
    `capacity` and `count` together.
    """
    name: str
    type: str
    role: str = "value"
    length: int = 1
    comment: str = ""
    lies_in: str = ""  # the member of the C struct, where that has another name

    @property
    def is_reserved(self) -> bool:
        return self.name.startswith("reserved")


@dataclass(frozen=True)
class Struct:
    name: str
    members: list[Variable]
    comment: str

    @property
    def is_desc(self) -> bool:
        return self.name.endswith("_desc")


@dataclass(frozen=True)
class Function:
    name: str
    returns: str
    parameters: list[Variable]


@dataclass
class Api:
    """Everything is in the header's order."""
    constants: list[Constant] = field(default_factory=list)
    databases: list[Constant] = field(default_factory=list)
    handles: list[str] = field(default_factory=list)
    enums: dict[str, Enum] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def camel_case(name: str) -> str:
    return name[0].lower() + pascal_case(name)[1:]


def read_integer(text: str, name: str) -> int:
    number = r"(-?(?:0x[0-9A-Fa-f]+|[1-9]\d*|0))[uU]?"
    found = re.fullmatch(rf"(?:U?INT\d+_C)?\(?{number}(?: << {number})?\)?", text.strip())
    if not found:
        raise Unreadable(f"thorp.h: {name} is `{text.strip()}`, which is not a plain integer")
    return int(found[1], 0) << int(found[2] or "0", 0)


def short_name(enum: str, c_name: str) -> str:
    """THORP_SLOT_LIVE of `slot_flag` is "live"."""
    stem = "error" if enum == "result_code" else re.sub(r"_(kind|type|flag)$", "", enum)
    return c_name.lower().removeprefix("thorp_").removeprefix(f"{stem}_")


def join_lists(function: str, parameters: list[Variable]) -> list[Variable]:
    """Makes one parameter of a pointer and the counts that go with it."""
    joined: list[Variable] = []
    while parameters:
        first, *parameters = parameters
        names = [parameter.name for parameter in parameters]
        if first.role == "out" and names[:2] == ["capacity", "count"]:
            if len(names) > 2:
                raise Unreadable(f"thorp.h: the list of thorp_{function} must be its last parameters")
            first, parameters = replace(first, role="list"), []
        elif first.role == "in" and names and names[0].endswith("count") and parameters[0].role == "value":
            first, parameters = replace(first, role="array"), parameters[1:]
        joined.append(first)
    return joined


class Reader:
    def __init__(self, source: str) -> None:
        self.api = Api()
        self.comments: list[str] = []
        self.text = re.sub(r"/\*(.*?)\*/", self.put_aside, source.replace("\\\n", ""), flags=re.S)

    def put_aside(self, comment: re.Match[str]) -> str:
        self.comments.append(" ".join(re.sub(r"\n *\*", " ", comment[1]).split()))
        return f"@{len(self.comments) - 1}@"

    def comment(self, number: str | None) -> str:
        return self.comments[int(number)] if number else ""

    def declarations(self) -> Iterator[tuple[str, tuple[str, ...], str]]:
        """Each one's form, its parts, and the comment just above it."""
        rest = self.text.strip()
        while rest:
            for form, pattern in FORMS.items():
                if found := re.match(rf"(?:{COMMENT}\n)?(?:{pattern})", rest):
                    break
            else:
                raise Unreadable(f"thorp.h: cannot read `{rest.splitlines()[0]}`")
            yield form, found.groups()[1:], self.comment(found[1])
            rest = rest[found.end():].lstrip()

    def entries(self, body: str, end: str) -> Iterator[tuple[str, str]]:
        """Each entry of a list, and the comment above or beside it."""
        pattern = rf"\s*(?:{COMMENT}\s*)*([^@\s{end}][^@{end}]*){end}? *(?:{COMMENT})?"
        for found in re.finditer(pattern, re.sub(rf"\n\s*{COMMENT}\s*$", "", body)):
            yield " ".join(found[2].split()), self.comment(found[3] or found[1])

    def meaning(self, owner: str, name: str, comment: str) -> str:
        """Of a uint32_t, by the rules at the top of this file."""
        if f"{owner}.{name}" in MEANINGS:
            return MEANINGS[f"{owner}.{name}"]
        if name.startswith(("is_", "has_")) or comment.lower().startswith("whether"):
            return "bool"
        if named := re.search(r"\benum thorp_(\w+)", comment):
            if named[1] not in self.api.enums:
                raise Unreadable(f"thorp.h: `{name}` of thorp_{owner} names an unknown {named[0]}")
            return named[1]
        own = f"{re.sub(r'_(desc|info)$', '', owner)}_{'flag' if name == 'flags' else name}"
        candidates = [own, name, name.rpartition("_")[2]]
        return next((enum for enum in candidates if enum in self.api.enums), "u32")

    def variable(self, owner: str, text: str, comment: str = "") -> Variable:
        if callback := re.fullmatch(r"[\w *]+\(\*(\w+)\)\(.*\)", text):
            return Variable(callback[1], "pointer")
        found = re.fullmatch(r"(const )?(\w+) (\**)(\w+)(?:\[(\d+)\])?", text)
        if not found:
            raise Unreadable(f"thorp.h: cannot read `{text}` in thorp_{owner}")
        const, c_type, stars, name, length = found.groups()
        kind = NUMBERS.get(c_type, c_type.removeprefix("thorp_"))
        role = "value" if not stars else "in" if const else "out"
        if kind == "u32":
            kind = self.meaning(owner, name, comment)
        elif kind in self.api.handles:
            role = "out" if stars == "**" else "value"
        elif (kind, role, stars) == ("char", "in", "*"):
            kind, role = "string", "value"
        elif kind in ("void", "char") and stars == "*":
            kind = "bytes"
        elif kind == "allocator":
            kind, role = "pointer", "value"
        elif kind not in [*NUMBERS.values(), *self.api.structs, "void"] or stars == "**":
            raise Unreadable(f"thorp.h: cannot bind the type of `{text}` in thorp_{owner}")
        return Variable(name, kind, role, int(length or 1), comment)

    def add_constant(self, name: str, value: str, comment: str) -> None:
        group = self.api.databases if name.startswith("DB_") else self.api.constants
        c_name = f"THORP_{name}"
        group.append(Constant(name.removeprefix("DB_").lower(), c_name, read_integer(value, c_name), comment))

    def add_enum(self, name: str, body: str, comment: str) -> None:
        constants = []
        value = -1
        for text, note in self.entries(body, ","):
            c_name, _, written = text.partition(" = ")
            value = read_integer(written, c_name) if written else value + 1
            constants.append(Constant(short_name(name, c_name), c_name, value, note))
        self.api.enums[name] = Enum(name, constants, comment)

    def add_struct(self, name: str, body: str, comment: str) -> None:
        members = [self.variable(name, text, note) for text, note in self.entries(body, ";")]
        for member in members:
            if member.length > 1 and not member.is_reserved:
                raise Unreadable(f"thorp.h: `{member.name}` of thorp_{name} is an array; give it a _list_ function")
        members = [member if member.role == "value" else replace(member, type="pointer", role="value")
                   for member in members]
        self.api.structs[name] = Struct(name, members, comment)

    def add_function(self, head: str, body: str, comment: str) -> None:
        name = head.rpartition("thorp_")[2].strip()
        returns = self.variable(name, " ".join(head.split())).type
        parameters = [self.variable(name, text, note) for text, note in self.entries(body, ",") if text != "void"]
        for parameter in parameters:
            if parameter.type in self.api.structs and parameter.role == "value":
                raise Unreadable(f"thorp.h: thorp_{name} takes the struct `{parameter.name}` by value; use a pointer")
        function = Function(name, returns, join_lists(name, parameters))
        if self.is_accessor(function):
            self.name_reserved_member(self.api.structs[parameters[0].type], name, comment)
        else:
            self.api.functions.append(function)

    def is_accessor(self, function: Function) -> bool:
        if function.returns == "result" or len(function.parameters) != 1:
            return False
        only = function.parameters[0]
        return only.role == "in" and only.type in self.api.structs and function.name.startswith(f"{only.type}_")

    def name_reserved_member(self, struct: Struct, accessor: str, comment: str) -> None:
        names = [member.name if member.type == "u32" and member.length == 1 else "" for member in struct.members]
        if "reserved" not in names:
            raise Unreadable(f"thorp.h: thorp_{struct.name} has no `uint32_t reserved` for thorp_{accessor} to read")
        name = accessor.removeprefix(f"{struct.name}_")
        kind = self.meaning(struct.name, name, comment)
        struct.members[names.index("reserved")] = Variable(name, kind, comment=comment, lies_in="reserved")


def read_header(source: str) -> Api:
    reader = Reader(source)
    declarations = list(reader.declarations())
    # Enums come first, since a struct may hold one that is declared after it.
    for form, parts, comment in sorted(declarations, key=lambda declaration: declaration[0] != "enum"):
        if form == "enum":
            reader.add_enum(parts[0], parts[1], comment)
        elif form == "constant":
            reader.add_constant(parts[0], parts[1], reader.comment(parts[2]))
        elif form == "handle":
            reader.api.handles.append(parts[0])
        elif form == "struct":
            reader.add_struct(parts[0], parts[1], comment)
        elif form == "function":
            reader.add_function(parts[0], parts[1], comment)
    return reader.api
