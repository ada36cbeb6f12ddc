"""Grows the formats in a copy of the sources, as a later release would, and holds that build to the frozen files."""
import json
import os
import pathlib
import shutil
import subprocess
import tempfile

from harness import ROOT, ToolTest

FROZEN = ROOT / "tests/frozen/1.0"

APPENDED = {
    "runtime/format/databases.def": 'DATABASE(OMENS, "omens", 1_1)\n',
    "runtime/format/sections.def": """
SECTION(CHOICE_OMEN, CHOICES, OPTIONAL, OMENS, RULES_2) /* a column */
SECTION(OMEN_SIGNS, OMENS, START, SIGNS, RULES_2) /* a table */
SECTION(SIGN, SIGNS, ARRAY, uint32_t, RULES_2)
SECTION(SHORTCUT, CHOICES, NUMBER, NOTHING, DERIVED)
""",
}

DRAFTING = """
    uint32_t omens = model_count(pack->content, DB_OMENS);
    for (uint32_t i = 0; i < model_count(pack->content, DB_CHOICES); i++) {
        th_draft_optional(pack->draft, CHOICE_OMEN, omens ? 0 : NO_INDEX);
        th_draft_cell(pack->draft, SHORTCUT, i + 1);
    }
    th_draft_mark(pack->draft, OMEN_SIGNS, SIGN);
    for (uint32_t i = 0; i < omens; i++) {
        th_draft_row(pack->draft, SIGN, &i);
        th_draft_mark(pack->draft, OMEN_SIGNS, SIGN);
    }
"""

# What goes before a line that is there once.
INSERTED = {
    "runtime/format/pack.h": ("    EXTENT_COUNT\n", "N_SIGNS,\n"),
    "compiler/model/fields.c": ("    [DB_SYMBOLS] =", '[DB_OMENS] = {"Portents.", {.owner = "an omen"}},\n'),
    "compiler/emit/pack.c": ("    draft_talk(pack);\n", DRAFTING),
}


def build_grown_tool(folder):
    for name in ("build-rules", "compiler", "runtime"):
        shutil.copytree(ROOT / name, folder / name)
    shutil.copy(ROOT / "CMakeLists.txt", folder)
    for name, text in APPENDED.items():
        (folder / name).write_text((folder / name).read_text("utf-8") + text, "utf-8")
    for name, (anchor, text) in INSERTED.items():
        before, after = (folder / name).read_text("utf-8").split(anchor)
        (folder / name).write_text(before + text + anchor + after, "utf-8")
    options = ["-DCMAKE_BUILD_TYPE=None", f"-DCMAKE_C_COMPILER={os.environ['THORP_CC']}", "-DTHORP_BUILD_TESTS=OFF",
               "-DTHORP_INSTALL=OFF", "-DTHORP_WASM_CLANG="]
    for command in (["cmake", "-G", "Ninja", "-B", "build", *options], ["ninja", "-C", "build", "thorp"]):
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
    return folder / "build/thorp"


class Growth(ToolTest):
    """`self.thorp` is today's tool, and so stands for the older release."""

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.tool = build_grown_tool(pathlib.Path(scratch.name))

    def grown(self, *words):
        done = subprocess.run([self.tool, *map(str, words)], capture_output=True, encoding="utf-8", cwd=self.dir)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def test_it_opens_the_frozen_pack_and_replays_the_frozen_save(self):
        self.assertEqual(self.grown("dump", FROZEN / "game.pack"), self.thorp("dump", FROZEN / "game.pack").stdout)
        self.grown("replay", FROZEN / "game.pack", FROZEN / "game.save")

    def test_the_frozen_content_keeps_its_rules_hash_and_opens_in_the_older_release(self):
        self.grown("bake", FROZEN / "content", "-o", "grown.pack", "--embed-assets")
        self.thorp("bake", FROZEN / "content", "-o", "plain.pack", "--embed-assets")
        frozen, grown, plain = (json.loads(self.thorp("dump", pack).stdout)
                                for pack in (FROZEN / "game.pack", "grown.pack", "plain.pack"))
        self.assertGreater(grown["size"], plain["size"], "the derived table is missing")
        for key in ("rulesHash", "rulesVersion", "formatVersion"):
            self.assertEqual(grown[key], frozen[key], key)
        self.grown("replay", "grown.pack", FROZEN / "game.save")
        self.thorp("replay", "grown.pack", FROZEN / "game.save")

    def test_content_that_uses_the_growth_is_newer_to_the_older_release(self):
        shutil.copytree(FROZEN / "content", self.dir / "content")
        self.write("content/omens.json", {"omens": ["comet"]})
        self.grown("bake", "content", "-o", "omens.pack")
        omens = json.loads(self.grown("dump", "omens.pack"))["databases"]["omens"]
        self.assertEqual((omens["builtIn"], [record["id"] for record in omens["records"]]), (True, ["comet"]))
        self.assertIn("newer", self.thorp("dump", "omens.pack", status=1).stderr)

    def test_a_games_own_database_of_that_name_bakes_as_before(self):
        self.write("content/village.json", {"databases": [{"id": "omens"}], "omens": ["comet"]})
        self.grown("bake", "content", "-o", "grown.pack")
        self.thorp("bake", "content", "-o", "plain.pack")
        self.assertEqual(self.grown("dump", "grown.pack"), self.thorp("dump", "plain.pack").stdout)
