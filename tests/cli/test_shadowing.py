"""A game's own names that a later release has since built in."""
import json

from harness import ToolTest

LATER_DATABASES = ["months", "weekdays", "phases", "conditions", "schedules"]
LATER_FIELDS = {
    "choices": ["choices", "outcomes", "costs", "once", "cooldown", "perVillager", "when", "priority",
                "forEachVillager", "phases"],
    "villagers": ["choices", "topics", "phases"],
    "opportunities": ["topics", "cast", "phases"],
    "destinations": ["phases"],
    "pets": ["phases"],
}
VILLAGE = {
    "choices": {"id": "bow"},
    "villagers": {"id": "ada"},
    "opportunities": {"id": "talk", "spawnpoints": "door", "choices": "bow"},
    "destinations": {"id": "mill", "spawnpoints": "door"},
}
OWN_PHASES = {"id": "phases", "fields": {"luck": "int"}}


class Shadowing(ToolTest):
    def codes(self, release, status, **village):
        self.write("c/village.json", {"project": {"thorp": release}, **village})
        return [entry["code"] for entry in self.check("c", status=status) if entry["severity"] == "error"]

    def schema(self):
        return json.loads(self.thorp("schema", "c").stdout)

    def choice_fields(self):
        return self.schema()["definitions"]["record3"]["properties"]

    def test_undeclared_names_work_in_any_content(self):
        for release in (None, "1.0", "1.1"):
            choice = {"id": "bow", "once": True, "phases": "dawn"}
            self.assertEqual(self.codes(release, 0, phases=["dawn"], choices=[choice]), [])
            self.assertEqual(self.codes(release, 1, phases=["dawn"], choices=[{**choice, "once": "grand"}]),
                             ["wrong-type"])

    def test_each_declared_field_shadows_only_in_earlier_content(self):
        for database, fields in LATER_FIELDS.items():
            with self.subTest(database):
                databases = [{"id": database, "fields": dict.fromkeys(fields, "string")}]
                record = {**VILLAGE.get(database, {"id": "cat"}), **{field: f"own {field}" for field in fields}}
                self.assertEqual(self.codes(None, 0, **{**VILLAGE, "databases": databases, database: record}), [])
                dump = self.thorp("dump", "c").stdout
                self.assertEqual([field for field in fields if f"own {field}" not in dump], [])
                self.assertEqual(self.codes("1.1", 1, databases=databases), ["reserved-name"] * len(fields))

    def test_a_field_shadows_in_any_spelling(self):
        databases = [{"id": "choices", "fields": {"Per_Villager": "string?"}}]
        self.assertEqual(self.codes(None, 0, databases=databases, choices=[{"id": "bow", "perVillager": "grand"}]), [])
        self.assertNotIn("perVillager", self.choice_fields())

    def test_a_field_of_the_first_release_is_never_shadowed(self):
        self.assertEqual(self.codes("1.0", 1, databases=[{"id": "choices", "fields": {"then": "int?"}}]),
                         ["reserved-name"])

    def test_each_declared_database_shadows_only_in_earlier_content(self):
        for name in LATER_DATABASES:
            with self.subTest(name):
                village = {"databases": [{"id": name, "fields": {"luck": "int"}, "applies": "nextDay"}],
                           name.upper(): [{"id": "crow", "luck": -1, "weekdays": "mon", "months": ["dec", 11]}]}
                self.assertEqual(self.codes("1.0", 0, **village), [])
                self.assertEqual(self.schema()["properties"][name]["description"], "The game's own.")
                self.assertIn("conflicting-fields", self.codes("1.1", 1, **village))

    def test_the_games_own_database_is_the_type(self):
        databases = [OWN_PHASES, {"id": "villagers", "fields": {"sign": "phases"}}]
        for sign, status, codes in [("crow", 0, []), ("owl", 1, ["unknown-reference"])]:
            self.assertEqual(self.codes("1.0", status, databases=databases, phases=[{"id": "crow", "luck": 1}],
                                        villagers=[{"id": "ada", "sign": sign}]), codes)

    def test_shadowing_a_database_switches_off_its_fields(self):
        self.assertEqual(self.codes("1.0", 0, databases=[OWN_PHASES], choices=[{"id": "bow", "once": True}]), [])
        self.assertNotIn("phases", self.choice_fields())
        for fields in [{"phases": "dawn"}, {"requires": {"phases": "dawn"}}, {"requires": {"condition": "fair"}}]:
            self.assertEqual(self.codes("1.0", 1, databases=[OWN_PHASES, "conditions"],
                                        choices=[{"id": "bow", **fields}]), ["unknown-field"])

    def test_a_note_that_names_a_later_database_stays_a_note(self):
        village = {"databases": [{"id": "villagers", "fields": {"notes": "phases"}}], "villagers": ["ada"]}
        self.assertEqual(self.codes("1.0", 0, **village), [])
        self.assertEqual(self.codes("1.1", 1, **village), ["missing-field"])

    def test_an_asset_with_a_later_databases_key_stays_an_asset(self):
        self.write("c/names.json", {"months": ["Thaw"], "conditions": 3})
        village = {"databases": [{"id": "villagers", "fields": {"diary": "asset"}}],
                   "villagers": [{"id": "ada", "diary": "names.json", "months": "dec"}]}
        self.assertEqual(self.codes("1.0", 0, **village), [])
        self.assertIn("missing-field", self.codes("1.1", 1, **village))
