"""Calendars and conversations as people write them, for the reader and for the schema."""
import json

import jsonschema

from harness import ToolTest
from villages import GONE, changed

HARBOUR = {
    "months": [{"id": "thaw", "days": 28, "name": "Thaw"}, {"id": "été", "days": 30}, {"id": "frost", "days": 3}],
    "weekdays": [{"id": "oakday", "name": "Oakday"}, "2"],
    "phases": [{"id": "morning", "name": "Morning"}, "evening"],
    "weathers": [{"id": "sun", "weight": [1, 2, 2]}],
    "stats": [{"id": "coins"}, {"id": "eels"}, {"id": "trust", "perVillager": True}],
    "destinations": [{"id": "pier", "spawnpoints": ["end"]}],
    "conditions": [{"id": "fair", "name": "Fair day", "months": ["thaw", "été"], "weekdays": ["2"],
                    "any": [{"clock": "year", "atLeast": 2}, {"phases": ["evening"], "monthDays": [13]}]}],
    "schedules": [{"id": "work", "text": "Mending nets.", "villager": "maren", "destination": "pier",
                   "requires": [{"not": {"condition": "fair"}}]}],
    "villagers": ["jory", "tam", {"id": "maren", "choices": ["give", "ask"], "topics": ["nets", "rain"]}],
    "choices": [
        {"id": "give", "perVillager": True, "cooldown": 0, "costs": {"coins": 2, "eels": 1},
         "outcomes": ["nets", "rain"]},
        {"id": "ask", "choices": ["give", "back"]},
        {"id": "back", "then": "top"},
        {"id": "nets", "lines": [{"text": "Nets tear.", "requires": [{"at": ["pier"], "present": ["jory"]}]}]},
        {"id": "rain", "priority": 1,
         "effects": [{"stat": "trust", "add": 1, "requires": [{"timesMade": "give", "atMost": 3}]}]},
        {"id": "drift", "when": "dayEnd", "forEachVillager": True, "requires": [{"speakers": ["tam"]}]}],
    "opportunities": [{"id": "quarrel", "villager": "maren", "cast": ["jory", "tam"], "destinations": ["pier"],
                       "topics": ["nets"]}],
}
FAIR, GIVE, MAREN = "conditions.0.", "choices.0.", "villagers.2."

SAME = {
    "months by position, and repeats": {FAIR + "months": [2, "1", " thaw ", "e\u0301te\u0301"], FAIR + "weekdays": 2},
    "weights by month": {"weathers.0.weight": {"thaw": 1, "frost": None, "Default": "2", "_why": "dry"}},
    "loose words": {"choices.5.when": "Day End", "choices.2.then": "TOP", GIVE + "cooldown": "0",
                    GIVE + "perVillager": GONE, GIVE + "per_villager": "yes"},
    "sets in any order": {GIVE + "costs": {" eels": "1", "coins": 2.0, "trust": None},
                          GIVE + "outcomes": ["rain", "nets", "rain"], MAREN + "topics": ["rain", "nets"],
                          MAREN + "choices": ["give", "ask", "give"], "opportunities.0.cast": ["tam", "jory", "tam"]},
    "records in place of IDs": {"choices.1.choices": ["give", {"id": "back", "then": "top"}], "choices.2": GONE},
    "one for a list": {"schedules.0.requires": {"not": {"condition": "fair"}}, "opportunities.0.topics": "nets",
                       "choices.5.requires": {"speakers": "tam"}},
    "defaults written": {"choices.2.once": False, "choices.2.priority": 0, "choices.2.choices": [],
                         "choices.2.costs": {}, "choices.2.forEachVillager": False, "schedules.0.priority": 0,
                         "opportunities.0.choices": [], "choices.5.requires.0.months": []},
}
DIFFERENT = [{"months": HARBOUR["months"][::-1]}, {"weekdays": HARBOUR["weekdays"][::-1]},
             {"phases": HARBOUR["phases"][::-1]}, {MAREN + "choices": ["ask", "give"]},
             {"choices.1.choices": ["back", "give"]}, {GIVE + "cooldown": GONE}, {"choices.3.then": "end"}]
