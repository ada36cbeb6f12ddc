"""The build rules that the manual shows make the example game. test_from_source.py takes its FetchContent."""
import os

from manual import PAGES
from studio import ANSWER, StudioTest

BUILDING = PAGES["building"]


class Snippets(StudioTest):
    def test_cmake(self):
        self.install()
        start = "cmake_minimum_required(VERSION 3.21)\nproject(Game LANGUAGES C)\n"
        (self.game / "CMakeLists.txt").write_text(start + BUILDING.snippets("cmake")[0].code, "utf-8")
        self.configure()
        self.make()
        self.assertEqual(self.play(), ANSWER)

    def test_make(self):
        self.install()
        self.environment["PATH"] = f"{self.prefix / 'bin'}{os.pathsep}{self.environment['PATH']}"
        (rules,) = BUILDING.snippets("make")
        (self.game / "Makefile").write_text(rules.code, "utf-8")
        self.call("make", "game_ids.h")
        self.assertIn("GAME_choices_ID_board", (self.game / "game_ids.h").read_text("utf-8"))
        self.assertNotIn("thorp bake", self.call("make", "game_ids.h"))
        self.let_the_clock_tick()
        self.edit("content/village.json", ANSWER, "After you.")
        self.assertIn("thorp bake", self.call("make", "game_ids.h"))
