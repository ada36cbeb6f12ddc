"""What the writers share: laying out lines."""
import textwrap
from collections.abc import Iterable

COMMAND = "build-rules/bindings/generate.py"
WIDTH = 112  # leaves room for two levels of indentation


def notice(source: str) -> str:
    return f"Generated from {source} by {COMMAND}. Do not edit."


def wrap(text: str, first: str = "", later: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent=first, subsequent_indent=later, break_long_words=False,
                         break_on_hyphens=False)


def fill(entries: Iterable[str], width: int = WIDTH) -> list[str]:
    """As many entries on each line as fit, with none broken."""
    lines: list[str] = []
    for entry in entries:
        if lines and len(lines[-1]) + len(entry) < width:
            lines[-1] += f" {entry}"
        else:
            lines.append(entry)
    return lines


def indent(lines: Iterable[str], spaces: int) -> list[str]:
    return [line and " " * spaces + line for line in lines]


def paragraphs(blocks: Iterable[list[str]]) -> list[str]:
    """With an empty line between each two."""
    return [line for block in blocks if block for line in ["", *block]][1:]
