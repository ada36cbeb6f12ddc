"""--header and --csharp, held against real compilers."""
import itertools
import re
import shutil
import subprocess
import unittest

from harness import ROOT, ToolTest

PIECES = ["a", "A", "1", "_", ".", "DOT", "LIT", "ID", "é", "U00DF", "ß"]
AWKWARD = ["class", "Equals", "GameIds", "choices", "choices_ID", "choices_DB", "*/ #error /*", "??/", "x\\", '"',
           "a b",
           "\u202e", "日本語", "🙂", "__LINE__", "." * 255, "." * 254 + ",", "x" * 255, "x" * 254, "LIT_" * 60, "HASH"]
IDS = sorted({"".join(parts) for n in (1, 2, 3) for parts in itertools.product(PIECES, repeat=n)} | set(AWKWARD))

PROGRAM = """#include "ids.h"
#include "ids.h"
#include <thorp.h>
int main(void) {
    switch (GAME_choices_DB) {
    case THORP_DB_CHOICES: return GAME_choices_ID_a_DOT_a == GAME_choices_ID_a_a;
    default: return 1;
    }
}
"""


class Ids(ToolTest):
    def bake(self, village):
        self.write("game/village.json", village)
        self.thorp("bake", "game", "-o", "game.pack", "--header", "ids.h", "--csharp", "Ids.cs")
        return (self.dir / "ids.h").read_text("utf-8"), (self.dir / "Ids.cs").read_text("utf-8")

    def constants(self, village):
        found = re.findall(r"^#define (\S+) UINT64_C\((\w+)\)", self.bake(village)[0], re.M)
        self.assertEqual(len(found), len(dict(found)))
        return dict(found)

    def bake_awkward(self):
        names = [name for name in AWKWARD if "/" not in name] + ["1", "1_ID", "a_STATE"]
        self.write("game/1/objects.json", {"objects": {name: {"states": names} for name in names}})
        self.write("game/1/matrix.json", {})
        fields = {"class": "int?", "a b": "int?", "1": "int?"}
        return self.bake({"choices": IDS, "behaviors": [{"id": name, "fields": fields} for name in names],
                          "databases": {"1": {"fields": fields}, "1_ID": {}, "GameIds": {}}, "1": ["1", "1_ID", "a"],
                          "1_ID": ["a"]})

    def run_tool(self, *words):
        done = subprocess.run(words, cwd=self.dir, capture_output=True, text=True, errors="replace", timeout=300)
        self.assertEqual((done.returncode, done.stdout + done.stderr), (0, ""))

    def test_names_as_the_manual_gives_them(self):
        self.write("game/well/objects.json", {"objects": {"pump": {"states": ["dry"]}}})
        self.write("game/well/matrix.json", {})
        names = self.constants({"villagers": ["lunch_lady", "exam.work", "long table", "Zoé", "DOT", "_x", "ß"],
                                "behaviors": [{"id": "give", "fields": {"count": "int"}}],
                                "databases": {"items": {"fields": {"cost": "int?"}}}, "items": ["pen"]})
        for name in ("villagers_ID_lunch_lady", "villagers_ID_exam_DOT_work", "villagers_ID_long_SPACE_table",
                     "villagers_ID_Zoe_ACUTE", "villagers_ID_LIT_DOT", "villagers_ID_UNDERSCORE_x",
                     "villagers_ID_U00DF",
                     "items_DB", "items_ID_pen", "items_FIELD_cost", "behaviors_ID_give_ARG_count", "scenarios_ID_well",
                     "scenarios_ID_well_OBJECT_pump", "scenarios_ID_well_OBJECT_pump_STATE_dry"):
            self.assertIn("GAME_" + name, names)

    def test_every_id_has_a_name_of_its_own_that_others_do_not_change(self):
        everything = self.constants({"choices": IDS})
        self.assertEqual(len({value for name, value in everything.items() if name.startswith("GAME_choices_ID_")}),
                         len(IDS))
        self.assertLessEqual(self.constants({"choices": IDS[::7]}).items(), everything.items())
        self.assertEqual([name for name in everything if not re.fullmatch(r"GAME(_[A-Za-z0-9]+)+", name)], [])

    def test_a_text_edit_changes_no_byte(self):
        self.assertEqual(self.bake({"villagers": [{"id": "smith", "name": "Smith"}]}),
                         self.bake({"villagers": [{"id": "smith", "text": "Busy."}], "project": {"version": "2"}}))

    def test_c_and_cpp_accept_the_header(self):
        self.bake_awkward()
        self.write("main.c", PROGRAM)
        for compiler, language, standard in (("cc", "c", "c11"), ("c++", "c++", "c++11")):
            with self.subTest(compiler):
                if not shutil.which(compiler):
                    self.skipTest(f"{compiler} is not installed")
                self.run_tool(compiler, "-x", language, f"-std={standard}", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                              "-I", ROOT / "runtime/include", "main.c", "-o", "main")
                self.run_tool(self.dir / "main")

    @unittest.skipUnless(shutil.which("mcs"), "Mono's compiler is not installed")
    def test_csharp_accepts_the_class(self):
        header, source = self.bake_awkward()
        self.assertEqual(re.findall(r"0x[0-9A-F]{16}", source), re.findall(r"0x[0-9A-F]{16}", header))
        self.write("Use.cs", "public class Use { public ulong[] ids = {GameIds.choices_ID.@class, GameIds._1_ID._1, "
                             "GameIds.scenarios_ID._1_OBJECT.a_SPACE_b_STATE.Equals}; }")
        self.run_tool("mcs", "-warnaserror", "-target:library", "Ids.cs", "Use.cs")
