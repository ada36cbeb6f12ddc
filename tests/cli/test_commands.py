"""What all commands have in common, and the manual's page of them."""
import re

from harness import ROOT, ToolTest

MANUAL = (ROOT / "docs/commands.md").read_text("utf-8")


class Commands(ToolTest):
    def commands(self):
        return re.findall(r"(?m)^  (\w+) ", self.thorp("--help").stdout)

    def test_the_manual_lists_each(self):
        self.assertEqual(re.findall(r"(?m)^\| `thorp (\w+)", MANUAL), self.commands())

    def test_the_manual_has_the_options_of_bake(self):
        options = set(re.findall(r"--[a-z-]+", self.thorp("bake", "--help").stdout)) - {"--help"}
        self.assertEqual(set(re.findall(r"`(--[a-z-]+)", MANUAL)), options)

    def test_each_has_help_with_an_example_and_refuses_an_unknown_option(self):
        for command in self.commands():
            self.assertIn(f"thorp {command} ", self.thorp(command, "--help").stdout.partition("Example:")[2])
            self.assertIn("--nonsense", self.thorp(command, "--nonsense", status=2).stderr)
