"""thorp dump of a pack and of a save."""
import json

from harness import ROOT, SCHOOL, ToolTest
from quay import QUAY


class Dump(ToolTest):
    def dump(self, content, *options):
        self.thorp("bake", content, "-o", "game.pack", *options)
        return json.loads(self.thorp("dump", "game.pack").stdout)

    def test_records_read_as_they_were_written(self):
        databases = self.dump(SCHOOL)["databases"]

        def record(database, name):
            return next(entry for entry in databases[database]["records"] if entry["id"] == name)

        self.assertEqual(record("weathers", "rain")["weight"], [2.5] * 12)
        self.assertEqual(record("spawnpoints", "oak")["destination"], "yard")
        self.assertEqual(record("villagers", "Zoé")["months"][0], "August")
        self.assertEqual(record("opportunities", "summons")["lines"][1], {"text": "The clock ticks."})
        self.assertEqual(record("choices", "lunch.seconds")["effects"][1],
                         {"behavior": "give", "args": {"recipe": "crème brûlée", "count": [1, 3]}, "chance": 75})
        self.assertEqual(databases["recipes"]["fields"], {"cost": "int", "teacher": "villagers"})
        self.assertEqual(record("recipes", "crème brûlée")["values"], {"cost": 4, "teacher": "lunch_lady"})
        self.assertEqual(record("scenarios", "volcano")["steps"]["vinegar/open+tray/chargé"]["messageType"], "gold")

    def rebuild(self, dump, folder):
        """Writes a dump as content again."""
        records = {name: database["records"] for name, database in dump["databases"].items()}
        for entries in records.values():
            for entry in entries:
                entry.pop("hash")
                entry.update(entry.pop("values", {}))
                if entry.get("then") == "end" and not entry.pop("writesEnd", False):
                    del entry["then"]
                if entry.pop("endsWithAny", False):
                    entry["any"] = [entry["requires"].pop()]
        del records["scenarios/symbols"]
        for scenario in records.pop("scenarios"):
            self.write(f"{folder}/{scenario['id']}/objects.json", {"objects": scenario["objects"]})
            self.write(f"{folder}/{scenario['id']}/matrix.json", {"steps": scenario["steps"]})
        points = records.pop("spawnpoints")
        homes = [point.pop("destination") for point in points]
        for destination in records["destinations"]:
            destination["spawnpoints"] = [point for point, home in zip(points, homes) if home == destination["id"]]
        own = [{"id": name, "fields": database["fields"], "applies": database["applies"]}
               for name, database in dump["databases"].items() if not database["builtIn"]]
        self.write(f"{folder}/village.json", {"project": dump["project"], "databases": own, **records})

    def test_a_dump_holds_enough_to_bake_the_same_pack(self):
        for content in sorted(ROOT.glob("tests/conformance/*/content")):
            with self.subTest(content.parent.name):
                self.rebuild(self.dump(content), content.parent.name)
                self.thorp("bake", content.parent.name, "-o", "again.pack")
                self.assertTrue((self.dir / "again.pack").read_bytes() == (self.dir / "game.pack").read_bytes())

    def test_time_and_talk_read_as_they_were_written(self):
        self.write("quay/village.json", QUAY)
        dump = self.dump("quay")
        for database in ("months", "stats", "conditions", "schedules", "villagers", "choices", "opportunities"):
            dumped = {entry["id"]: entry for entry in dump["databases"][database]["records"]}
            for name, written in QUAY[database].items():
                self.assertEqual({key: dumped[name].get(key) for key in written}, written)
        self.assertEqual(dump["databases"]["weathers"]["records"][0]["weight"], {"thaw": 2, "glow": 0.5})
        self.rebuild(dump, "again")
        self.thorp("bake", "again", "-o", "again.pack")
        self.assertTrue((self.dir / "again.pack").read_bytes() == (self.dir / "game.pack").read_bytes())

    def test_titles_and_the_fields_of_lines(self):
        self.write("inn/village.json", {"project": {"thorp": "1.1"}, "databases": [
            {"id": "recipes", "name": "Cookbook"}, {"id": "lines", "fields": {"mood": "string?"}}]})
        self.write("inn/locales/fr.po", 'msgctxt "databases/recipes/name"\nmsgid "Cookbook"\nmsgstr "Recettes"\n')
        dump = self.dump("inn")
        self.assertEqual([each["recipes"]["name"] for each in (dump["databases"], dump["translations"]["fr"])],
                         ["Cookbook", "Recettes"])
        self.assertEqual(dump["lineFields"], {"mood": "string?"})

    def test_a_database_of_the_games_own_may_bear_a_later_name(self):
        self.write("old/village.json", {"databases": [{"id": "months"}, {"id": "schedules"}],
                                        "months": ["may"], "schedules": ["bus"]})
        databases = self.dump("old")["databases"]
        for name in ("months", "schedules"):
            self.assertEqual(set(databases[name]["records"][0]), {"id", "hash", "startsEnabled"})

    def test_a_save_has_its_boards_and_conversations(self):
        self.write("quay/village.json", QUAY)
        self.play("quay", ["day 0001-02-31", "visit ann", "choose gift", "phase", "open steps", "choose ask",
                           "visit bo", "save game.save"])
        save = json.loads(self.thorp("dump", "game.save").stdout)
        self.assertEqual([save[key] for key in ("date", "month", "phase")], ["0001-02-31", "glow", "dusk"])
        dawn, dusk = save["history"]
        self.assertEqual((dawn["number"], dawn["month"], dawn["phase"], dusk["number"]), (1, "glow", "dawn", 1))
        self.assertEqual(dawn["schedules"], [{"villager": "ann", "schedule": "ann.work", "destination": "pier"}])
        self.assertEqual(dusk["destinations"][0]["slots"][0]["cast"], ["bo"])
        for fact in ({"kind": "month", "month": "thaw"}, {"kind": "openVisit", "villager": "bo"},
                     {"kind": "menu", "database": "spawnpoints", "place": "steps", "choice": "ask"},
                     {"kind": "madeWith", "choice": "gift", "villager": "ann", "count": 1},
                     {"kind": "said", "event": "line", "database": "opportunities", "item": "row", "value": 0}):
            self.assertTrue(any(fact.items() <= held.items() for held in save["snapshot"]), fact)
        calls = save["journal"][0]["calls"]
        self.assertEqual((calls[1], calls[3]["phase"]), ({"kind": "visit", "villager": "ann"}, "dusk"))

    def test_a_save_names_the_month_that_a_patch_took_away(self):
        for folder, months in (("old", ["thaw", "bloom"]), ("new", ["thaw"])):
            self.write(f"{folder}/village.json", {"project": {"thorp": "1.1"}, "choices": ["storm"],
                                                  "months": [{"id": month, "days": 3} for month in months]})
        self.play("old", ["day 0001-02-02", "make storm", "save old.save"])
        self.play("new", ["load old.save", "save new.save"])
        facts = json.loads(self.thorp("dump", "new.save").stdout)["snapshot"]
        self.assertIn({"kind": "lostMonth", "number": 1, "month": "bloom"}, facts)
        self.assertIn({"kind": "nextDate", "date": "0002-01-01"}, facts)

    def test_the_sample_has_its_assets_frames_and_translation(self):
        dump = self.dump(ROOT / "content", "--embed-assets")
        self.assertTrue(dump["assets"])
        for asset in dump["assets"]:
            self.assertEqual(asset["size"], (ROOT / "content" / asset["path"]).stat().st_size)
        for thing in dump["databases"]["scenarios"]["records"][0]["objects"].values():
            self.assertEqual(len(thing["frames"]), len(thing["states"]))
        source, french = (where["destinations"]["records"] for where in (dump["databases"], dump["translations"]["fr"]))
        self.assertEqual([entry["id"] for entry in source], [entry["id"] for entry in french])
        self.assertNotEqual([entry["name"] for entry in source], [entry["name"] for entry in french])

    def test_any_text_survives(self):
        text = "\"\\\t\n\x01\x7f\x85\u2028é😀</script>"
        self.write("odd/village.json", {"villagers": [{"id": "ann", "text": text}]})
        self.assertEqual(self.dump("odd")["databases"]["villagers"]["records"][0]["text"], text)

    def test_other_files_are_refused(self):
        self.dump(SCHOOL)
        self.write("cut.pack", (self.dir / "game.pack").read_bytes()[:-9])
        self.write("notes.txt", "Nothing of Thorp's. " * 10)
        for name in ("cut.pack", "notes.txt", "missing.pack"):
            done = self.thorp("dump", name, status=1)
            self.assertEqual(done.stdout, "")
            self.assertIn(name, done.stderr)
