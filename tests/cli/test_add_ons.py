"""Add-ons, as a modder with only the game's pack makes them."""
import json
import shutil
import subprocess

import jsonschema

from harness import ROOT, THORP, ToolTest

GAME = {
    "project": {"id": "harbour", "name": "Harbour", "thorp": "1.1", "locale": "en"},
    "databases": {"villagers": {"fields": {"face": "asset?", "motto": "text?", "friends": "villagers[]"}},
                  "boats": {"fields": {"length": "int", "tags": "string[]", "songs": "text[]"}}},
    "placeholders": [{"id": "player"}, {"id": "mood", "values": ["glad", "sad"]}],
    "phases": ["morning", "evening"],
    "chapters": ["one"],
    "weathers": ["sun"],
    "stats": [{"id": "coins", "start": 5, "max": 10}, {"id": "trust", "perVillager": True}],
    "behaviors": [{"id": "give", "fields": {"what": "text", "count": "int?"}}],
    "boats": [{"id": "gull", "length": 4, "songs": ["Heave."]}],
    "villagers": [{"id": "ada", "name": "Ada", "face": "art/ada.txt", "motto": "Onward."}, "bo"],
    "destinations": [{"id": "pier", "spawnpoints": ["quay", "crane"]}],
    "choices": ["key"],
    "opportunities": [
        {"id": "shop", "villager": "ada", "destinations": ["pier"], "text": "Fish?",
         "lines": ["Well.", {"speaker": "ada", "text": "Well."}, "Well."],
         "choices": [{"id": "buy", "text": "Yes.", "then": "end", "effects": [{"stat": "trust", "add": 1}]},
                     {"id": "leave", "text": "No.", "effects": [{"behavior": "give", "args": {"what": "A nod."}}]}]},
        {"id": "dead", "spawnpoints": "crane", "text": "Closed.", "startsEnabled": False},
    ],
}
PROJECT = {"id": "mod", "extends": ["harbour"]}


def patched(target, **steps):
    return {"patches": {target: steps}}