MISTAKES = [
    {"months.0.days": GONE}, {"months.0.days": 32}, {FAIR + "months": "may"}, {FAIR + "months": 4},
    {FAIR + "weekdays": "monday"}, {"weathers.0.weight": [1] * 12}, {"weathers.0.weight": {"dec": 1, "default": 1}},
    {FAIR + "any.0.clock": "week"}, {FAIR + "any.0.atLeast": GONE}, {FAIR + "any.0.months": 1},
    {FAIR + "any.1.atLeast": 1}, {FAIR + "any.1": {"any": []}}, {FAIR + "any.1": {}},
    {"schedules.0.requires.0.not": [{"condition": "fair"}]}, {"schedules.0.destination": GONE},
    {GIVE + "costs.coins": 0}, {GIVE + "costs": ["coins"]}, {GIVE + "cooldown": -1}, {"choices.5.when": "noon"},
    {"opportunities.0.topics": []},
]


class Harbour(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("clean/village.json", HARBOUR)

    def bake(self, folder, *options):
        self.thorp("bake", folder, "-o", "out.pack", *options)
        return (self.dir / "out.pack").read_bytes()

    def bake_changed(self, changes):
        self.write("other/village.json", changed(changes, HARBOUR))
        return self.bake("other")

    def validator(self, *folder):
        return jsonschema.Draft7Validator(json.loads(self.thorp("schema", *folder).stdout))

    def test_each_way_of_writing_it_gives_the_same_pack_and_passes_the_schemas(self):
        clean, validators = self.bake("clean"), [self.validator("clean"), self.validator()]
        for name, changes in {"clean": {}, **SAME}.items():
            with self.subTest(name):
                self.assertEqual(self.bake_changed(changes), clean)
                for validator in validators:
                    validator.validate(changed(changes, HARBOUR))

    def test_what_has_a_meaning_changes_the_pack(self):
        clean = self.bake("clean")
        for changes in DIFFERENT:
            with self.subTest(changes):
                self.assertNotEqual(self.bake_changed(changes), clean)

    def test_the_calendar_may_be_in_any_file(self):
        for name, value in HARBOUR.items():
            self.write(f"split/{name[::-1]}.json", {name: value})
        for threads in (1, 3):
            self.assertEqual(self.bake("split", "--threads", threads), self.bake("clean"))

    def test_the_reader_and_the_schema_refuse_the_same_mistakes(self):
        validator = self.validator("clean")
        for mistake in MISTAKES:
            with self.subTest(mistake):
                self.assertFalse(validator.is_valid(changed(mistake, HARBOUR)))
                self.write("faulty/village.json", changed(mistake, HARBOUR))
                errors = [entry for entry in self.check("faulty", status=1) if entry["severity"] == "error"]
                self.assertEqual(len(errors), 1, errors)

    def test_its_texts_can_be_translated(self):
        texts = {"months/thaw/name": "Thaw", "weekdays/oakday/name": "Oakday", "phases/morning/name": "Morning",
                 "conditions/fair/name": "Fair day", "schedules/work/text": "Mending nets.",
                 "choices/nets/lines[0]": "Nets tear."}
        entries = {text: f'msgctxt "{context}"\nmsgid "{text}"\n' for context, text in texts.items()}
        template = self.thorp("strings", "clean").stdout
        self.assertEqual([entry for entry in entries.values() if entry not in template], [])
        self.write("clean/locales/fr.po", "\n".join(f'{entry}msgstr "le {text}"\n' for text, entry in entries.items()))
        pack = self.bake("clean")
        self.assertEqual([text for text in entries if f"le {text}".encode() not in pack], [])

    def test_its_databases_have_constants(self):
        self.bake("clean", "--header", "ids.h")
        header = (self.dir / "ids.h").read_text("utf-8")
        for name in ["months_ID_thaw", "weekdays_ID_oakday", "phases_ID_evening", "conditions_ID_fair",
                     "schedules_ID_work", "phases_DB"]:
            self.assertIn(f"#define GAME_{name} ", header)
