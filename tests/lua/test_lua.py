"""The Lua binding, run with LuaJIT against the shared library."""
import os
import shutil
import subprocess
import sys

from harness import BUILD, ROOT, SCHOOL, ToolTest
from lua_player import play_in_lua
from manual import PAGES
from transcripts import TRANSCRIPTS

sys.path.append(str(ROOT / "build-rules/bindings"))
from header import read_header  # noqa: E402

BINDING = ROOT / "runtime/bindings/lua"
CASES = ROOT / "tests/lua/cases.lua"
SALE = {"id": "sale", "villager": "ada", "spawnpoints": ["till"], "type": "mainStory", "weight": 2.5,
        "choices": ["buy", "rob"]}
SHOP = {
    "project": {"id": "shop", "name": "The Shop", "locale": "en"},
    "chapters": [{"id": "one", "fallback": True}],
    "weathers": [{"id": "dry", "weight": {"default": 1.5, "feb": 0.25}}],
    "stats": [{"id": "coins", "start": 3, "min": 0, "max": 9}],
    "behaviors": [{"id": "give", "fields": {"count": "int", "ware": "wares"}}],
    "databases": [{"id": "wares", "fields": {"cost": "int", "mass": "float", "rare": "bool", "tags": "string[]",
                                             "icon": "asset", "note": "text?"}}],
    "wares": [{"id": "thé", "name": "Tea", "cost": -2, "mass": 0.5, "rare": False, "tags": ["a", "村"],
               "icon": "tea.bin", "formerIds": ["tea"]}],
    "destinations": [{"id": "shop", "spawnpoints": ["till"]}],
    "villagers": ["ada"],
    "opportunities": [SALE, {**SALE, "id": "chat", "type": "sideStory"}],
    "choices": [
        {"id": "buy", "effects": [{"stat": "coins", "add": -1},
                                  {"behavior": "give", "args": {"count": [4, 6], "ware": "thé"}}]},
        {"id": "rob", "then": "stay", "weekdays": ["tue"], "months": [12],
         "requires": [{"made": ["buy"], "atLeast": 1}]}],
}
FRENCH = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "wares/thé/name"
msgid "Tea"
msgstr "Thé"
"""
KILN = {"project": {"id": "kiln", "version": "3", "thorp": "1.1", "extends": ["town"]},
        "databases": {"pots": {"fields": {"shape": "asset"}}}, "pots": [{"id": "jug", "shape": "pot.bin"}]}


def layouts_program():
    """Prints each struct's size and each member's offset."""
    lines = []
    for struct in read_header((ROOT / "runtime/include/thorp.h").read_text("utf-8")).structs.values():
        name = f"thorp_{struct.name}"
        lines.append(f'printf("{name} - %zu\\n", sizeof({name}));')
        lines += [f'printf("{name} {member.name} %zu\\n", offsetof({name}, {member.lies_in or member.name}));'
                  for member in struct.members]
    return "\n".join(["#include <stdio.h>", "#include <thorp.h>", "int main(void) {", *lines, "}"])


class Binding(ToolTest):
    def call(self, *words, stdin="", status=0, libraries=BUILD / "runtime"):
        done = subprocess.run(list(map(str, words)), input=stdin, cwd=self.dir, capture_output=True, encoding="utf-8",
                              env={**os.environ, "LD_LIBRARY_PATH": str(libraries), "LC_ALL": "C.UTF-8",
                                   "LUA_PATH": f"./?.lua;{BINDING}/?.lua"}, timeout=300)
        self.assertEqual(done.returncode, status, done.stdout[-1000:] + done.stderr[-4000:])
        return done.stderr if status else done.stdout

    def bake_the_town_and_an_add_on(self):
        self.thorp("bake", ROOT / "tests/csharp/town", "-o", "town.pack")
        self.write("kiln/kiln.json", KILN)
        self.write("kiln/pot.bin", b"clay")
        self.thorp("bake", "kiln", "--base", "town.pack", "-o", "kiln.pack")

    def test_transcripts_pass_and_saves_are_the_tools(self):
        for transcript in TRANSCRIPTS:
            self.thorp("bake", transcript.content, "-o", "game.pack")
            commands, half = transcript.commands, len(transcript.commands) // 2
            transcript.check(play_in_lua(self, transcript.options, [*commands, "save lua.save"])[:-1])

            first = self.play("game.pack", [*commands[:half], "save half.save"], *transcript.options)[:-1]
            transcript.check(first + play_in_lua(self, ["--load", "half.save"], commands[half:]))

            self.play("game.pack", [*commands, "save tool.save"], *transcript.options)
            self.assertTrue((self.dir / "lua.save").read_bytes() == (self.dir / "tool.save").read_bytes())

    def test_the_cases(self):
        self.write("shop/tea.bin", b"a\0b")
        self.write("shop/locales/fr.po", FRENCH)
        for name, content in ("shop", SHOP), ("patched", {**SHOP, "opportunities": [{**SALE, "id": "new"}]}):
            self.write("shop/shop.json", content)
            self.thorp("bake", "shop", "-o", f"{name}.pack", "--embed-assets")
        self.thorp("bake", SCHOOL, "-o", "school.pack")
        self.bake_the_town_and_an_add_on()
        self.thorp("link", "town.pack", "kiln.pack", "-o", "linked.pack")
        self.call("cc", f"-I{ROOT}/runtime/include", self.write("layouts.c", layouts_program()), "-o", "layouts")
        self.assertIn("thorp_step - 56\n", self.write("layouts.txt", self.call("./layouts")).read_text("utf-8"))

        output = self.call("luajit", CASES)
        passed = [line for line in output.splitlines() if line.startswith("passed ")]
        self.assertEqual(len(passed), CASES.read_text("utf-8").count("function cases."), output)

    def test_it_may_lie_in_any_folder_and_be_given_its_library(self):
        shutil.copytree(BINDING, self.dir / "lib")
        program = 'local thorp = require("lib.thorp"); thorp.load_library("{}"); print(thorp.format("{{n}}", {{n=3}}))'
        self.assertEqual(self.call("luajit", "-e", program.format(BUILD / "runtime/libthorp.so"), libraries=""), "3\n")
        failure = self.call("luajit", "-e", program.format("./gone.so"), status=1)
        self.assertIn("could not be loaded:\n./gone.so", failure)

    def test_the_manuals_examples(self):
        self.thorp("bake", ROOT / "build-rules/example/content", "-o", "game.pack")
        self.bake_the_town_and_an_add_on()
        programs = [block for block in PAGES["lua"].blocks("lua") if "love." not in block.code]
        self.assertEqual(len(programs), 2)
        for program, printed in zip(programs, PAGES["lua"].blocks("text"), strict=True):
            self.assertEqual(self.call("luajit", self.write("game.lua", program.code)), printed.code)
