"""What `thorp bake` writes, when, and what a build tool makes of it."""
import json
import os
import select
import shutil
import subprocess
import time
import unittest

from harness import SCHOOL, THORP, ToolTest

ICONS = {"databases": [{"id": "items", "fields": {"icon": "asset"}}], "items": [{"id": "pen", "icon": "art/pen.svg"}]}


class Outputs(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("c/a.json", {"villagers": [{"id": "baker", "name": "Ann"}]})

    def test_wrong_usage(self):
        for options in [[], ["-o", "x", "--format", "xml"], ["-o", "x", "--threads", "0"], ["-o", "x", "--header", "x"],
                        ["-o", "-", "--format", "json"]]:
            self.thorp("bake", "c", *options, status=2)
        self.thorp("check", "c", "-o", "x", status=2)

    def test_check_writes_nothing(self):
        self.assertIn("1 villager, 0 destinations", self.thorp("check", "c").stdout)
        self.assertEqual([path.name for path in self.dir.rglob("*")], ["c", "a.json"])

    def test_the_pack_is_the_same_on_any_threads_from_any_folder(self):
        shutil.copytree(SCHOOL, self.dir / "ailleurs é")
        self.thorp("bake", "ailleurs é", "-o", "one.pack", "--threads", "1")
        piped = subprocess.run([THORP, "bake", SCHOOL, "-o", "-", "--threads", "7"], capture_output=True, check=True)
        self.assertEqual((self.dir / "one.pack").read_bytes(), piped.stdout)

    def test_a_failed_bake_writes_nothing(self):
        self.write("out.pack", "old")
        self.write("c/b.json", "{")
        self.thorp("bake", "c", "-o", "out.pack", "--header", "ids.h", "--depfile", "out.d", status=1)
        self.assertEqual(sorted(os.listdir(self.dir)), ["c", "out.pack"])
        self.assertEqual((self.dir / "out.pack").read_text(), "old")

    def test_an_output_that_cannot_be_written_is_named(self):
        self.assertIn("nowhere/out.pack", self.thorp("bake", "c", "-o", "nowhere/out.pack", status=1).stderr)
        self.assertIn("directory", self.thorp("bake", "c", "-o", "c", status=1).stderr)

    def test_content_is_never_written_over(self):
        self.assertIn("part of the content", self.thorp("bake", "c", "-o", "c/../c/a.json", status=1).stderr)
        self.assertIn("baker", (self.dir / "c/a.json").read_text())

    def test_a_link_is_written_through(self):
        real = self.write("store/real.pack", "old")
        (self.dir / "out.pack").symlink_to(real)
        self.thorp("bake", "c", "-o", "out.pack")
        self.assertTrue((self.dir / "out.pack").is_symlink())
        self.thorp("dump", real)

    def test_headers_are_written_only_when_they_change(self):
        def bake():
            self.thorp("bake", "c", "-o", "out.pack", "--header", "ids.h", "--csharp", "Ids.cs")
            written = [name for name in ("out.pack", "ids.h", "Ids.cs") if os.path.getmtime(self.dir / name)]
            for name in written:
                os.utime(self.dir / name, (0, 0))
            return written

        self.assertEqual(bake(), ["out.pack", "ids.h", "Ids.cs"])
        self.write("c/a.json", {"villagers": [{"id": "baker", "name": "Anne"}]})
        self.assertEqual(bake(), ["out.pack"])
        self.write("c/a.json", {"villagers": ["miller"]})
        self.assertEqual(bake(), ["out.pack", "ids.h", "Ids.cs"])

    def test_assets_are_embedded_on_request(self):
        self.write("c/a.json", ICONS)
        self.write("c/art/pen.svg", "<svg>a pen</svg>")
        for options in [[], ["--embed-assets"]]:
            self.thorp("bake", "c", "-o", "out.pack", *options)
            self.assertEqual(b"a pen" in (self.dir / "out.pack").read_bytes(), bool(options))


class DepfileCases:
    """A subclass names a build tool, and writes its rules for baking `my content`."""

    def setUp(self):
        super().setUp()
        self.write("my content/a.json", {**ICONS, "project": {"exclude": "drafts"}})
        for name in ["art/pen.svg", "notes.txt", "drafts/x.json"]:
            self.write(f"my content/{name}", "text")
        self.write("my content/talks (old)/é #1: $5.json", {"villagers": ["baker"]})
        self.write_rules(f"'{THORP}' bake 'my content' -o out.pack --depfile out.d")
        self.assertTrue(self.bakes())

    def bakes(self):
        done = subprocess.run([self.tool], cwd=self.dir, capture_output=True, encoding="utf-8")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        time.sleep(0.02)  # file times advance in ticks
        return "Baked" in done.stdout

    def test_bakes_again_exactly_when_an_input_changes(self):
        content = self.dir / "my content"
        steps = [(False, lambda: None),
                 (False, lambda: self.write("my content/notes.txt", "more")),
                 (False, lambda: self.write("my content/drafts/y.json", "{")),
                 (True, lambda: self.write("my content/art/pen.svg", "redrawn")),
                 (True, lambda: self.write("my content/talks (old)/é #1: $5.json", {"villagers": ["miller"]})),
                 (True, lambda: self.write("my content/art/new.json", {"villagers": ["smith"]})),
                 (True, lambda: (content / "art/new.json").rename(content / "art/newer.json")),
                 (True, lambda: shutil.rmtree(content / "talks (old)"))]
        for number, (matters, change) in enumerate(steps):
            change()
            self.assertEqual([self.bakes(), self.bakes()], [matters, False], f"step {number}")

    def test_a_name_that_no_depfile_can_hold_is_harmless_and_never_stale(self):
        for name in ["a; touch made.json", "a\nb.json", "100%.json", "a=b.json"]:
            path = self.write(f"my content/{name}", {"villagers": ["smith"]})
            self.assertEqual([self.bakes(), self.bakes()], [True, True])
            path.unlink()
            self.assertEqual([self.bakes(), self.bakes()], [True, False])
        self.assertFalse((self.dir / "made.json").exists())


@unittest.skipUnless(shutil.which("make"), "needs make")
class Make(DepfileCases, ToolTest):
    tool = "make"

    def write_rules(self, command):
        self.write("Makefile", f"out.pack:\n\t{command}\n-include out.d\n")


@unittest.skipUnless(shutil.which("ninja"), "needs ninja")
class Ninja(DepfileCases, ToolTest):
    tool = "ninja"

    def write_rules(self, command):
        self.write("build.ninja", f"rule bake\n  command = {command}\n  depfile = out.d\nbuild out.pack: bake\n")


class Watch(ToolTest):
    def start(self, *options):
        self.watcher = subprocess.Popen([THORP, "bake", "c", "-o", "c/out.pack", "--watch", "--format", "json",
                                         *options], cwd=self.dir, stdout=subprocess.PIPE, bufsize=0)
        self.addCleanup(self.watcher.communicate)
        self.addCleanup(self.watcher.kill)

    def has_news(self, seconds):
        return bool(select.select([self.watcher.stdout], [], [], seconds)[0])

    def next_codes(self):
        """Each bake prints one array."""
        printed = b""
        while not printed.endswith(b"]\n"):
            self.assertTrue(self.has_news(60))
            printed += self.watcher.stdout.readline() or self.fail("the watcher stopped")
        return [entry["code"] for entry in json.loads(printed)]

    def assert_as_fresh(self):
        self.assertEqual(self.next_codes(), [])
        self.thorp("bake", "c", "-o", "fresh.pack")
        self.assertEqual((self.dir / "c/out.pack").read_bytes(), (self.dir / "fresh.pack").read_bytes())

    def test_follows_a_sheet(self):
        self.write("c/m.json", {"project": {"sheets": "*.csv"}})
        self.write("c/villagers.csv", "id\nada\n")
        self.start()
        self.assert_as_fresh()
        self.write("c/villagers.csv", "id\nada\n#REF!\n")
        self.assertEqual(self.next_codes(), ["ambiguous-cell"])
        self.write("c/villagers.csv", "id\nada\nbo\n")
        self.assert_as_fresh()
        self.write("c/m.json", {"stats": "coins"})
        self.assertEqual(self.next_codes(), ["unlisted-sheet"])

    def test_follows_edits_through_errors(self):
        self.write("c/m.json", {"villagers": [{"id": "baker", "isEnabledBy": "wave"}], **ICONS})
        self.write("c/n.json", {"choices": ["wave"], "project": {"exclude": "drafts"}})
        self.write("c/art/pen.svg", "<svg/>")
        self.write("c/log.txt", "")
        self.start()
        self.assert_as_fresh()
        self.write("c/drafts/a.json", "{")
        self.write("c/log.txt", "not an input")
        self.assertFalse(self.has_news(0.4))
        self.write("c/a.json", {"choices": ["bow"]})
        self.assert_as_fresh()
        good = (self.dir / "c/out.pack").read_bytes()
        self.write("c/n.json", {"choices": ["wane"], "project": {"exclude": "drafts"}})
        self.assertEqual(self.next_codes(), ["unknown-reference"])
        self.assertEqual((self.dir / "c/out.pack").read_bytes(), good)
        self.write("c/a.json", {"choices": ["wave"]})
        self.assert_as_fresh()
        (self.dir / "c").rename(self.dir / "away")
        self.assertEqual(self.next_codes(), ["unreadable-file"])
        (self.dir / "away").rename(self.dir / "c")
        self.assert_as_fresh()

    def test_a_deleted_output_is_made_again(self):
        self.write("c/m.json", {"villagers": ["baker"]})
        (self.dir / "made").mkdir()
        self.start("--header", "made/ids.h", "--depfile", "out.d")
        self.assert_as_fresh()
        for name in "c/out.pack", "made/ids.h", "out.d":
            (self.dir / name).unlink()
            self.assert_as_fresh()
            self.assertTrue((self.dir / name).exists())

        (self.dir / "made").rename(self.dir / "gone")
        self.assertEqual(self.next_codes(), [])
        self.assertFalse(self.has_news(0.4))
        (self.dir / "made").mkdir()
        self.assert_as_fresh()
        self.assertTrue((self.dir / "made/ids.h").exists())

    def test_needs_a_folder_to_begin_with(self):
        self.thorp("bake", "c", "-o", "out.pack", "--watch", status=1)
