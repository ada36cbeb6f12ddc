"""thorp play, as a person sees it."""
import fcntl
import os
import pty
import re
import struct
import subprocess
import termios

from harness import SCHOOL, THORP, ToolTest

INN = {
    "project": {"name": "The Inn", "locale": "en"},
    "villagers": [{"id": "ann", "name": "Ann"}],
    "destinations": [{"id": "inn", "spawnpoints": ["bar"]}],
    "opportunities": [{"id": "hello", "villager": "ann", "spawnpoints": ["bar"], "text": "Good evening.",
                       "lines": [{"speaker": "ann", "text": "It is {{late}, {player}. " + "Very late. " * 12}],
                       "choices": [{"id": "nod", "text": "\x1b[2JNod.\x9b\u202e"}]}],
}
FRENCH = '''msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgctxt "opportunities/hello/text"
msgid "Good evening."
msgstr "Bonsoir."
'''


class ByHand(ToolTest):
    def show(self, source, commands, *options):
        return self.thorp("play", source, "--seed", "tour-7", *options, stdin="\n".join(commands) + "\n")

    def in_terminal(self, source, commands, columns=80, **environment):
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        modes = termios.tcgetattr(terminal)
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        screen = b""
        with subprocess.Popen([THORP, "play", source, "--seed", "tour-7"], stdin=terminal, stdout=terminal,
                              cwd=self.dir, env={**os.environ, "NO_COLOR": "", **environment}) as player:
            os.close(terminal)
            os.write(keyboard, "\n".join([*commands, "quit\n"]).encode())
            try:
                while chunk := os.read(keyboard, 4096):
                    screen += chunk
            except OSError:  # how Linux says that the other end has closed
                pass
        self.assertEqual(player.returncode, 0)
        return screen.decode().replace("\r", "")

    def test_a_day_is_a_board_and_a_conversation_has_previews(self):
        text = self.show(SCHOOL, ["day 2026-08-13", "open desk"]).stdout
        self.assertIn("Day 1 · Thursday 13 August 2026 · Rain · Term\n  Cafeteria\n", text)
        self.assertRegex(text, r"2  desk +Maths teacher +Pencils out.* \[exam, mainStory\]")
        self.assertIn("1  Do your best. [exam.work]  grades 10 → 8..14, energy 5 → 2", text)
        self.assertIn('-  Unfold the note. [exam.copy]  It waits to be enabled by "cheat.accept".', text)

    def test_numbers_stand_for_commands(self):
        def without_echo(commands):
            return re.sub(r"(?m)^> .*", "", self.show(SCHOOL, ["day 2026-08-13", *commands, "state"]).stdout)

        self.assertEqual(without_echo(["3", "1", "2", "0", "2", "2", "scenario volcano", "1 4", "3", "0", "0"]),
                         without_echo(["open front_row", "choose cheat.accept", "open desk", "close", "open desk",
                                       "choose exam.copy", "scenario volcano", "drag clay tray", "click vinegar",
                                       "leave", "day"]))

    def test_numbers_that_are_not_on_the_menu(self):
        text = self.show(SCHOOL, ["day 2026-08-13", "4", "-1", "1 2", "scenario volcano", "1 x", "0 1"]).stdout
        self.assertEqual(text.count("Refused"), 5)

    def test_a_terminal_gets_menus_colour_and_wrapped_lines(self):
        self.write("inn/village.json", INN)
        self.assertIn("\x1b[1m", self.in_terminal("inn", []))
        screen = self.in_terminal("inn", ["0", "1", "1"], columns=60, NO_COLOR="1")
        for expected in ("0  Begin the first day", "0  Next day", "0  Walk away", "Ann: It is {late}, {player}.",
                         "Nobody else is waiting"):
            self.assertIn(expected, screen)
        self.assertEqual(screen.count("late."), 12)
        self.assertLessEqual(max(len(line.removeprefix("> ")) for line in screen.split("\n")), 60)

    def test_a_terminal_goes_through_phases_and_says_where_villagers_are(self):
        self.write("inn/village.json", {**INN, "phases": ["dusk", {"id": "night", "name": "Night"}],
                                        "villagers": [*INN["villagers"], "bo"],
                                        "schedules": [{"id": "bo.drinks", "villager": "bo", "destination": "inn"}]})
        screen = self.in_terminal("inn", ["0", "2", "0", "0"], NO_COLOR="1")
        self.assertRegex(screen, r"(?s)bo · inn\n.*2  inn  bo   \[bo.drinks\]\n   0  Next phase: Night.*0  Next day")

    def test_content_cannot_steer_the_terminal(self):
        self.write("inn/village.json", INN)
        text = self.show("inn", ["day", "1", "1", "history 1", "open \x1b[2J"]).stdout
        self.assertIn("Nod.", text)
        self.assertNotRegex(text, "[\x1b\x9b\u202e]")

    def test_a_locale_changes_the_text_and_falls_back(self):
        self.write("inn/village.json", INN)
        self.write("inn/locales/fr.po", FRENCH)
        french = self.show("inn", ["day"], "--locale", "fr_CA")
        self.assertIn("Bonsoir.", french.stdout)
        self.assertEqual(french.stderr, "")
        german = self.show("inn", ["day"], "--locale", "de")
        self.assertIn("Good evening.", german.stdout)
        self.assertIn('no translation for "de"', german.stderr)
