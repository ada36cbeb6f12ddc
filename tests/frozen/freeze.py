#!/usr/bin/env python3
"""Records what today's build makes of a new release's folder: PYTHONPATH=tests/cli freeze.py FOLDER"""
import json
import pathlib
import shutil
import sys
import tempfile

import release
from harness import ROOT, THORP


def freeze(folder):
    def write(name, text):
        (folder / name).write_text(text, "utf-8")

    release.output(THORP, "bake", "content", "-o", "game.pack", "--embed-assets", "--header", "game_ids.h", cwd=folder)
    release.play(folder, "game.pack", "before.play", "save game.save\n")
    for script in ("before", "after"):
        write(f"{script}.jsonl", release.play(folder, "game.pack", f"{script}.play"))
    answers = {question: release.ask(folder, question) for question in release.QUESTIONS}
    write("answers.json", json.dumps(answers, ensure_ascii=False) + "\n")
    write("flags.json", json.dumps(release.flags(), indent=1) + "\n")
    shutil.copyfile(ROOT / "runtime/include/thorp.h", folder / "thorp.h")
    with tempfile.TemporaryDirectory() as scratch:
        release.compile_c(folder / "program.c", folder, f"{scratch}/program")
        write("program.txt", release.output(f"{scratch}/program", "game.pack", "game.save", cwd=folder))
    write("SHA256SUMS", release.checksums(folder))


if __name__ == "__main__":
    if len(sys.argv) != 2 or pathlib.Path(sys.argv[1], "SHA256SUMS").exists():
        sys.exit(f"{__doc__}\nA release is frozen only once.")
    freeze(pathlib.Path(sys.argv[1]).resolve())