# The add-on's content, the code of its one error, what that points at, and words from it.
FAULTS = [
    (patched("opportunities/shpo", set={"weight": 2}), "unknown-reference", '"opportunities/shpo"', 'mean "shop"'),
    (patched("oportunities/shop"), "unknown-database", '"oportunities/shop"', 'mean "opportunities"'),
    (patched("shop"), "bad-patch", '"shop"', "database/id"),
    (patched("opportunities/shop", sett={}), "unknown-field", '"sett"', 'mean "set"'),
    (patched("opportunities/shop", set={"wieght": 2}), "unknown-field", '"wieght"', 'mean "weight"'),
    (patched("opportunities/shop", set={"weight": "x"}), "wrong-type", '"x"', ""),
    (patched("opportunities/shop", set={"villager": "adda"}), "unknown-reference", '"adda"', 'mean "ada"'),
    (patched("opportunities/shop", set={"id": "store"}), "bad-patch", '"id"', "cannot be patched"),
    (patched("opportunities/shop", append={"formerIds": ["x"]}), "bad-patch", '"formerIds"', "cannot be patched"),
    (patched("stats/coins", set={"perVillager": True}), "bad-patch", '"perVillager"', "cannot be patched"),
    (patched("behaviors/give", set={"fields": {}}), "bad-patch", '"fields"', "cannot be patched"),
    (patched("opportunities/shop", set={"destinations": []}), "bad-patch", '"destinations"', "only be appended"),
    (patched("destinations/pier", remove={"spawnpoints": "quay"}), "bad-patch", '"spawnpoints"', "only be appended"),
    (patched("opportunities/shop", remove={"lines": ["Well."]}), "bad-patch", '"lines"', "lists of IDs"),
    (patched("boats/gull", remove={"tags": ["x"]}), "bad-patch", '"tags"', "lists of IDs"),
    (patched("opportunities/shop", append={"weight": 1}), "bad-patch", '"weight"', "only lists"),
    (patched("opportunities/shop", remove={"choices": [{"id": "buy"}]}), "wrong-type", "{", "IDs"),
    (patched("boats/gull", set={"length": None}), "missing-field", '"length"', "no default"),
    (patched("choices/buy", append={"choices": ["key"]}), "conflicting-fields", '"choices"', '"then": null'),
    (patched("choices/key", set={"forEachVillager": True}), "conflicting-fields", '"forEachVillager"', '"when"'),
    (patched("opportunities/shop", append={"cast": ["ada"]}), "bad-value", '"cast"', "lists the others"),
    (patched("opportunities/shop", set={"spawnpoints": None}), "missing-field", '"spawnpoints"', "no spawnpoint"),
    (patched("opportunities/shop", set={"choices": None, "text": None, "lines": None}), "missing-field", '"choices"',
     ""),
    (patched("stats/coins", set={"max": 3}), "bad-value", '"max"', 'above "max"'),
    (patched("weathers/sun", set={"weight": 0}), "month-without-weather", '"weathers/sun"', ""),
    (patched("opportunities/shop", set={"villager": None}), "no-speaker", '"opportunities/shop"', '"choices/buy"'),
    (patched("choices/key", append={"effects": [{"stat": "trust", "add": 1}]}), "no-speaker", '"trust"', ""),
    (patched("choices/key", append={"outcomes": ["key"]}), "circular-outcomes", '"key"', ""),
    (patched("phases/morning", set={"name": "Dawn"}), "bad-patch", '"phases/morning"', "cannot change"),
    ({"villagers": ["cy"], **patched("villagers/cy")}, "bad-patch", '"villagers/cy"', "add-on's own"),
    ({"patches": {"villagers/bo": {}, "Villagers/bo": {}}}, "duplicate-key", '"Villagers/bo"', "twice"),
    ({"phases": ["night"]}, "bad-patch", '"phases"', "cannot change"),
    ({"months": [{"id": "thaw", "days": 3}]}, "bad-patch", '"months"', "cannot change"),
    ({"villagers": ["ada"]}, "duplicate-id", '"ada"', '"patches"'),
    ({"villagers": [{"id": "cy", "formerIds": ["bo"]}]}, "bad-former-id", '"bo"', "still in use"),
    ({"boats": [{"id": "tern"}]}, "missing-field", '"tern"', '"length"'),
    ({"databases": {"boats": {"fields": {"crew": "int"}}}}, "bad-value", '"crew"', "optional"),
    ({"databases": {"boats": {"fields": {"length": "int?"}}}}, "duplicate-key", '"length"', "has declared"),
    ({"villagers": [{"id": "cy", "face": "art/no.txt"}]}, "missing-asset", '"art/no.txt"', ""),
    ({"opportunities": [{"id": "sign", "spawnpoints": "quay", "choices": ["buy"]}]}, "no-speaker", '"buy"', ""),
    ({"project": PROJECT | {"placement": "storyFirst"}}, "bad-value", '"storyFirst"', "placement"),
    ({"project": {"id": "mod", "extends": ["harbor"]}}, "missing-base", '"harbor"', 'mean "harbour"'),
    ({"project": {"id": "mod"}}, "not-extended", '"project"', '"extends": ["harbour"]'),
    ({"project": {"extends": "harbour"}}, "missing-field", '"project"', '"id"'),
    ({"project": {"id": "harbour", "extends": "harbour"}}, "duplicate-id", '"project"', "game.pack"),
]


def po(*entries):
    return "".join(f'msgctxt "{context}"\nmsgid "{source}"\nmsgstr "{text}"\n\n' for context, source, text in entries)


class AddOnTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("game/art/ada.txt", "a face")
        self.write("game/locales/fr.po",
                   po(("villagers/ada/name", "Ada", "Adèle"), ("choices/buy/text", "Yes.", "Oui.")))
        self.bake_game(GAME)

    def bake_game(self, content, *options):
        self.write("game/village.json", content)
        self.thorp("bake", "game", "-o", "game.pack", *options)

    def bake(self, name, content, *others, options=()):
        """Bakes an add-on that extends the game and the others."""
        self.write(f"{name}/mod.json", {"project": {"id": name, "extends": ["harbour", *others]}, **content})
        bases = [word for base in ("game", *others) for word in ("--base", f"{base}.pack")]
        return self.thorp("bake", name, *bases, "-o", f"{name}.pack", *options)

    def findings(self, content, *options, status=0):
        self.write("mod/mod.json", {"project": PROJECT, **content})
        return self.check("mod", "--base", "game.pack", *options, status=status)

    def linked(self, *add_ons):
        self.thorp("link", "game.pack", *(f"{name}.pack" for name in add_ons), "-o", "all.pack")
        return json.loads(self.thorp("dump", "all.pack").stdout)

    def record(self, dump, database, name):
        return next(item for item in dump["databases"][database]["records"] if item["id"] == name)


class Findings(AddOnTest):
    def test_each_fault_is_one_error_at_its_place(self):
        for content, code, pointed_at, words in FAULTS:
            with self.subTest(json.dumps(content)):
                (entry,) = [entry for entry in self.findings(content, status=1) if entry["severity"] == "error"]
                self.assertEqual((entry["code"], entry["file"]), (code, "mod/mod.json"), entry)
                line = (self.dir / entry["file"]).read_text("utf-8").split("\n")[entry["line"] - 1]
                self.assertTrue(line[entry["column"] - 1:].startswith(pointed_at), (line, entry))
                self.assertIn(words, json.dumps(entry).replace('\\"', '"'))

    def test_the_games_own_warnings_are_not_shown(self):
        self.assertEqual([entry["code"] for entry in self.check("game")], ["never-enabled"])
        self.assertEqual(self.findings(patched("opportunities/dead", set={"text": "Still dead."}), "--werror"), [])

    def test_a_warning_that_a_patch_causes_is_shown_there_and_can_be_allowed(self):
        (entry,) = self.findings(patched("choices/buy", set={"startsEnabled": False}))
        self.assertEqual((entry["code"], entry["file"]), ("never-enabled", "mod/mod.json"))
        self.assertIn('"choices/buy" of game.pack', entry["notes"][-1]["message"])
        self.assertEqual(self.findings(patched("choices/buy", set={"startsEnabled": False}, allow="never-enabled")), [])

    def test_the_games_placeholders_are_known(self):
        (entry,) = self.findings({"villagers": [{"id": "cy", "text": "{playr}, {mood, select, glad {hi} other {oh}}"}]})
        self.assertEqual((entry["code"], entry["suggestion"]), ("unknown-placeholder", 'did you mean "player"?'))

    def test_a_choice_that_is_left_unlisted_stays_valid_for_later_add_ons(self):
        self.bake("dlc", patched("opportunities/shop", remove={"choices": ["buy"]}))
        self.bake("mod", patched("choices/buy", append={"effects": [{"stat": "trust", "add": 2}]}), "dlc")
        self.assertEqual(len(self.record(self.linked("dlc", "mod"), "choices", "buy")["effects"]), 2)

    def test_only_what_is_extended_is_in_reach(self):
        self.bake("dlc", {"villagers": ["cy"], **patched("destinations/pier", append={"spawnpoints": ["kiln"]})})
        (entry,) = self.findings(patched("villagers/cy", set={"name": "Cy"}), "--base", "dlc.pack", status=1)
        self.assertEqual(entry["code"], "not-extended")
        self.findings({"opportunities": [{"id": "sign", "destinations": "pier", "text": "Hi."}]})
        self.thorp("bake", "mod", "--base", "game.pack", "--base", "dlc.pack", "-o", "mod.pack")
        self.assertEqual(self.record(self.linked("mod"), "opportunities", "sign")["spawnpoints"], ["crane", "quay"])

    def test_without_a_base_there_is_one_error(self):
        self.write("mod/mod.json", {"project": PROJECT, "boats": ["tern"], **patched("villagers/ada")})
        self.assertEqual([entry["code"] for entry in self.check("mod", status=1)], ["missing-base"])
        self.write("mod/mod.json", patched("villagers/ada"))
        self.assertEqual([entry["code"] for entry in self.check("mod", status=1)], ["bad-patch"])

    def test_a_base_that_is_no_use(self):
        self.bake("dlc", {})
        self.bake("extra", {}, "dlc")
        self.write("nameless/a.json", {"villagers": ["ada"]})
        self.thorp("bake", "nameless", "-o", "nameless.pack")
        self.write("mod/mod.json", {"project": PROJECT})
        for bases, words in [(["none.pack"], "cannot open"), (["game"], "cannot open"), (["dlc.pack"], "add-on's pack"),
                             (["game.pack", "game.pack"], "only the first"), (["nameless.pack"], "no project ID"),
                             (["game.pack", "extra.pack"], "dlc")]:
            (entry,) = self.check("mod", *(f"--base={base}" for base in bases), status=1)
            self.assertEqual(entry["code"], "bad-base")
            self.assertIn(words, entry["message"])

    def test_a_small_base_that_would_unpack_to_too_much(self):
        """Its pack holds the list once, for all the lines."""
        choices = [f"c{i}" for i in range(1100)]
        lines = [{"text": "Well.", "requires": {"made": choices, "atLeast": 1}}] * 1000
        self.write("vast/a.json", json.dumps({"project": {"id": "harbour"},
                                              "choices": [*choices, {"id": "talk", "lines": lines}]}))
        self.thorp("bake", "vast", "-o", "vast.pack")
        self.write("mod/mod.json", {"project": PROJECT})
        (entry,) = self.check("mod", "--base=vast.pack", status=1)
        self.assertEqual(entry["code"], "bad-base")
        self.assertIn("counting each at every use", entry["message"])


