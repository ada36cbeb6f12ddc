"""thorp strings --update."""
import shutil
import subprocess

from harness import ToolTest

HEADER = '# By Odile.\nmsgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'
BEFORE = HEADER + '''
# Keep it short.
#, no-wrap
msgctxt "choices/nod/lines[0]"
msgid ""
"Rain "
"again."
msgstr ""
"Encore "
"la pluie 🌧."

msgctxt "choices/nod/lines[1]"
msgid "The mill is shut."
msgstr "Le moulin est fermé."

#. Speaker: ada
msgctxt "choices/nod/lines[2]"
msgid "Gone."
msgstr "Partie."

msgctxt "choices/gone/text"
msgid "Never translated."
msgstr ""

# Ask Bo.
#, fuzzy
#~| msgid "Older"
#~ msgid "Old"
#~ msgstr "Vieux"

# The end.
'''
AFTER = HEADER + '''
#: village.json
#, python-brace-format
msgctxt "choices/nod/lines[0]"
msgid "Hello, {you}!"
msgstr ""

# Keep it short.
#: village.json
#, no-wrap
msgctxt "choices/nod/lines[1]"
msgid ""
"Rain "
"again."
msgstr ""
"Encore "
"la pluie 🌧."

#: village.json
#, fuzzy
#| msgid "The mill is shut."
msgctxt "choices/nod/lines[2]"
msgid "The mill is open."
msgstr "Le moulin est fermé."

#. Speaker: ada
#~ msgctxt "choices/nod/lines[2]"
#~ msgid "Gone."
#~ msgstr "Partie."

# Ask Bo.
#, fuzzy
#~| msgid "Older"
#~ msgid "Old"
#~ msgstr "Vieux"

# The end.
'''


def entry(position, source, translation, comment=""):
    return f'\n{comment}msgctxt "choices/nod/lines[{position}]"\nmsgid "{source}"\nmsgstr "{translation}"\n'


class Updates(ToolTest):
    def say(self, *lines):
        self.write("game/village.json", {"villagers": ["ada", "bo"], "choices": [{"id": "nod", "lines": lines}]})

    def update(self, path):
        self.thorp("strings", "game", "--update")
        self.assertEqual(self.thorp("strings", "game", "--update").stdout, "No file needs a change.\n")
        return path.read_bytes()

    def assert_gettext_reads(self, path):
        if shutil.which("msgcat"):
            done = subprocess.run(["msgcat", path], capture_output=True, timeout=60)
            self.assertEqual(done.returncode, 0, done.stderr)

    def test_all_that_the_translator_wrote_is_kept(self):
        self.say("Hello, {you}!", "Rain again.", "The mill is open.")
        for mark, encoding, end in (("\ufeff", "utf-8", "\r\n"), ("\ufeff", "utf-16-le", "\r\n"),
                                    ("\ufeff", "utf-16-be", "\n"), ("", "utf-8", "\n")):
            path = self.write("game/locales/fr.po", (mark + BEFORE.replace("\n", end)).encode(encoding))
            self.assertEqual(self.update(path).decode(encoding), mark + AFTER.replace("\n", end))
        self.assert_gettext_reads(path)

    def test_a_second_change_keeps_the_source_that_was_translated(self):
        path = self.write("game/locales/fr.po", AFTER)
        self.say("Hello, {you}!", "Rain again.", "The mill is ajar.")
        self.assertEqual(self.update(path).decode(), AFTER.replace("is open", "is ajar"))

    def test_a_line_that_returns_gets_its_entry_back(self):
        path = self.write("game/locales/fr.po", HEADER + entry(0, "Ready.", "Prêt.", "#. Speaker: bo\n") +
                          '\n#. Speaker: ada\n#~ msgctxt "choices/nod/lines[0]"\n'
                          '#~ msgid "Ready."\n#~ msgstr "Prête."\n')
        self.say({"speaker": "bo", "text": "Ready."})
        self.update(path)
        self.assert_gettext_reads(path)
        self.say({"speaker": "bo", "text": "Ready."}, {"speaker": "ada", "text": "Ready."})
        self.assertTrue(self.update(path).decode().endswith(entry(1, "Ready.", "Prête.")))

    def test_so_does_one_whose_entry_has_no_comments(self):
        path = self.write("game/locales/fr.po", HEADER + entry(0, "Ready.", "Prêt."))
        self.say()
        self.assertIn('#~ msgstr "Prêt."', self.update(path).decode())
        self.say("Ready.")
        self.assertEqual(self.update(path).decode(), HEADER + entry(0, "Ready.", "Prêt.", "#: village.json\n"))

    def test_a_damaged_obsolete_entry_becomes_a_comment_and_spares_the_others(self):
        sound = '\n#~ msgctxt "choices/nod/lines[0]"\n#~ msgid "Ready."\n#~ msgstr "Prêt."\n'
        gone = entry(1, "Gone.", "Parti.")
        for damaged in ('#~ msgid "a"\n#~ msgstr "b"~\n', '#~ msgid "a"\n', '#~ msgstr "b"\n', '#~ #~ twice\n'):
            for parts in ((sound, "\n" + damaged, gone), ("\n" + damaged, gone, sound), (gone, sound, "\n" + damaged)):
                with self.subTest(parts=parts):
                    path = self.write("game/locales/fr.po", HEADER + "".join(parts))
                    self.say("Ready.")
                    self.assertIn(entry(0, "Ready.", "Prêt.").lstrip(), self.update(path).decode())
                    self.assert_gettext_reads(path)
                    self.say("Ready.", "Gone.")
                    text = self.update(path).decode()
                    self.assertIn(gone.lstrip(), text)
                    for line in damaged.splitlines():
                        self.assertIn(f"# {line}\n", text)

    def test_a_text_stays_in_its_file_and_a_new_one_joins_its_neighbour(self):
        self.say("One.", "Two.", "Three.")
        first = self.write("game/locales/fr/a.po", HEADER + entry(0, "One.", "Un.") + entry(1, "Two.", ""))
        second = self.write("game/locales/fr/b.po", HEADER + entry(1, "Two.", "Deux."))
        place = "#: village.json\n"
        self.assertEqual(self.update(first).decode(), HEADER + entry(0, "One.", "Un.", place))
        self.assertEqual(second.read_text("utf-8"),
                         HEADER + entry(1, "Two.", "Deux.", place) + entry(2, "Three.", "", place))

    def test_an_ascii_header_gives_way_to_the_text(self):
        self.say("Café.")
        self.assertIn(HEADER, self.update(self.write("game/locales/de.po", HEADER.replace("UTF-8", "ASCII"))).decode())

    def test_a_faulty_file_leaves_all_as_they_are(self):
        self.say("One.")
        sound = self.write("game/locales/de.po", BEFORE)
        self.write("game/locales/fr.po", "msgid")
        self.assertIn("po-syntax", self.thorp("strings", "game", "--update", status=1).stderr)
        self.assertEqual(sound.read_bytes(), BEFORE.encode())

    def test_it_takes_no_output(self):
        self.say("One.")
        self.thorp("strings", "game", "--update", "-o", "game.pot", status=2)
