"""The project that `thorp init` starts."""
import json
import re

from harness import ToolTest


class Init(ToolTest):
    def read(self, name):
        return json.loads(re.sub(r"(?m)^\s*//.*", "", (self.dir / name).read_text("utf-8")))

    def project(self, folder):
        self.thorp("bake", folder, "-o", "game.pack", "--werror")
        return json.loads(self.thorp("dump", "game.pack").stdout)["project"]

    def test_it_bakes_without_a_warning_passes_its_test_and_is_proved(self):
        self.thorp("init", "games/new")
        self.assertEqual(self.project("games/new")["placement"], "storyFirst")
        self.assertIn("1 passed, 0 failed", self.thorp("test", "games/new").stdout)
        self.thorp("prove", "games/new", "--complete")
        self.thorp("simulate", "games/new", "--runs", 10, "--days", 10, "--min-coverage", 100)

    def test_it_has_a_calendar_phases_and_schedules(self):
        self.thorp("init", "new")
        morning, evening = self.play("new", ["day 0001-04-28 rain", "phase"])
        self.assertEqual([morning["phase"], evening["phase"]], ["morning", "evening"])
        (inn,) = [place for place in evening["destinations"] if place["id"] == "inn"]
        self.assertEqual(inn["present"], [{"villager": "bram", "schedule": "bram.corner"}])

    def test_the_story_of_the_one_in_json_can_be_finished(self):
        self.thorp("init", "new", "--all-json")
        self.assertEqual(sorted(path.name for path in self.dir.glob("new/[!.]*")), ["talks.json", "village.json"])
        self.assertEqual(self.project("new")["placement"], "storyFirst")
        self.thorp("prove", "new", "--ending", "found_goat.climb", "--complete")

    def test_both_are_written_for_the_current_release(self):
        self.write("later/village.json", {"project": {"thorp": "999.0"}})
        current = self.check("later", status=1)[0]["message"].split()[-1]
        self.thorp("init", "scripts")
        self.assertIn(f"\nthorp = {current}\n", (self.dir / "scripts/village.thorp").read_text("utf-8"))
        self.thorp("init", "json", "--all-json")
        self.assertEqual(self.read("json/village.json")["project"]["thorp"], current)

    def test_each_json_file_points_editors_to_the_schema(self):
        self.thorp("init", ".", "--all-json")
        for name in ["village.json", "talks.json"]:
            self.assertEqual(self.read(self.read(name)["$schema"]), json.loads(self.thorp("schema").stdout))

    def test_the_folder_gives_the_project_its_id(self):
        for folder, project in [('L\'été "1"\\/', "L-été-1"), ("named/---", "named"), ("x" * 200, "x" * 64),
                                ("007", "007"), ("null", "null")]:
            self.thorp("init", folder)
            self.assertEqual(self.project(folder)["id"], project)

    def test_nothing_is_written_over(self):
        village = self.write("old/village.json", "mine")
        self.assertIn("not empty", self.thorp("init", "old", status=1).stderr)
        self.thorp("init", village, status=1)
        settings = self.write("new/.vscode/settings.json", "mine")
        self.thorp("init", "new")
        self.assertEqual([village.read_text(), settings.read_text()], ["mine", "mine"])
