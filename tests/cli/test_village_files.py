"""Village files as people write them."""
import json

from harness import ToolTest
from villages import CLEAN, SAME, changed


class SamePack(ToolTest):
    def bake(self, folder, *options):
        self.thorp("bake", folder, "-o", "out.pack", *options)
        return (self.dir / "out.pack").read_bytes()

    def setUp(self):
        super().setUp()
        self.write("clean/village.json", CLEAN)
        self.clean = self.bake("clean")

    def test_each_way_of_writing_it(self):
        for name, village in SAME.items():
            with self.subTest(name):
                self.write("other/village.json", village)
                self.assertEqual(self.bake("other"), self.clean)

    def test_a_file_for_each_record_on_any_number_of_threads(self):
        for name, value in CLEAN.items():
            parts = [value] if name in ("project", "chapters") else reversed(value)
            for number, part in enumerate(parts):
                self.write(f"split/{number}/{name[::-1]}.json", {name: part})
        for threads in (1, 2, 7):
            self.assertEqual(self.bake("split", "--threads", threads), self.clean)

    def write_below_project(self, village, last):
        """Subfolders are read on the guess that they declare nothing."""
        self.write("deep/top.json", {key: village[key] for key in {"project", "databases", "behaviors"} - {last}})
        self.write("deep/z/last.json", {last: village[last]})
        for key in village.keys() - {"project", "databases", "behaviors"}:
            self.write(f"deep/a/{key}.json", {} if key == last else {key: village[key]})

    def test_declarations_in_the_last_subfolder(self):
        for last in ("project", "databases", "behaviors", "stats"):
            self.write_below_project(CLEAN, last)
            for threads in (1, 3):
                self.assertEqual(self.bake("deep", "--threads", threads), self.clean, last)

    def test_faults_in_subfolders_are_reported_once(self):
        for changes, status in (({"pets.0.enableCondition": "None"}, 0), ({"stats.0.min": "few"}, 1)):
            self.write("flat/village.json", changed(changes))
            expected = sorted(entry["message"] for entry in self.check("flat", status=status))
            self.assertTrue(expected)
            self.write_below_project(changed(changes), "choices")
            for threads in (1, 3):
                found = self.check("deep", "--threads", threads, status=status)
                self.assertEqual(sorted(entry["message"] for entry in found), expected)

    def test_files_whose_tokens_are_too_many_to_keep(self):
        for name, value in CLEAN.items():
            self.write(f"padded/{name}.json", {"_padding": [0] * 300_000, name: value})
        self.assertEqual(self.bake("padded"), self.clean)

    def test_declarations_are_found_however_their_keys_are_written(self):
        for key, written in [("project", "P R O J E C T"), ("databases", "Data_Bases"), ("behaviors", "BEHAVIORS"),
                             ("behaviors", "\\u0062ehaviors"), ("behaviors", "behavior\\u017f"),
                             ("behaviors", "behavior\u017f"), ("databases", "databa\\u017fes")]:
            with self.subTest(written):
                self.write("apart/a.json", {name: value for name, value in CLEAN.items() if name != key})
                self.write("apart/z.json", f'{{"{written}" /* here */ : {json.dumps(CLEAN[key])}}}')
                self.assertEqual(self.bake("apart"), self.clean)


class OwnNames(ToolTest):
    def test_they_shadow_allow_and_notes(self):
        self.write("game/a.json", {"databases": {"notes": {"fields": {"allow": "string", "comment": "string"}}},
                                   "notes": {"first": {"allow": "kept-allow", "comment": "kept-comment"}}})
        self.thorp("bake", "game", "-o", "game.pack", "--werror")
        dump = self.thorp("dump", "game.pack").stdout
        self.assertIn("kept-allow", dump)
        self.assertIn("kept-comment", dump)
