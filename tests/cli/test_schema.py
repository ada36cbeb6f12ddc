"""`thorp schema`, held against the jsonschema validator."""
import json

import jsonschema

from harness import ROOT, ToolTest
from villages import CLEAN, GONE, SAME, TALK, changed

MISTAKES = [
    {"vilagers": []}, {"villagers": True}, {"villagers.0.id": GONE}, {"villagers.0.nmae": "Zoé"},
    {"project.thorp": "1.99"}, {"project.thorp": "one"}, {"project.thorp": 2},
    {"project.placement": "first"}, {"project.allow": "syntax"}, {"stats.0.max": 2**31}, {"stats.0.min": 1.5},
    {"stats.1.perVillager": "perhaps"}, {"weathers.0.weight": [1, 2]}, {"weathers.0.weight": {"winter": 1}},
    {"opportunityTypes.0": "fair"}, {"chapters.0.isEnabledBy": "yes"},
    {TALK + "coldown": 1}, {TALK + "cooldown": "soon"}, {TALK + "weight": 0},
    {TALK + "choices": GONE}, {TALK + "choices": []},
    {TALK + "spawnpoints": GONE}, {TALK + "weekdays": ["funday"]}, {TALK + "months": 13},
    {TALK + "disableCondition": "Some"}, {TALK + "requires.0.atLeast": GONE}, {TALK + "requires.0.clock": "day"},
    {"choices.0.lines.0.text": GONE}, {"choices.1.effects.0.add": GONE}, {"choices.1.effects.0.set": 1},
    {"choices.1.effects.0.add": [1, 2, 3]}, {"choices.1.effects.0.chance": 101},
    {"choices.1.effects.3.args.cuont": 1}, {"choices.1.effects.3.args.pet": GONE},
    {"pets.0.legCount": "four"}, {"pets.0.legCount": GONE}, {"pets.0.colour": "grey"},
]


class Schema(ToolTest):
    def validator(self, *folder):
        return jsonschema.Draft7Validator(json.loads(self.thorp("schema", *folder).stdout))

    def own_validator(self):
        self.write("clean/village.json", CLEAN)
        return self.validator("clean")

    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(self.own_validator().schema)

    def test_it_accepts_the_conformance_content(self):
        # The valleys are generated, and so large that jsonschema takes seconds over each.
        for folder in set(ROOT.glob("tests/conformance/*/content")) - set(ROOT.glob("tests/conformance/*-valley-*/*")):
            validator = self.validator(folder)
            for path in folder.rglob("*.json"):
                with self.subTest(path):
                    validator.validate(json.loads(path.read_text("utf-8")))

    def test_it_forgives_what_the_reader_does(self):
        validator = self.own_validator()
        for name, village in {"clean": CLEAN, **SAME}.items():
            with self.subTest(name):
                validator.validate(village)

    def test_it_rejects_mistakes_as_the_reader_does(self):
        validator = self.own_validator()
        for mistake in MISTAKES:
            with self.subTest(mistake):
                self.assertFalse(validator.is_valid(changed(mistake)))
                self.write("faulty/village.json", changed(mistake))
                errors = [entry for entry in self.check("faulty", status=1) if entry["severity"] == "error"]
                self.assertEqual(len(errors), 1, errors)

    def test_without_a_folder_it_lets_any_database_pass(self):
        validator = self.validator()
        self.assertTrue(validator.is_valid({"pets": [{"id": "cat", "legCount": 4}], "villagers": ["bo"]}))
        self.assertFalse(validator.is_valid({"villagers": [{"id": "bo", "nmae": "Bo"}]}))
