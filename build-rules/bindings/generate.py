#!/usr/bin/env python3
"""Renews the files that are generated: each binding's lower layer, and the browser player's sentences."""
import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import csharp
import javascript
import lua
import sentences
from header import Unreadable, read_header
from text import COMMAND


def generate(root: Path) -> Iterator[tuple[str, list[str]]]:
    """Each file's path and lines."""
    api = read_header((root / "runtime/include/thorp.h").read_text("utf-8"))
    yield from csharp.write(api).items()
    yield from javascript.write(api).items()
    yield from lua.write(api).items()
    yield from sentences.write(api, (root / sentences.SOURCE).read_text("utf-8")).items()


def renew(root: Path, only_check: bool) -> int:
    status = 0
    for name, lines in generate(root):
        path, text = root / name, "\n".join(lines) + "\n"
        if path.exists() and path.read_text("utf-8") == text:
            continue
        if only_check:
            print(f"{name} is stale: run {COMMAND}", file=sys.stderr)
            status = 1
        else:
            path.write_bytes(text.encode())
            print(f"wrote {name}")
    return status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is stale")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[2], help="the project's folder")
    options = parser.parse_args()
    try:
        return renew(options.root, options.check)
    except (Unreadable, OSError) as fault:
        print(fault, file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
