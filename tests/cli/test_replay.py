"""Saving, loading and undo in thorp play; and thorp replay."""
import ctypes
import ctypes.util
import json
import shutil
import struct
import unittest

from harness import SCHOOL, ToolTest

TWO_DAYS = ["day 2026-08-13", "open front_row", "choose cheat.accept", "day", "set grades 19", "open bench"]


class WithSave(ToolTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(SCHOOL, self.dir / "school")
        self.before = self.play("school", [*TWO_DAYS, "save 'my game.save'", "state"], "--seed", "tour-7")[-1]

    def patch(self, old, new):
        files = [path for path in (self.dir / "school").glob("*.json") if old in path.read_text("utf-8")]
        self.assertTrue(files)
        for path in files:
            path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


class Loading(WithSave):
    def test_load_and_its_option_bring_the_game_back(self):
        loaded, state = self.play("school", ["load 'my game.save'", "state"])
        self.assertEqual((loaded["findings"], loaded["open"], state), ([], "bench", self.before))
        self.assertEqual(self.play("school", ["state"], "--load", "my game.save"), [self.before])
        self.thorp("play", "school", "--load", "my game.save", "--seed", "other", status=2)

    def test_findings_are_told(self):
        self.patch('"start": 10, "min": 0, "max": 20', '"start": 10, "min": 0, "max": 15')
        self.patch('"id": "cheat",', '"id": "crib", "formerIds": ["cheat"],')
        sentences = ['The stat "grades" has new limits: 19 became 15.',
                     '"cheat" in opportunities is now called "crib".']
        findings = self.play("school", ["load 'my game.save'"])[0]["findings"]
        self.assertEqual({finding["kind"] for finding in findings}, {"rules-changed", "renamed", "stat-clamped"})
        in_text = self.thorp("play", "school", "--load", "my game.save")
        in_json = self.thorp("play", "school", "--load", "my game.save", "--json")
        self.assertEqual(in_json.stdout, "")
        for sentence in sentences:
            self.assertIn(sentence, [finding["text"] for finding in findings])
            self.assertIn(sentence, in_text.stdout)
            self.assertIn(sentence, in_json.stderr)

    def assert_refused(self, name, cause):
        _, before, refusal, after = self.play("school", ["day", "state", f"load '{name}'", "state"])
        self.assertRegex(refusal["reason"], cause)
        self.assertEqual(after, before)
        self.assertRegex(self.thorp("play", "school", "--load", name, status=1).stderr, cause)
        self.assertRegex(self.thorp("replay", "school", name, status=1).stderr, cause)

    def test_a_bad_file_is_refused_with_its_cause(self):
        whole = (self.dir / "my game.save").read_bytes()
        self.write("cut.save", whole[:-20])
        self.write("bent.save", whole[:-20] + bytes([whole[-20] ^ 1]) + whole[-19:])
        self.write("notes.txt", "Not a save at all. " * 10)
        self.assert_refused("cut.save", "cut.save: .*(cut|short)")
        self.assert_refused("bent.save", "bent.save: .*damaged")
        self.assert_refused("notes.txt", "not a save")
        self.assert_refused("missing.save", "missing.save: No such file")

    def test_another_project_is_named(self):
        self.patch('"id": "school"', '"id": "farm"')
        self.assert_refused("my game.save", '"school".*"farm"')

    def test_a_chapter_that_is_gone_is_named(self):
        self.patch('"term"', '"autumn"')
        self.assert_refused("my game.save", 'chapter "term" is gone')

    def test_a_failed_save_is_refused(self):
        [refusal] = self.play("school", ["save nowhere/game.save"])
        self.assertIn("cannot save nowhere/game.save", refusal["reason"])

    def test_undo_goes_back_call_by_call_even_after_a_load(self):
        states = self.play("school", [line for command in TWO_DAYS for line in ("state", command)], "--seed", "tour-7")
        answers = self.play("school", ["undo", "state"] * len(TWO_DAYS) + ["undo"], "--load", "my game.save")
        self.assertEqual(answers[1::2], states[::2][::-1])
        self.assertEqual(answers[-1], {"event": "refused", "reason": "there is nothing to undo"})

    def test_dump_tells_a_save_from_a_pack(self):
        self.assertIn("tour-7", json.dumps(json.loads(self.thorp("dump", "my game.save").stdout)))


class Replay(WithSave):
    def test_a_save_agrees_with_its_journal_even_after_an_edit_of_text(self):
        self.patch("Any questions?", "Is all clear?")
        self.assertIn("2 days and 6 calls", self.thorp("replay", "school", "my game.save").stdout)

    def test_play_goes_on_from_an_earlier_day(self):
        self.thorp("replay", "school", "my game.save", "--to-day", 1, "-o", "morning.save")
        self.assertEqual(self.play("school", [*TWO_DAYS[1:], "state"], "--load", "morning.save")[-1], self.before)

    def test_a_day_that_never_was_writes_nothing(self):
        done = self.thorp("replay", "school", "my game.save", "--to-day", 3, "-o", "never.save", status=1)
        self.assertIn("ends at day 2", done.stderr)
        self.assertFalse((self.dir / "never.save").exists())

    def test_under_other_rules_only_what_was_played_under_them_counts(self):
        self.patch('"cooldown": 1', '"cooldown": 2')
        self.assertIn("other rules", self.thorp("replay", "school", "my game.save", status=1).stderr)
        self.play("school", ["day", "save later.save"], "--load", "my game.save")
        self.assertRegex(self.thorp("replay", "school", "later.save").stdout, r"(?s)1 day and 1 call.*Skipped 1 of 2")

    def pass_off(self, name, original):
        """Gives a pack another's rules hash, as if the runtime had a fault."""
        xxh3 = ctypes.CDLL(ctypes.util.find_library("xxhash")).XXH3_64bits
        xxh3.argtypes, xxh3.restype = (ctypes.c_char_p, ctypes.c_size_t), ctypes.c_uint64
        pack = bytearray((self.dir / name).read_bytes())
        pack[32:40] = (self.dir / original).read_bytes()[32:40]
        sealed = bytes(pack[24:48 + 24 * struct.unpack_from("<I", pack, 40)[0]])
        struct.pack_into("<Q", pack, 16, xxh3(sealed, len(sealed)) ^ struct.unpack_from("<Q", pack, 8)[0])
        self.write(name, bytes(pack))

    @unittest.skipUnless(ctypes.util.find_library("xxhash"), "needs xxHash as a shared library")
    def test_the_first_day_that_differs_is_named_and_earlier_ones_can_be_rescued(self):
        self.play("school", ["day", "day", "make fair.won", "day", "save long.save"], "--load", "my game.save")
        self.thorp("bake", "school", "-o", "old.pack")
        self.patch('"add": 4, "villager": "Zoé"', '"add": 5, "villager": "Zoé"')
        self.thorp("bake", "school", "-o", "new.pack")
        self.pass_off("new.pack", "old.pack")
        self.assertRegex(self.thorp("replay", "new.pack", "long.save", "-o", "no.save", status=1).stderr, "on day 4")
        self.assertFalse((self.dir / "no.save").exists())
        self.thorp("replay", "new.pack", "long.save", "--to-day", 3, "-o", "sound.save", status=1)
        self.assertIn("3 days", self.thorp("replay", "new.pack", "sound.save").stdout)
