"""The C# binding, compiled with mcs and run with Mono against the shared library."""
import json
import os
import re
import shutil
import subprocess

from harness import BUILD, ROOT, SCHOOL, ToolTest
from header_facts import facts_of
from transcripts import TRANSCRIPTS, lines_of

BINDING = sorted((ROOT / "runtime/bindings/csharp").glob("*.cs"))
HERE = ROOT / "tests/csharp"
HEADER = (ROOT / "runtime/include/thorp.h").read_text()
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

        self.compile_game("Cases.exe", HERE / "Cases.cs", "GameIds.cs")
        written = (HERE / "Cases.cs").read_text("utf-8").count("public static void")
        self.assertEqual(self.call("mono", "Cases.exe").count("passed"), written)

    def test_the_manuals_example(self):
        page = (ROOT / "docs/csharp.md").read_text("utf-8")
        self.write("Game.cs", re.search(r"```csharp\n(.*?)```", page, re.S)[1])
        self.thorp("bake", ROOT / "build-rules/example/content", "-o", "game.pack", "--csharp", "GameIds.cs")
        self.compile_game("Game.exe", "Game.cs", "GameIds.cs")
        self.assertEqual(self.call("mono", "Game.exe"), re.search(r"```text\n(.*?)```", page, re.S)[1])


class Drift(MonoTest):
    def setUp(self):
        super().setUp()
        self.compile("Mirror.exe", HERE / "Mirror.cs", *BINDING)
        printed = self.call("mono", "Mirror.exe")
        self.believed = set(re.sub(r"(?m)^(constant \w+ )0+(?=\w)", r"\1", printed).splitlines())

    def test_functions_constants_and_layouts_are_the_headers(self):
        self.assertEqual(self.believed, facts_of(HEADER, self.dir))

    def test_each_kind_of_drift_would_show(self):
        for old, new, shown in [
                ("THORP_THEN_STAY = 2", "THORP_THEN_STAY = 3", "THORP_THEN_STAY"),
                ("THORP_THEN_STAY = 2", "THORP_THEN_STAY = 2, THORP_THEN_NEW = 3", "THORP_THEN_NEW"),
                ("    int32_t month; ", "    int64_t month; ", "thorp_date.month"),
                ("    uint32_t width;\n    uint32_t height;", "    uint32_t height;\n    uint32_t width;", ".width"),
                ("thorp_village *village, uint32_t day);", "thorp_village *village, uint64_t day);", "_rewind"),
                ("#ifdef __cplusplus\n}", "THORP_API void thorp_new(void);\n#ifdef __cplusplus\n}", "thorp_new")]:
            self.assertIn(shown, " ".join(facts_of(HEADER.replace(old, new), self.dir) - self.believed))

    def test_every_function_is_offered(self):
        used = "".join(path.read_text("utf-8") for path in BINDING if path.name != "Native.cs")
        declared = {fact.split()[1].partition("(")[0] for fact in self.believed if fact.startswith("function")}
        self.assertEqual(set(re.findall(r"Native\.(thorp_\w+)", used)), declared)