class Packs(AddOnTest):
    def test_own_fields_and_databases(self):
        self.bake("mod", {
            "databases": {"boats": {"fields": {"crew": "anchors?"}}, "anchors": {}}, "anchors": ["iron"],
            "villagers": [{"id": "cy", "face": "art/ada.txt", "text": "Hi, {player}."}],
            "patches": {"boats/gull": {"set": {"crew": "iron", "length": 5}, "append": {"songs": ["Ho."]}},
                        "villagers/ada": {"set": {"motto": None}, "append": {"friends": ["cy", "bo"]}},
                        "destinations/pier": {"append": {"spawnpoints": ["quay", "kiln"]}}}})
        dump = self.linked("mod")
        self.assertEqual(self.record(dump, "boats", "gull")["values"],
                         {"crew": "iron", "length": 5, "songs": ["Heave.", "Ho."], "tags": []})
        self.assertEqual(self.record(dump, "villagers", "ada")["values"],
                         {"face": "art/ada.txt", "friends": ["cy", "bo"], "motto": None})
        self.assertEqual(self.record(dump, "villagers", "cy")["values"],
                         {"face": "art/ada.txt", "friends": [], "motto": None})
        self.assertEqual(self.record(dump, "destinations", "pier")["spawnpoints"], ["crane", "kiln", "quay"])

    def test_it_does_not_grow_with_the_game(self):
        change = patched("opportunities/shop", append={"choices": [{"id": "haggle", "costs": {"coins": 1}}]})
        self.bake("mod", change)
        small = (self.dir / "mod.pack").read_bytes()
        self.assertNotIn(b"Fish?", small)
        self.write("game/more.json", {"databases": {"cats": {}}, "cats": ["tom"], "stats": ["eels"],
                                      "villagers": [f"v{number}" for number in range(500)]})
        self.bake_game(GAME)
        self.bake("mod", change)
        self.assertEqual((self.dir / "mod.pack").read_bytes(), small)

    def test_translations_of_its_own_text_and_the_games(self):
        self.write("mod/locales/de.po", po(
            ("project/name", "Harbour", "Hafen"), ("databases/boats/name", "boats", "Boote"),
            ("villagers/ada/motto", "Onward.", "Vorwärts."), ("opportunities/shop/lines[0]", "Well.", "Eins."),
            ("opportunities/shop/lines[1]", "Well.", "Zwei."), ("opportunities/shop/lines[2]", "Well.", "Drei."),
            ("opportunities/shop/lines[3]", "New.", "Neu."), ("choices/buy/text", "Gladly.", "Gern."),
            ("choices/leave/effects[0].what", "A nod.", "Ein Nicken."), ("boats/gull/songs[1]", "Ho.", "Hau.")))
        self.bake("mod", {"patches": {"opportunities/shop": {"append": {"lines": ["New."]}},
                                      "choices/buy": {"set": {"text": "Gladly."}},
                                      "boats/gull": {"append": {"songs": "Ho."}}}}, options=["--werror"])
        self.assertNotIn(b"Onward.", (self.dir / "mod.pack").read_bytes())
        german, french = (json.dumps(self.linked("mod")["translations"][locale], ensure_ascii=False)
                          for locale in ("de", "fr"))
        self.assertRegex(german, r"Eins\..*Zwei\..*Drei\..*Neu\.")
        for word in "Vorwärts.", "Gern.", "Ein Nicken.", "Hau.":
            self.assertIn(word, german)
        self.assertIn("Hafen", self.thorp("play", "all.pack", "--locale", "de", stdin="day\n").stdout)
        self.assertIn(b"Boote", (self.dir / "all.pack").read_bytes())
        self.assertIn("Adèle", french)
        self.assertNotIn("Oui.", french)

    def test_the_template_has_the_games_text_unless_it_is_left_out(self):
        self.bake("mod", patched("choices/buy", set={"text": "Gladly."}))
        everything, own = (self.thorp("strings", "mod", "--base", "game.pack", *more).stdout
                           for more in ([], ["--own"]))
        self.assertEqual([word in everything for word in ("Fish?", "Gladly.", "Yes.")], [True, True, False])
        self.assertEqual([word in own for word in ("Fish?", "Gladly.")], [False, True])

    def test_a_file_replaces_the_games_asset(self):
        self.bake_game(GAME, "--embed-assets")
        self.write("mod/art/ada.txt", "a mask")
        self.write("mod/art/unused.txt", "a sketch")
        self.bake("mod", {}, options=["--embed-assets"])
        self.linked("mod")
        linked = (self.dir / "all.pack").read_bytes()
        self.assertEqual([word in linked for word in (b"a mask", b"a face", b"a sketch")], [True, False, False])

    def test_its_scenarios_have_a_menu_of_their_own(self):
        for folder in "game/well", "mod/kiln":
            self.write(f"{folder}/objects.json", {"objects": {"lid": {"states": ["shut", "open"]}}})
            self.write(f"{folder}/matrix.json", {"steps": {"lid/shut+self": {
                "postconditions": ["lid/open"], "messageType": "gold", "message": "Done."}}})
        self.bake_game(GAME)
        self.write("mod/ScenariosEnumeration.txt", "kiln\n")
        self.write("mod/locales/de.po", po(("scenarios/well/steps.lid/shut+self", "Done.", "Fertig.")))
        self.bake("mod", patched("choices/leave", append={"effects": [{"scenario": "well"}]}), options=["--werror"])
        self.linked("mod")
        self.assertEqual([self.play("all.pack", [f"scenario {name}", "click lid"], "--locale", "de")[1]["message"]
                          for name in ("well", "kiln")], ["Fertig.", "Done."])

    def test_a_linked_pack_keeps_the_placeholders_of_all(self):
        self.bake("dlc", {"placeholders": ["farm"]})
        self.linked("dlc")
        self.write("mod/mod.json", {"project": PROJECT, "villagers": [{"id": "cy", "name": "{playr} of {fram}"}]})
        self.assertCountEqual([entry["suggestion"] for entry in self.check("mod", "--base", "all.pack")],
                              ['did you mean "player"?', 'did you mean "farm"?'])
        found = json.loads(self.thorp("diff", "game.pack", "all.pack", "--json").stdout)
        self.assertEqual(([entry["id"] for entry in found["added"]], found["removed"]), (["dlc", "farm"], []))

    def test_a_linked_pack_is_a_base(self):
        self.bake("dlc", {"villagers": ["cy"]})
        self.linked("dlc")
        self.write("mod/mod.json", {"project": {"id": "mod", "extends": ["harbour", "dlc"]},
                                    **patched("villagers/cy", set={"name": "Cy"})})
        self.thorp("bake", "mod", "--base", "all.pack", "-o", "mod.pack")
        self.assertEqual(self.record(self.linked("dlc", "mod"), "villagers", "cy")["name"], "Cy")
        self.assertIn("dlc", self.thorp("link", "game.pack", "mod.pack", status=1).stderr)

    def test_a_pack_of_the_first_release_is_a_base(self):
        shutil.copy(ROOT / "tests/frozen/1.0/game.pack", self.dir)
        name = self.linked()["databases"]["opportunities"]["records"][0]["id"]
        self.bake("mod", patched(f"opportunities/{name}", append={"choices": [{"id": "mod.wave"}]}))
        self.assertEqual(self.record(self.linked("mod"), "opportunities", name)["choices"][-1], "mod.wave")

    def test_the_games_own_names_shadow_the_built_in_ones(self):
        (self.dir / "game/locales/fr.po").unlink()
        self.bake_game({"project": {"id": "harbour"}, "choices": ["bow"],
                        "databases": {"choices": {"fields": {"once": "int?"}}, "phases": {"fields": {"luck": "int"}}}})
        self.bake("mod", {"phases": [{"id": "moon", "luck": 1}], **patched("choices/bow", set={"once": 3})})
        dump = self.linked("mod")
        self.assertEqual(self.record(dump, "choices", "bow")["values"], {"once": 3})
        self.assertEqual(self.record(dump, "phases", "moon")["values"], {"luck": 1})
        self.bake_game({"project": {"id": "harbour"}, "databases": ["patches"], "patches": ["beans"]})
        self.bake("mod", {"patches": ["leeks"]})
        self.assertEqual([item["id"] for item in self.linked("mod")["databases"]["patches"]["records"]],
                         ["beans", "leeks"])

    def test_a_save_keeps_what_it_knows_of_an_absent_add_on(self):
        self.bake("dlc", {
            "stats": ["glass"], "villagers": ["ines"],
            "opportunities": [{"id": "thanks", "villager": "ines", "spawnpoints": ["crane", "quay"],
                               "type": "mainStory",
                               "isEnabledBy": "blow", "text": "Ta."}],
            **patched("opportunities/shop",
                      append={"choices": [{"id": "blow", "once": True, "effects": [{"stat": "glass", "add": 3}]}]})})
        self.linked("dlc")
        self.play("all.pack", ["day", "talk shop", "choose blow", "set trust 7 ines", "save a.save"], "--seed", "s")
        *_, without, _ = self.play("game.pack", ["day", "talk shop", "choose buy", "state", "save b.save"], "--load",
                                   "a.save")
        self.assertNotIn("glass", without["stats"])
        state, why, opened = self.play("all.pack", ["state", "why blow", "talk thanks 2"], "--load", "b.save")
        self.assertEqual((state["stats"]["glass"], state["stats"]["trust"]["ines"], state["stats"]["trust"]["ada"]),
                         (3, 7, 1))
        self.assertEqual(([reason["kind"] for reason in why["reasons"]], opened["event"]), (["spent"], "open"))


