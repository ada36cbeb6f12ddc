"""What all commands have in common, and the manual's page of them."""
import re

from harness import ROOT, ToolTest

MANUAL = (ROOT / "docs/commands.md").read_text("utf-8")


class Commands(ToolTest):
    def test_the_manual_lists_each(self):
        self.assertEqual(re.findall(r"(?m)^\| `thorp (\w+)", MANUAL), list(self.helps()))

    def test_the_manual_has_the_options_of_bake(self):
        options = set(re.findall(r"--[a-z-]+", self.thorp("bake", "--help").stdout)) - {"--help"}
        self.assertEqual(set(re.findall(r"`(--[a-z-]+)", MANUAL)), options)

    def test_each_has_help_with_an_example_and_refuses_an_unknown_option(self):
        for command, text in self.helps().items():
            self.assertIn(f"thorp {command} ", text.partition("Example:")[2])
            self.assertIn("--nonsense", self.thorp(command, "--nonsense", status=2).stderr)

    def test_help_takes_a_command(self):
        self.assertEqual(self.thorp("help", "bake").stdout, self.thorp("bake", "--help").stdout)
        self.assertEqual(self.thorp("help").stdout, self.thorp("--help").stdout)

    def test_options_stand_apart_and_line_up(self):
        for name, text in self.helps().items():
            with self.subTest(name):
                options = text.split("\n\nOptions:\n")[1].split("\n\n")[0].splitlines()
                self.assertEqual(len({re.match(r".{6}--.*?  +", line).end() for line in options}), 1)

    def test_no_option_is_listed_twice(self):
        for name, text in self.helps().items():
            options = re.findall(r"(?m)^.{6}(--[a-z-]+)", text.split("\n\nOptions:\n")[1])
            self.assertEqual(sorted(options), sorted(set(options)), name)

    def test_a_complaint_cannot_steer_the_terminal(self):
        word = "a\x1b[2Jb"
        self.thorp("init", "game")
        self.thorp("bake", "game", "-o", "game.pack")
        for words, status in [([word], 2), (["play", word], 1), (["solve", "game.pack", word], 1),
                              (["simulate", "game.pack", "--runs", word], 2), (["link", "game.pack", word], 1)]:
            complaint = self.thorp(*words, status=status).stderr
            self.assertIn("a\u241b[2Jb", complaint)
            self.assertNotIn("\x1b", complaint)

    def test_a_slip_is_named_with_what_was_meant(self):
        for words, complaint in [
            ("chek a", 'there is no command "chek"; did you mean "check"?'),
            ("help slove", 'there is no command "slove"; did you mean "solve"?'),
            ("frobnicate", 'there is no command "frobnicate"; `thorp --help` lists them'),
            ("check a --wrror", "check does not take --wrror; did you mean --werror?"),
            ("check a --fromat=json", "check does not take --fromat=json; did you mean --format?"),
            ("check a --werror=1", "--werror takes no value"),
            ("check a --frobnicate", "check does not take --frobnicate"),
            ("check a -xy", "check does not take -x"),
            ("init a --force", "init does not take --force"),
            ("check", "check needs DIR, as in `thorp check content`"),
            ("check my village", 'check takes DIR, so "village" is one too many'),
        ]:
            with self.subTest(words):
                done = self.thorp(*words.split(), status=2)
                self.assertEqual((done.stdout, done.stderr.splitlines()[0]), ("", f"thorp: {complaint}"))
