"""The conformance transcripts, for any test that holds a player against them."""
import dataclasses
import json
import pathlib

from harness import ROOT


@dataclasses.dataclass
class Transcript:
    name: str
    content: pathlib.Path
    options: list
    commands: list
    answers: list

    def check(self, got):
        """Raises AssertionError, naming the command, unless `got` has every expected answer."""
        if len(got) != len(self.answers):
            raise AssertionError(f"{self.name}: {len(self.commands)} commands gave {len(got)} answers")
        for number, (command, want, answer) in enumerate(zip(self.commands, self.answers, got), 1):
            compare(want, answer, f"{self.name}, command {number} ({command}) ")


def compare(want, got, where):
    """Objects may have more keys than expected, unless their keys are data; all else must be equal."""
    if isinstance(want, dict) and isinstance(got, dict):
        if where.endswith((".objects", ".args", ".stats")) and set(got) - set(want):
            raise AssertionError(f"{where}: unexpected {sorted(set(got) - set(want))}")
        for key in want:
            compare(want[key], got.get(key, "(no such key)"), f"{where}.{key}")
    elif isinstance(want, list) and isinstance(got, list) and len(want) == len(got):
        for index, pair in enumerate(zip(want, got)):
            compare(*pair, f"{where}[{index}]")
    elif want != got or type(want) is not type(got):
        raise AssertionError(f"{where}: expected {json.dumps(want)[:300]}, got {json.dumps(got)[:300]}")


def lines_of(text):
    return [line for line in text.split("\n") if line.strip()]


def read(script):
    header, *lines = lines_of(script.read_text("utf-8"))
    answers = lines_of(script.with_suffix(".jsonl").read_text("utf-8"))
    return Transcript(f"{script.parent.name}/{script.stem}", script.parent / "content", header.split()[3:],
                      [line for line in lines if not line.startswith("#")], [json.loads(line) for line in answers])


TRANSCRIPTS = [read(script) for script in sorted(ROOT.glob("tests/conformance/*/*.play"))]
assert TRANSCRIPTS
