"""A town with its own calendar, phases and automatic choices bakes and plays a year; so does one that also talks."""
import collections
import json
import subprocess
import sys

from harness import ROOT, THORP, ToolTest

DAYS = 365


class Valley(ToolTest):
    def play_year(self, level):
        """Plays the random player's script, and returns how many answers there were of each kind."""
        subprocess.run([sys.executable, ROOT / "tests/bench/make_valley.py", level, "town", self.dir], check=True)
        self.thorp("bake", "content", "-o", "game.pack")
        script = self.thorp("simulate", "game.pack", "--script-of", 1, "--days", DAYS).stdout
        self.write("year.play", script + "save year.save\nstate\n")
        kinds = collections.Counter()
        with subprocess.Popen([THORP, "play", "game.pack", "--seed", "thorp/1", "--json", "--script", "year.play"],
                              cwd=self.dir, stdout=subprocess.PIPE) as player:
            for line in player.stdout:
                answer = json.loads(line)
                kinds[answer["event"]] += 1
                kinds["automatic"] += len(answer.get("automatic", []))
        self.assertEqual((player.returncode, kinds["refused"], kinds["day"], kinds["phase"]), (0, 0, DAYS, 2 * DAYS))
        self.assertGreater(min(kinds["choice"], kinds["automatic"]), DAYS)
        self.assertEqual(self.play("game.pack", ["state"], "--load", "year.save"), [answer])
        self.assertIn(f"{DAYS} days", self.thorp("replay", "game.pack", "year.save").stdout)
        return kinds

    def test_time(self):
        self.play_year("time")

    def test_talk(self):
        self.assertGreater(self.play_year("talk")["visit"], DAYS)
