"""A game outside the checkout, in a folder whose name has a space and an accent."""
import os
import pathlib
import shutil
import subprocess
import tempfile
import time
import unittest

from harness import BUILD, ROOT

EXAMPLE = ROOT / "build-rules/example"
ANSWER = "I'll take the bow."
ADD_PACK = "thorp_add_pack(game_pack CONTENT content OUTPUT game.pack HEADER game_ids.h"


class StudioTest(unittest.TestCase):
    """`self.game` is a copy of the example, and `self.build` is its build folder."""

    generator = "Ninja"

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.scratch = pathlib.Path(scratch.name).resolve()
        self.game = shutil.copytree(EXAMPLE, self.scratch / "mon jeu é")
        self.content = self.game / "content"
        self.build = self.scratch / "build é"
        self.prefix = self.scratch / "thorp"
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("MAKE")}

    def call(self, *words, succeeds=True, cwd=None):
        """The command's output and errors together."""
        done = subprocess.run(list(map(str, words)), cwd=cwd or self.game, env=self.environment, timeout=900,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                              encoding="utf-8", errors="replace")
        self.assertEqual(done.returncode == 0, succeeds, f"{words}\n{done.stdout[-4000:]}")
        return done.stdout

    def install(self):
        """Moved afterwards, since nothing installed may depend on where it was put."""
        self.call("cmake", "--install", BUILD, "--prefix", self.scratch / "first place")
        (self.scratch / "first place").rename(self.prefix)

    def configure(self, *options, succeeds=True):
        return self.call("cmake", "-S", self.game, "-B", self.build, "-G", self.generator,
                         f"-DCMAKE_PREFIX_PATH={self.prefix}", *options, succeeds=succeeds)

    def make(self, *options, succeeds=True):
        output = self.call("cmake", "--build", self.build, "--parallel", 2, *options, succeeds=succeeds)
        self.let_the_clock_tick()
        return output

    def play(self):
        return self.call(self.build / "game", cwd=self.build).strip()

    def edit(self, name, old, new):
        path = self.game / name
        text = path.read_text("utf-8")
        self.assertIn(old, text)
        path.write_text(text.replace(old, new), "utf-8")

    def add_options(self, options):
        self.edit("CMakeLists.txt", ADD_PACK, f"{ADD_PACK} {options}")

    def let_the_clock_tick(self):
        """Whatever is written next will be newer than all that was written before."""
        probe = self.scratch / "clock"
        probe.touch()
        before = probe.stat().st_mtime_ns
        while probe.stat().st_mtime_ns == before:
            time.sleep(0.002)
            probe.touch()
