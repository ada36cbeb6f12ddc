#!/usr/bin/env python3
"""Times the language server's answer to an edit beside a whole check: time_edits.py THORP VILLAGE"""
import json
import pathlib
import subprocess
import sys
import time

sys.path.append(str(pathlib.Path(__file__).resolve().parents[1] / "cli"))
from editor import Editor  # noqa: E402

FILE = "opportunities/000.json"
LAPS = 15


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def main(thorp, village):
    def edit(old, new, errors):
        editor.replace(FILE, old, new)
        assert sum(item["severity"] == 1 for item in editor.answer_to_edit()) == errors

    editor = Editor([thorp, "lsp", village], pathlib.Path(village).resolve())
    editor.start()
    editor.open(FILE)
    editor.answer_to_edit()
    laps = []
    for _ in range(LAPS):
        faulty = timed(lambda: edit('"villager": "', '"villager": "?', 1))
        sound = timed(lambda: edit('"villager": "?', '"villager": "', 0))
        time.sleep(1)  # for the proofs, which would take a core from the check
        whole = timed(lambda: subprocess.run([thorp, "check", village], check=True, capture_output=True))
        laps.append((faulty, sound, whole))
    editor.quit()
    print(json.dumps(dict(zip(("faulty", "sound", "check"), map(min, zip(*laps))))))


if __name__ == "__main__":
    main(*sys.argv[1:])
