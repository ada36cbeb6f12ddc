"""The benchmark villages bake, play a year, save, replay and dump."""
import datetime
import json
import subprocess
import sys

from harness import ROOT, THORP, ToolTest


class Year(ToolTest):
    def ask(self, player, command):
        print(command, file=player.stdin, flush=True)
        return json.loads(player.stdout.readline())

    def play_day(self, player, number):
        """Checks the day, answers a few of its slots, and returns how many choices that made."""
        day = self.ask(player, "day")
        self.assertEqual(day["date"], str(datetime.date(2026, 1, 1) + datetime.timedelta(number - 1)))
        filled = [slot for place in day["destinations"] for slot in place["slots"] if slot["opportunity"]]
        placed = [slot["villager"] or slot["opportunity"] for slot in filled]
        self.assertGreater(len(placed), 50)
        self.assertEqual(len(set(placed)), len(placed))
        made = 0
        for slot in filled[number % 7::len(filled) // 5]:
            if offers := self.ask(player, f"open '{slot['spawnpoint']}'").get("choices"):
                self.assertEqual(self.ask(player, f"choose '{offers[-1]}'")["event"], "choice")
                made += 1
        return made

    def play_year(self, size, opportunities):
        subprocess.run([sys.executable, ROOT / "tests/bench/make_village.py", size, self.dir / size], check=True)
        self.thorp("bake", size, "-o", "game.pack")
        with subprocess.Popen([THORP, "play", "game.pack", "--seed", size, "--json"], cwd=self.dir,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as player:
            made = sum(self.play_day(player, number) for number in range(1, 366))
            state = self.ask(player, "state")
            self.assertEqual(self.ask(player, "save year.save")["event"], "saved")
        self.assertGreater(made, 1000)
        self.assertEqual((state["day"], state["counter"]), (365, 365 + made))
        self.assertEqual(self.play("game.pack", ["state"], "--load", "year.save"), [state])
        self.assertIn("365 days", self.thorp("replay", "game.pack", "year.save").stdout)
        dump = json.loads(self.thorp("dump", "game.pack").stdout)
        self.assertEqual(len(dump["databases"]["opportunities"]["records"]), opportunities)

    def test_town(self):
        self.play_year("town", 10_000)

    def test_city(self):
        self.play_year("city", 100_000)
