"""build-rules/bindings/generate.py, run on the project and on copies whose header has changed."""
import shutil
import subprocess
import sys

from harness import ROOT, ToolTest

sys.path.append(str(ROOT / "build-rules/bindings"))
import sentences  # noqa: E402
from header import Unreadable, read_header  # noqa: E402

COMMAND = "build-rules/bindings/generate.py"
HEADER = "runtime/include/thorp.h"
SOURCE = (ROOT / HEADER).read_text("utf-8")
TABLE = (ROOT / sentences.SOURCE).read_text("utf-8")
END = "#ifdef __cplusplus\n}"
KITES = """
#define THORP_MAX_KITES 12
enum thorp_kite_kind { THORP_KITE_BOX = 1 << 2, THORP_KITE_DELTA /* a <triangle> */ };
enum thorp_kite_flag { THORP_KITE_TORN = 1 };

typedef struct thorp_kite {
    uint32_t kind;
    thorp_id kite;
    uint32_t flags;
    /* whether it is in the air */
    uint32_t flying;
    uint32_t after; /* enum thorp_then */
} thorp_kite;

THORP_API thorp_result thorp_kite_list_rivals(const thorp_village *village, const thorp_kite *kite, uint32_t link,
                                              const thorp_id *winds, uint32_t wind_count, uint32_t *is_last,
                                              thorp_kite *out, uint32_t capacity, uint32_t *count);
"""


class Generator(ToolTest):
    def generate(self, root, *options, status=0):
        done = subprocess.run([sys.executable, "-B", ROOT / COMMAND, "--root", root, *options], capture_output=True,
                              encoding="utf-8")
        self.assertEqual(done.returncode, status, done.stderr)
        return done.stderr

    def copy_with(self, old, new):
        for folder in ("runtime/bindings", "runtime/wording", "runtime/web/player"):
            shutil.copytree(ROOT / folder, self.dir / folder)
        self.write(HEADER, SOURCE.replace(old, new))

    def assert_holds(self, file, *parts):
        text = " ".join((self.dir / "runtime/bindings" / file).read_text("utf-8").split())
        self.assertEqual([part for part in parts if part not in text], [])

    def test_the_committed_files_are_fresh(self):
        self.generate(ROOT, "--check")

    def test_a_stale_file_names_the_command_that_renews_it(self):
        self.copy_with("THORP_THEN_END = 0", "THORP_THEN_END = 0, THORP_THEN_LINGER = 99")
        self.assertIn(f"abi.js is stale: run {COMMAND}", self.generate(self.dir, "--check", status=1))
        self.assertNotIn("linger", (self.dir / "runtime/bindings/js/abi.js").read_text("utf-8"))
        self.generate(self.dir)
        self.generate(self.dir, "--check")
        self.assert_holds("csharp/Enums.cs", "Linger = 99,")

    def test_what_is_added_needs_no_other_edit(self):
        self.copy_with(END, KITES + END)
        self.generate(self.dir)
        self.assert_holds("csharp/Enums.cs",
                          "enum KiteKind { Box = 4, /// <summary>a &lt;triangle&gt;</summary> Delta = 5,",
                          "[Flags] public enum KiteFlags { None = 0, Torn = 1, }", "const int MaxKites = 12;")
        self.assert_holds("csharp/Records.cs", "readonly KiteKind Kind; public readonly Id KiteId;",
                          "bool Flying => flying != 0;", "readonly Then After;")
        self.assert_holds("csharp/Native.cs",
                          "thorp_kite_list_rivals( VillageHandle village, ref Kite kite, Link link, "
                          "Id[] winds, int windsCount, out int isLast, "
                          "[Out] Kite[] items, int capacity, out int count);")
        self.assert_holds("js/abi.js", 'kite: { size: 32, members: { kind: ["kite_kind", 0], kite: ["id", 8], '
                          'flags: ["kite_flag", 16], flying: ["bool", 20], after: ["then", 24], } }',
                          'kite_list_rivals: "pointer in:kite link array:id out:bool list:kite"')
        self.assert_holds("lua/thorp/abi.lua", "uint32_t flying; uint32_t after; } thorp_kite;",
                          'kite_list_rivals = "handle:village in:kite link array:id out:bool list:kite"')
        self.assert_holds("lua/thorp/types.lua", "---@field kite string? ---@field torn boolean")
        self.assert_holds("js/structs.d.ts", "interface Kite { kind: KiteKind; kite: string | null; torn: boolean;")

    def test_a_function_that_reads_a_reserved_member_is_bound_as_a_member(self):
        self.copy_with(END, f"THORP_API uint32_t thorp_step_is_late(const thorp_step *step);\n{END}")
        self.generate(self.dir)
        self.assert_holds("csharp/Records.cs", "bool IsLate => isLate != 0;")
        self.assert_holds("js/abi.js", 'won: ["bool", 48], isLate: ["bool", 52],')
        self.assertNotIn("is_late", (self.dir / "runtime/bindings/csharp/Native.cs").read_text("utf-8"))

    def test_what_cannot_be_bound_is_refused_by_name(self):
        for added, named in [
                ("typedef union thorp_either { int32_t a; } thorp_either;", "thorp_either"),
                ("typedef struct thorp_small { uint8_t tiny; } thorp_small;", "uint8_t tiny"),
                ("typedef struct thorp_row { uint32_t cells[3]; } thorp_row;", "cells"),
                ("typedef struct thorp_odd { uint32_t a; /* enum thorp_absent */ } thorp_odd;", "thorp_absent"),
                ("enum thorp_sum { THORP_SUM_TWO = 1 + 1 };", "THORP_SUM_TWO"),
                ("#define THORP_TWICE(a) (2 * (a))", "THORP_TWICE"),
                ("THORP_API thorp_result thorp_wait(thorp_date until);", "until"),
                ("THORP_API uint32_t thorp_line_mood(const thorp_line *line);", "thorp_line_mood"),
                ("thorp_result thorp_unexported(void);", "thorp_unexported")]:
            with self.subTest(added), self.assertRaisesRegex(Unreadable, f"^thorp.h: .*{named}"):
                read_header(SOURCE.replace(END, f"{added}\n{END}"))

    def test_a_reason_without_a_sentence_fails_the_command(self):
        self.copy_with("enum thorp_reason_kind {", "enum thorp_reason_kind { THORP_REASON_SHY = 99,")
        self.assertIn("THORP_REASON_SHY needs one row", self.generate(self.dir, status=1))

    def test_a_fault_in_the_sentences_is_named(self):
        api = read_header(SOURCE)
        for old, new, named in [
                ("FINDING(RESTORED,", "FINDING(RENAMED,", "THORP_FINDING_RENAMED needs one row, and has 2"),
                ("QUANTITY(DAY,", "PHRASE(today_is,", "THORP_QUANTITY_DAY needs one row, and has 0"),
                ("It stands at {spawnpoint}", "It stands at {spawnpiont}", "spawnpiont"),
                ("It stands at {spawnpoint}", "It stands at {spawnpoint", "has braces"),
                ("Its villager {item:villagers}", "{waiting}", "hold each other")]:
            with self.subTest(new), self.assertRaisesRegex(Unreadable, named):
                sentences.write(api, TABLE.replace(old, new))
