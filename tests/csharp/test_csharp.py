"""The C# binding, compiled with mcs and run with Mono against the shared library."""
import json
import os
import shutil
import subprocess

import layouts
from harness import BUILD, ROOT, SCHOOL, ToolTest
from manual import PAGES
from transcripts import TRANSCRIPTS, lines_of

BINDING = sorted((ROOT / "runtime/bindings/csharp").glob("*.cs"))
HERE = ROOT / "tests/csharp"
PRIZES = {
    "databases": {"prizes": {"fields": {"icon": "asset", "shiny": "bool", "tags": "string[]", "weight": "float"}}},
    "prizes": [{"id": "cup", "formerIds": ["trophy"], "icon": "cup.bin", "shiny": True, "tags": ["gold", "村"],
                "weight": 1.5}],
}
FRENCH = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "villagers/teacher/name"
msgid "Maths teacher"
msgstr "Professeur de mathématiques"
"""
ADD_ONS = {
    "kiln": {"databases": {"pots": {"fields": {"shape": "asset"}}}, "pots": [{"id": "jug", "shape": "pot.bin"}],
             "choices": [{"id": "fire", "effects": [{"stat": "coins", "add": 1}]}],
             "patches": {"villagers/jory": {"set": {"name": "Jory the potter"}}}},
    "fair": {"patches": {"villagers/jory": {"set": {"name": "Jory the juggler"}}}},
}


class MonoTest(ToolTest):
    def call(self, *words, stdin=""):
        done = subprocess.run(list(map(str, words)), input=stdin, cwd=self.dir, capture_output=True, encoding="utf-8",
                              env={**os.environ, "LD_LIBRARY_PATH": str(BUILD / "runtime"), "LC_ALL": "C.UTF-8"})
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])
        return done.stdout

    def compile(self, output, *words):
        self.call("mcs", "-langversion:7.2", "-warn:4", "-warnaserror", "-codepage:utf8", f"-out:{output}", *words)

    def compile_game(self, output, *sources):
        """As its own assembly, which sees only what is public."""
        self.compile("Thorp.Binding.dll", "-target:library", *BINDING)
        self.compile(output, "-reference:Thorp.Binding.dll", *sources)


class Play(MonoTest):
    def play_in_csharp(self, options, commands):
        output = self.call("mono", "Player.exe", "game.pack", *options, stdin="\n".join(commands) + "\n")
        return [json.loads(line) for line in lines_of(output)]

    def run_cases(self, name, *sources):
        self.compile_game("Cases.exe", HERE / name, HERE / "Checks.cs", *sources)
        written = (HERE / name).read_text("utf-8").count("public static void")
        self.assertEqual(self.call("mono", "Cases.exe").count("passed"), written)

    def test_transcripts_pass_and_saves_are_the_tools(self):
        self.compile_game("Player.exe", HERE / "Player.cs")
        for transcript in TRANSCRIPTS:
            self.thorp("bake", transcript.content, "-o", "game.pack")
            commands, half = transcript.commands, len(transcript.commands) // 2
            transcript.check(self.play_in_csharp(transcript.options, [*commands, "save mono.save"])[:-1])

            first = self.play("game.pack", [*commands[:half], "save half.save"], *transcript.options)[:-1]
            transcript.check(first + self.play_in_csharp(["--load", "half.save"], commands[half:]))

            self.play("game.pack", [*commands, "save tool.save"], *transcript.options)
            self.assertTrue((self.dir / "mono.save").read_bytes() == (self.dir / "tool.save").read_bytes())

    def test_the_cases(self):
        shutil.copytree(SCHOOL, self.dir / "content")
        self.write("content/prizes.json", PRIZES)
        self.write("content/cup.bin", b"\x00\x01\xff")
        self.write("content/locales/fr.po", FRENCH)
        self.thorp("bake", "content", "-o", "école.pack", "--embed-assets", "--csharp", "GameIds.cs")
        self.write("content/school.json", (SCHOOL / "school.json").read_text("utf-8").replace('"max": 20', '"max": 15'))
        self.thorp("bake", "content", "-o", "patched.pack")

        self.run_cases("Cases.cs", "GameIds.cs")

    def test_the_towns_cases(self):
        self.thorp("bake", HERE / "town", "-o", "town.pack")
        self.write("wide/wide.json", {"destinations": [{"id": "field", "spawnpoints": [f"s{i}" for i in range(100)]}]})
        self.thorp("bake", "wide", "-o", "wide.pack")
        self.run_cases("TownCases.cs")

    def bake_the_town_and_its_add_ons(self):
        self.thorp("bake", HERE / "town", "-o", "town.pack")
        self.write("kiln/pot.bin", b"clay")
        for name, content in ADD_ONS.items():
            project = {"id": name, "version": "0.3", "thorp": "1.1", "extends": ["town"]}
            self.write(f"{name}/{name}.json", {"project": project, **content})
            self.thorp("bake", name, "--base", "town.pack", "-o", f"{name}.pack")

    def test_the_add_ons_cases(self):
        self.bake_the_town_and_its_add_ons()
        self.thorp("link", "town.pack", "kiln.pack", "fair.pack", "-o", "linked.pack")
        self.run_cases("AddOnCases.cs")

    def test_the_manuals_examples(self):
        self.thorp("bake", ROOT / "build-rules/example/content", "-o", "game.pack", "--csharp", "GameIds.cs")
        self.bake_the_town_and_its_add_ons()
        blocks = [block for block in PAGES["csharp"].blocks("csharp", "text") if block.section != "Godot"]
        self.assertEqual([block.language for block in blocks], ["csharp", "text"] * 3)
        for program, printed in zip(blocks[::2], blocks[1::2]):
            self.compile_game("Game.exe", self.write("Game.cs", program.code), "GameIds.cs")
            self.assertEqual(self.call("mono", "Game.exe"), printed.code)


class Generated(MonoTest):
    def test_layouts_and_constants_are_the_c_compilers(self):
        self.call("cc", f"-I{ROOT}/runtime/include", self.write("layouts.c", layouts.c_program()), "-o", "layouts")
        self.compile("Layouts.exe", self.write("Layouts.cs", layouts.csharp_program()), *BINDING)
        expected = self.call("./layouts")
        self.assertIn("sizeof(thorp_step) 56\n", expected)
        self.assertEqual(self.call("mono", "Layouts.exe"), expected)

    def test_all_that_was_public_in_the_first_release_is_there(self):
        self.compile_game("Surface.exe", HERE / "Surface.cs")
        released = set((HERE / "surface-1.0.txt").read_text("utf-8").splitlines())
        self.assertEqual(released - set(self.call("mono", "Surface.exe").splitlines()), set())
