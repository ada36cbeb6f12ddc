"""The project that `thorp init` starts."""
import json
import re

from harness import ToolTest


class Init(ToolTest):
    def read(self, name):
        return json.loads(re.sub(r"(?m)^\s*//.*", "", (self.dir / name).read_text("utf-8")))

    def test_bakes_without_a_warning_and_its_story_can_be_finished(self):
        self.thorp("init", "games/new")
        self.assertEqual(self.check("games/new", "--werror"), [])
        self.assertEqual(self.read("games/new/village.json")["project"]["placement"], "storyFirst")
        first, _, second = self.play("games/new", ["day", "make lost_goat.help", "day"], "--seed", "1")
        for day, opportunity in [(first, "lost_goat"), (second, "found_goat")]:
            offered = [slot["opportunity"] for place in day["destinations"] for slot in place["slots"]]
            self.assertIn(opportunity, offered)

    def test_it_is_written_for_the_current_release(self):
        self.thorp("init", "new")
        self.write("later/village.json", {"project": {"thorp": "999.0"}})
        current = self.check("later", status=1)[0]["message"].split()[-1]
        self.assertEqual(self.read("new/village.json")["project"]["thorp"], current)

    def test_each_file_points_editors_to_the_schema(self):
        self.thorp("init", ".")
        for name in ["village.json", "talks.json"]:
            self.assertEqual(self.read(self.read(name)["$schema"]), json.loads(self.thorp("schema").stdout))

    def test_the_folder_gives_the_project_its_id(self):
        for folder, project in [('L\'été "1"\\/', "L-été-1"), ("named/---", "named"), ("x" * 200, "x" * 64)]:
            self.thorp("init", folder)
            self.assertEqual(self.read(f"{folder}/village.json")["project"]["id"], project)
            self.assertEqual(self.check(folder), [])

    def test_nothing_is_written_over(self):
        village = self.write("old/village.json", "mine")
        self.assertIn("not empty", self.thorp("init", "old", status=1).stderr)
        self.thorp("init", village, status=1)
        settings = self.write("new/.vscode/settings.json", "mine")
        self.thorp("init", "new")
        self.assertEqual([village.read_text(), settings.read_text()], ["mine", "mine"])
