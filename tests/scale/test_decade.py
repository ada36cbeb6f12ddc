"""Ten years of the town fit in a save of four bytes a slot."""
import subprocess
import sys

from harness import ROOT, THORP, ToolTest

DAYS = 3652


class Decade(ToolTest):
    def test_a_save_takes_at_most_four_bytes_a_slot(self):
        subprocess.run([sys.executable, ROOT / "tests/bench/make_village.py", "town", self.dir / "town"], check=True)
        script = self.write("decade.play", "day\n" * DAYS + "save decade.save\n")
        with subprocess.Popen([THORP, "play", "town", "--seed", "decade", "--json", "--script", script], cwd=self.dir,
                              stdout=subprocess.PIPE) as player:
            slots = sum(line.count(b'"spawnpoint"') for line in player.stdout)
        self.assertGreater(slots, DAYS * 300)
        self.assertLessEqual((self.dir / "decade.save").stat().st_size, 4 * slots)
        self.assertIn(f"{DAYS} days", self.thorp("replay", "town", "decade.save").stdout)
