"""thorp strings, and the PO files that come back."""
import json
import re
import shutil
import subprocess
import unicodedata
import unittest

from harness import ToolTest

VILLAGE = {
    "project": {"name": 'The "Mill"', "locale": "en"},
    "villagers": [{"id": "miller", "name": "Café owner", "text": 'Say "hi",\n\t{player} \\ {{ \x01'}],
    "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
    "opportunities": [{"id": "chat", "villager": "miller", "spawnpoints": ["door"],
                       "lines": [{"speaker": "miller", "text": "Yes."}, {"text": "Rain, {player}."}, {"text": "Yes."}],
                       "choices": [{"id": "nod",
                                    "effects": [{"behavior": "note", "args": {"body": "Noted.", "tag": "x"}}]}]}],
    "behaviors": [{"id": "note", "fields": {"body": "text", "tag": "string"}}],
    "databases": {"items": {"fields": {"hints": "text[]", "motto": "text", "code": "string"}}},
    "items": [{"id": "pen", "hints": ["Blue.", "Leaks."], "motto": "Write!", "code": "P1"}],
}
CONTEXTS = ["project/name", "opportunities/chat/lines[0]", "opportunities/chat/lines[1]", "opportunities/chat/lines[2]",
            "choices/nod/effects[0].body", "villagers/miller/name", "villagers/miller/text", "scenarios/well/name",
            "scenarios/well/objects.pump", "scenarios/well/states.pump/dry", "scenarios/well/steps.pump/dry+self",
            "databases/items/name", "items/pen/hints[0]", "items/pen/hints[1]", "items/pen/motto"]
NAMES_OUTSIDE_RECORDS = ["project/name", "scenarios/well/states.pump/dry", "databases/items/name"]
NAME = 'msgctxt "villagers/miller/name"\nmsgid "Café owner"\nmsgstr "Cafetière"\n'
needs_gettext = unittest.skipUnless(shutil.which("msgfmt"), "gettext is not installed")


