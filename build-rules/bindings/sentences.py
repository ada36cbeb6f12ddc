"""Checks runtime/wording/sentences.def against thorp.h, and writes it for the browser player."""
import json
import re
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from header import Api, Unreadable, camel_case
from text import indent, notice, paragraphs

SOURCE = "runtime/wording/sentences.def"
STRING = r'"(?:\\.|[^"\\])*"'
BRACES = r"\{\??(\w+)(?::\w+)?\}"

# Each table, the macros of its rows, and the enum whose every value needs one.
TABLES = [("REASONS", ("REASON", "FILTER"), "reason_kind"), ("FINDINGS", ("FINDING",), "finding_kind"),
          ("QUANTITIES", ("QUANTITY",), "quantity"), ("PHRASES", ("PHRASE",), None)]


@dataclass(frozen=True)
class Row:
    macro: str
    key: str
    wordings: list[str]


def read_rows(source: str) -> list[Row]:
    rows = []
    code = re.sub(r"/\*.*?\*/|^#.*?$", "", source, flags=re.S | re.M)
    for macro, key, rest in re.findall(rf"^(\w+)\((\w+)((?:[\s,]*{STRING})*)\)", code, re.M):
        # As in C, strings with no comma between them are one.
        strings = ["".join(map(json.loads, re.findall(STRING, run))) for run in re.findall(rf"(?:{STRING}\s*)+", rest)]
        has_name = macro in ("REASON", "FILTER", "FINDING")
        rows.append(Row(macro, key.lower(), strings[1:] if has_name else strings))
    return rows


def check_braces(rows: list[Row]) -> None:
    known = {"quantity", *(row.key for row in rows if row.macro in ("PHRASE", "BLANK"))}
    for row in rows:
        if not row.wordings and row.macro != "BLANK":
            raise Unreadable(f"{SOURCE}: the row of {row.key} has no wording")
        for wording in row.wordings:
            if re.search("[{}]", re.sub(BRACES, lambda found: "" if found[1] in known else found[0], wording)):
                raise Unreadable(f'{SOURCE}: "{wording}" has braces that hold no blank and no phrase')


def check_no_circle(rows: list[Row]) -> None:
    uses: TopologicalSorter[str] = TopologicalSorter()
    for row in rows:
        if row.macro in ("PHRASE", "QUANTITY"):
            uses.add(row.key if row.macro == "PHRASE" else "quantity", *re.findall(BRACES, " ".join(row.wordings)))
    try:
        uses.prepare()
    except CycleError as circle:
        raise Unreadable(f"{SOURCE}: these phrases hold each other: {', '.join(circle.args[1])}") from circle


def check_one_row_each(api: Api, enum: str, rows: list[Row]) -> None:
    for constant in api.enums[enum].constants:
        count = sum(row.key == constant.name for row in rows)
        if count != 1:
            raise Unreadable(f"{SOURCE}: {constant.c_name} needs one row, and has {count}")


def table(name: str, rows: list[Row]) -> list[str]:
    body = []
    for row in rows:
        key = row.key if row.macro == "PHRASE" else camel_case(row.key)
        body += [f"{key}: [", *indent((f"{json.dumps(wording)}," for wording in row.wordings), 2), "],"]
    return ["/** @type {Record<string, string[] | undefined>} */", f"export const {name} = {{", *indent(body, 2), "};"]


def write(api: Api, source: str) -> dict[str, list[str]]:
    rows = read_rows(source)
    check_braces(rows)
    check_no_circle(rows)
    blocks = [[f"// {notice(SOURCE)}"]]
    for name, macros, enum in TABLES:
        own = [row for row in rows if row.macro in macros]
        if enum:
            check_one_row_each(api, enum, own)
        blocks.append(table(name, own))
    blanks = [f' * | "{row.key}"' for row in rows if row.macro == "BLANK"]
    blocks.append(["/**", " * @typedef {(", *blanks, " * )} BlankName", " */"])
    return {"runtime/web/player/sentences.js": paragraphs(blocks)}
