"""Runs the tool as a user would. THORP names the program under test."""
import json
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
THORP = os.environ.get("THORP", str(ROOT / "build/release/thorp"))
BUILD = pathlib.Path(THORP).parent
SCHOOL = ROOT / "tests/conformance/school/content"


class ToolTest(unittest.TestCase):
    """Each test works in an empty folder of its own, `self.dir`."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.dir = pathlib.Path(scratch.name)

    def write(self, name, data):
        """Writes bytes or text as they are, and anything else as JSON."""
        if not isinstance(data, (bytes, str)):
            data = json.dumps(data, indent=1, ensure_ascii=False)
        path = self.dir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return path

    def thorp(self, *words, status=0, stdin="", **options):
        done = subprocess.run([THORP, *map(str, words)], input=stdin, capture_output=True, encoding="utf-8",
                              cwd=self.dir, timeout=300, **options)
        self.assertEqual(done.returncode, status, done.stdout[-2000:] + done.stderr[-2000:])
        return done

    def helps(self):
        """Each command's --help, by its name."""
        names = re.findall(r"^  (\w+) ", self.thorp("--help").stdout, re.MULTILINE)
        self.assertIn("bake", names)
        return {name: self.thorp(name, "--help").stdout for name in names}

    def check(self, folder, *options, status=0):
        """The diagnostics of `thorp check`."""
        return json.loads(self.thorp("check", folder, "--format", "json", *options, status=status).stdout)

    def play(self, source, commands, *options):
        """One JSON answer for each command."""
        done = self.thorp("play", source, "--json", "--script", "-", *options, stdin="\n".join(commands) + "\n")
        return [json.loads(line) for line in done.stdout.split("\n") if line]
