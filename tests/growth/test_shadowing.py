"""Names that came after the content's release, in a tool built with THORP_TEST_GROWTH.

That tool has the database `omens`, and on choices the fields `flourish` and `foretold`, which goes with `omens`.
"""
import json

from harness import ToolTest

OWN_OMENS = {"id": "omens", "fields": {"luck": "int"}}
OWN_FLOURISH = {"id": "choices", "fields": {"Flourish": "string?"}}


class Shadowing(ToolTest):
    def codes(self, release, status, **village):
        self.write("c/village.json", {"project": {"thorp": release}, **village})
        return [entry["code"] for entry in self.check("c", status=status) if entry["severity"] == "error"]

    def schema(self):
        return json.loads(self.thorp("schema", "c").stdout)

    def test_undeclared_names_work_in_any_content(self):
        for release in (None, "1.0", "1.1"):
            choice = {"id": "bow", "flourish": True, "foretold": True}
            self.assertEqual(self.codes(release, 0, omens=["crow"], choices=[choice]), [])
            self.assertEqual(self.codes(release, 1, choices=[{**choice, "flourish": "grand"}]), ["wrong-type"])

    def test_a_declared_field_shadows_only_in_earlier_content(self):
        choices = [{"id": "bow", "flourish": "grand"}]
        self.assertEqual(self.codes(None, 0, databases=[OWN_FLOURISH], choices=choices), [])
        self.assertNotIn("flourish", self.schema()["definitions"]["record3"]["properties"])
        self.assertEqual(self.codes("1.1", 1, databases=[OWN_FLOURISH]), ["reserved-name"])

    def test_a_field_of_the_first_release_is_never_shadowed(self):
        self.assertEqual(self.codes("1.0", 1, databases=[{"id": "choices", "fields": {"then": "int?"}}]),
                         ["reserved-name"])

    def test_a_declared_database_shadows_only_in_earlier_content(self):
        village = {"databases": [{**OWN_OMENS, "applies": "nextDay"}],
                   "OMENS": [{"id": "crow", "luck": -1, "weekdays": "mon"}]}
        self.assertEqual(self.codes("1.0", 0, **village), [])
        self.assertEqual(self.schema()["properties"]["omens"]["description"], "The game's own.")
        self.assertIn("conflicting-fields", self.codes("1.1", 1, **village))

    def test_the_games_own_database_is_the_type(self):
        databases = [OWN_OMENS, {"id": "villagers", "fields": {"sign": "omens"}}]
        for sign, status, codes in [("crow", 0, []), ("owl", 1, ["unknown-reference"])]:
            self.assertEqual(self.codes("1.0", status, databases=databases, omens=[{"id": "crow", "luck": 1}],
                                        villagers=[{"id": "ada", "sign": sign}]), codes)

    def test_shadowing_a_database_switches_off_its_fields(self):
        self.assertEqual(self.codes("1.0", 0, databases=[OWN_OMENS], choices=[{"id": "bow", "flourish": True}]), [])
        self.assertNotIn("foretold", self.schema()["definitions"]["record3"]["properties"])
        self.assertEqual(self.codes("1.0", 1, databases=[OWN_OMENS], choices=[{"id": "bow", "foretold": True}]),
                         ["unknown-field"])

    def test_a_note_that_names_a_later_database_stays_a_note(self):
        village = {"databases": [{"id": "villagers", "fields": {"notes": "omens"}}], "villagers": ["ada"]}
        self.assertEqual(self.codes("1.0", 0, **village), [])
        self.assertEqual(self.codes("1.1", 1, **village), ["missing-field"])
