#!/usr/bin/env python3
"""Records what today's build makes of a new release's folder: PYTHONPATH=tests/cli freeze.py FOLDER"""
import json
import pathlib
import shutil
import sys
import tempfile

import release
from harness import ROOT, THORP


def record_play(folder, pack, save, prefix=""):
    release.play(folder, pack, f"{prefix}before.play", f"save {save}\n")
    for script in (f"{prefix}before", f"{prefix}after"):
        (folder / f"{script}.jsonl").write_text(release.play(folder, pack, f"{script}.play"), "utf-8")


def freeze(folder):
    def write(name, text):
        (folder / name).write_text(text, "utf-8")

    release.output(THORP, "bake", "content", "-o", "game.pack", "--embed-assets", "--header", "game_ids.h",
                   "--typescript", "game_ids.ts", "--werror", cwd=folder)
    record_play(folder, "game.pack", "game.save")
    if release.has_older(folder):
        release.play(folder, "older", "older.play", "save older.save\n")
        record_play(folder, "game.pack", "patched.save", "patched-")
    if release.has_add_on(folder):
        release.output(THORP, "bake", "add-on", "--base", "game.pack", "-o", "add-on.pack", "--werror", cwd=folder)
        release.output(THORP, "link", "game.pack", "add-on.pack", "-o", "linked.pack", cwd=folder)
        record_play(folder, "linked.pack", "linked.save", "linked-")
    answers = {question: release.ask(folder, question) for question in release.questions(folder)}
    write("answers.json", json.dumps(answers, ensure_ascii=False) + "\n")
    write("flags.json", json.dumps(release.flags(), indent=1) + "\n")
    shutil.copyfile(ROOT / "runtime/include/thorp.h", folder / "thorp.h")
    with tempfile.TemporaryDirectory() as scratch:
        program = pathlib.Path(scratch, "program")
        release.compile_c(folder / "program.c", folder, program)
        write("program.txt", release.run_program(program, folder, folder / "game.pack"))
    write("SHA256SUMS", release.checksums(folder))


if __name__ == "__main__":
    if len(sys.argv) != 2 or pathlib.Path(sys.argv[1], "SHA256SUMS").exists():
        sys.exit(f"{__doc__}\nA release is frozen only once.")
    freeze(pathlib.Path(sys.argv[1]).resolve())