class Commands(AddOnTest):
    def setUp(self):
        super().setUp()
        self.bake("mod", {"villagers": ["cy"], **patched("opportunities/shop", append={"lines": ["More."]})})

    def test_every_command_that_takes_content_takes_a_base(self):
        for name, text in self.helps().items():
            if name != "init" and any(operand in text.split("\n")[0] for operand in ("SRC", "DIR")):
                self.assertIn("--base PACK", text, name)

    def test_a_folder_and_a_pack_give_what_linking_does(self):
        linked = self.linked("mod")
        for source in "mod", "mod.pack":
            self.assertEqual(json.loads(self.thorp("dump", source, "--base", "game.pack").stdout), linked)
            self.assertIn("More.", self.thorp("play", source, "--base", "game.pack", stdin="day\ntalk shop\n").stdout)

    def test_an_add_on_is_not_played_by_itself(self):
        self.assertIn("--base", self.thorp("play", "mod.pack", status=1).stderr)
        self.assertIn("only an add-on", self.thorp("play", "game.pack", "--base", "game.pack", status=1).stderr)

    def test_no_output_replaces_a_base(self):
        before = (self.dir / "game.pack").read_bytes()
        for name in "bake", "strings", "schema", "graph":
            self.assertIn("it is a base",
                          self.thorp(name, "mod", "--base", "game.pack", "-o", "./game.pack", status=1).stderr)
        self.assertEqual((self.dir / "game.pack").read_bytes(), before)

    def test_the_constants_and_the_depfile(self):
        self.thorp("bake", "mod", "--base", "game.pack", "-o", "mod.pack", "--header", "ids.h", "--csharp", "Ids.cs",
                   "--depfile", "d")
        header = (self.dir / "ids.h").read_text("utf-8")
        self.assertEqual(["_ID_cy " in header, "_ID_ada " in header], [True, False])
        self.assertIn("class GameIds_mod\n", (self.dir / "Ids.cs").read_text("utf-8"))
        self.assertIn("  game.pack", (self.dir / "d").read_text("utf-8"))

    def test_tagging_leaves_the_base_alone(self):
        self.thorp("tag", "mod", "--base", "game.pack")
        patches = json.loads((self.dir / "mod/mod.json").read_text("utf-8"))["patches"]
        (line,) = patches["opportunities/shop"]["append"]["lines"]
        self.assertEqual((line["text"], "id" in line), ("More.", True))

    def test_watching_follows_the_base(self):
        words = [THORP, "bake", "mod", "--base", "game.pack", "-o", "mod.pack", "--watch", "--format", "json"]
        with subprocess.Popen(["timeout", "60", *words], cwd=self.dir, stdout=subprocess.PIPE, text=True) as watcher:
            try:
                self.assertEqual(watcher.stdout.readline().strip(), "[]")
                self.bake_game(GAME | {"villagers": [*GAME["villagers"], "cy"]})
                self.assertTrue(any("duplicate-id" in line for line in watcher.stdout))
            finally:
                watcher.terminate()

    def test_the_schema_knows_patches(self):
        validator = jsonschema.Draft7Validator(json.loads(self.thorp("schema", "mod", "--base", "game.pack").stdout))
        self.assertTrue(validator.is_valid({"project": PROJECT, "patches": {
            "boats/gull": {"set": {"length": 2}, "append": {"tags": "x"}},
            "opportunities/shop": {"set": {"weight": None}, "remove": {"choices": ["buy"]}}}}))
        for mistake in (patched("baots/gull"), patched("boats/gull", set={"length": "long"}),
                        patched("boats/gull", append={"length": 1}), patched("boats/gull", set={"id": "x"})):
            self.assertFalse(validator.is_valid(mistake), mistake)
