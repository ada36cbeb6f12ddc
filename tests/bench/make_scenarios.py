#!/usr/bin/env python3
"""Writes ten large scenarios: make_scenarios.py OUT_DIR

Each has four dials that all bear on the win, so a search must go through some 400,000 settings.
"""
import json
import pathlib
import sys

SCENARIOS = 10
DIALS = "abcd"
LAST = 24

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    objects = {dial: {"states": [str(i) for i in range(LAST + 1)], "mobile": True} for dial in DIALS}
    steps = {f"{dial}/{i}+self": {"postconditions": [f"{dial}/{i + 1}"], "messageType": "none"}
             for dial in DIALS for i in range(LAST)}
    steps[f"a/{LAST}+b/{LAST}"] = {"postconditions": ["c/0"], "messageType": "none"}
    steps[f"c/{LAST}+d/{LAST}"] = {"postconditions": [], "messageType": "gold"}
    for number in range(SCENARIOS):
        folder = pathlib.Path(sys.argv[1], f"dials_{number}")
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "objects.json").write_text(json.dumps({"objects": objects}), "utf-8")
        (folder / "matrix.json").write_text(json.dumps({"steps": steps}), "utf-8")