class Translations(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("game/village.json", VILLAGE)
        self.write("game/well/objects.json",
                   {"name": "The well", "objects": {"pump": {"name": "Pump", "states": ["dry"]}}})
        self.write("game/well/matrix.json", {"steps": {"pump/dry+self": {"message": "Creak."}}})

    def gettext(self, *words):
        done = subprocess.run(words, cwd=self.dir, capture_output=True, encoding="utf-8", timeout=60)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def bake(self):
        done = self.thorp("bake", "game", "-o", "game.pack", "--werror")
        return done.stdout + done.stderr

    def pack(self):
        self.bake()
        return (self.dir / "game.pack").read_bytes()

    def dump(self, locale):
        self.bake()
        databases = json.loads(self.thorp("dump", "game.pack").stdout)["translations"][locale]
        return {name: database["records"] for name, database in databases.items()}

    def test_the_template_has_every_text_once(self):
        self.assertEqual(re.findall(r'^msgctxt "(.*)"', self.thorp("strings", "game").stdout, re.M), CONTEXTS)

    def test_a_faulty_translation_does_not_block_the_template(self):
        self.write("game/locales/fr.po", "msgid")
        self.assertIn("Creak.", self.thorp("strings", "game").stdout)

    @needs_gettext
    def test_there_and_back_through_gettext(self):
        self.thorp("strings", "game", "-o", "game.pot")
        self.gettext("msgfmt", "--check", "game.pot", "-o", "game.mo")
        self.write("fr.po", self.gettext("msgen", "game.pot"))
        self.write("fr.po", self.gettext("msgfilter", "--keep-header", "-i", "fr.po", "sed", "1s/^/FR /"))
        self.write("game/locales/fr.po", self.gettext("msgmerge", "--width=30", "fr.po", "game.pot"))
        self.gettext("msgfmt", "--check", "game/locales/fr.po", "-o", "game.mo")
        self.assertIn("fr 100%", self.bake())
        translated = self.dump("fr")
        self.assertEqual(translated["villagers"][0]["text"], "FR " + VILLAGE["villagers"][0]["text"])
        self.assertEqual(json.dumps(translated).count('"FR '), len(CONTEXTS) - len(NAMES_OUTSIDE_RECORDS))

    def test_files_as_people_save_them(self):
        self.write("game/locales/fr.po", NAME)
        clean = self.pack()
        header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=%s\\n"\n\n'
        for data in ("\ufeff" + NAME.replace("\n", "\r\n"), NAME.encode("utf-16"), unicodedata.normalize("NFD", NAME),
                     NAME.replace("ti", '"\n  "\\164\\x69').replace("è", "\\303\\250").rstrip(),
                     "#, fuzzy\n" + header % "utf-8" + NAME, header % "CHARSET" + NAME,
                     "\ufeff" + header % "CP1252" + NAME,
                     '#, fuzzy\n#~ msgid "Old"\n#~ msgstr "Vieux"\n\n# fuzzy?\n#| msgid "Owner"\n' + NAME,
                     NAME + '\n#, c-format, fuzzy\nmsgctxt "items/pen/motto"\nmsgid "Write!"\nmsgstr "{faux}"\n',
                     NAME + '\n#= fuzzy\nmsgctxt "items/pen/motto"\nmsgid "Write!"\nmsgstr "Faux"\n',
                     NAME + '\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] ""\nmsgstr[1] ""\n'):
            self.write("game/locales/fr.po", data)
            self.assertEqual(self.pack(), clean, data)

    def test_an_empty_file_gets_a_warning(self):
        self.write("game/locales/fr.po", "\n")
        self.assertIn("empty-file", [entry["code"] for entry in self.check("game")])

    def test_another_charset_is_refused_by_name(self):
        self.write("game/locales/fr.po",
                   ('msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-15\\n"\n' + NAME)
                   .encode("iso-8859-15"))
        [error] = self.check("game", status=1)
        self.assertEqual((error["line"], error["column"]), (2, 43))
        self.assertIn("ISO-8859-15", error["message"])

    def test_a_variant_falls_back_and_counts_it(self):
        self.write("game/locales/fr.po", NAME + 'msgctxt "scenarios/well/name"\nmsgid "The well"\nmsgstr "Le puits"\n')
        self.write("game/locales/fr-CA.po", NAME.replace("Cafetière", "Patronne"))
        self.assertIn("fr 13% (2 of 15), fr_CA 13% (2 of 15)", self.bake())
        translated = self.dump("fr_CA")
        self.assertEqual((translated["villagers"][0]["name"], translated["scenarios"][0]["name"]),
                         ("Patronne", "Le puits"))

    def test_lines_keep_their_translations_when_they_move(self):
        entry = 'msgctxt "opportunities/chat/lines[%d]"\nmsgid "%s"\nmsgstr "%s"\n'
        self.write("game/locales/fr.po", entry % (0, "Yes.", "Oui.") + entry % (2, "Yes.", "Si.")
                   + entry % (7, "Rain, {player}.", "{player}, il pleut, {player}."))
        self.assertEqual([line["text"] for line in self.dump("fr")["opportunities"][0]["lines"]],
                         ["Oui.", "{player}, il pleut, {player}.", "Si."])

    def test_both_sides_of_the_limit_on_text(self):
        self.write("game/locales/fr.po", NAME.replace("Cafetière", "x" * 2**20))
        self.assertEqual(len(self.dump("fr")["villagers"][0]["name"]), 2**20)
        self.write("game/locales/fr.po", NAME.replace("Cafetière", "x" * (2**20 + 1)))
        self.assertEqual([error["code"] for error in self.check("game", status=1)], ["limit"])

    def test_a_locale_is_named_by_its_folder_or_its_file(self):
        for path, locale in (("fr/story.po", "fr"), ("pt-BR/LC_MESSAGES/game.po", "pt_BR"), ("story/ja.po", "ja"),
                             ("ui/fil.po", "fil"), ("fr/de.po", "fr"), ("pt/pt_BR.po", "pt_BR"),
                             ("extra/ko/story.po", "ko"), ("pirate/story.po", "pirate"), ("fr/part 1.po", "fr")):
            with self.subTest(path):
                shutil.rmtree(self.dir / "game/locales", ignore_errors=True)
                self.write(f"game/locales/{path}", NAME)
                self.assertEqual(self.dump(locale)["villagers"][0]["name"], "Cafetière")

    def test_the_files_of_a_locale_add_up(self):
        self.write("game/locales/fr/a.po", NAME.replace("Cafetière", ""))
        self.write("game/locales/fr/b.po", NAME)
        self.write("game/locales/fr.po", NAME + 'msgctxt "items/pen/motto"\nmsgid "Write!"\nmsgstr "Écris !"\n')
        self.assertIn("Translated: fr 13% (2 of 15)\n", self.bake())

    def test_complete_names_what_is_lacking(self):
        template = self.thorp("strings", "game").stdout
        self.write("game/locales/fr.po", NAME)
        for locale in ("fr", "fr-CA"):
            lacking = [error["message"].split('"')[1] for error in self.check("game", "--complete", locale, status=1)]
            self.assertCountEqual(lacking + ["villagers/miller/name"], CONTEXTS)
        self.write("game/locales/fr.po",
                   re.sub(r'^(msgctxt .*\nmsgid ((?:".*"\n)+))msgstr ""\n', r"\1msgstr \2", template, flags=re.M))
        self.assertEqual(self.check("game", "--complete", "fr"), [])
        self.assertEqual(self.check("game", "--complete", "en_US"), [])
        self.assertEqual(len(self.check("game", "--complete", "de", status=1)), len(CONTEXTS))

    def test_a_name_keeps_its_ideographs_and_an_id_does_not(self):
        self.write("game/more.json", {"villagers": [{"id": "\ufa19", "name": "\ufa19\u304b\u3099\U0002f800"}]})
        self.write("game/locales/ja.po", NAME.replace("Cafetière", "\ufa10"))
        self.assertEqual([(villager["id"], villager["name"]) for villager in self.dump("ja")["villagers"]],
                         [("miller", "\ufa10"), ("\u795e", "\ufa19\u304c\U0002f800")])

    def test_an_asset_whose_name_is_not_composed(self):
        self.write("game/more.json", {"databases": {"art": {"fields": {"file": "asset"}}},
                                      "art": [{"id": "a", "file": "é.txt"}, {"id": "b", "file": "à.txt"}]})
        self.write("game/e\u0301.txt", "x")
        self.write("game/à.txt", "x")
        self.assertEqual([entry["code"] for entry in self.check("game")], ["uncomposed-asset"])
        self.assertEqual(self.thorp("bake", "game", "-o", "game.pack", "--embed-assets").stderr, "")
