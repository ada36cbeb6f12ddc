"""The example of a running game that takes up a rebaked pack."""
import itertools
import subprocess

from harness import BUILD, ToolTest


def village(project, greeting):
    return {"project": {"id": project},
            "destinations": [{"id": "green", "spawnpoints": ["oak"]}],
            "opportunities": [{"id": "notice", "text": greeting, "spawnpoints": ["oak"], "choices": [{"id": "read"}]}]}


class LiveReload(ToolTest):
    def bake(self, project, greeting):
        self.write("content/village.json", village(project, greeting))
        self.thorp("bake", "content", "-o", "game.pack")

    def test_the_game_goes_on_with_the_new_text(self):
        self.bake("ours", "Fair on Sunday")
        with subprocess.Popen([BUILD / "runtime/live_reload", "game.pack"], cwd=self.dir, text=True, bufsize=1,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            def screen():
                return [line.strip() for line in itertools.takewhile(lambda line: "Enter" not in line, game.stdout)]

            self.assertEqual(screen(), ["Day 1", "notice: Fair on Sunday"])
            self.bake("ours", "Fair put off")
            game.stdin.write("\n")
            self.assertEqual(screen(), ["Took up the new pack.", "Day 2", "notice: Fair put off"])

            self.bake("another game", "Wrong pack")
            game.stdin.write("\n")
            refusal, *day = screen()
            self.assertIn("Keeping the old pack", refusal)
            self.assertEqual(day, ["Day 3", "notice: Fair put off"])
        self.assertEqual(game.returncode, 0)
