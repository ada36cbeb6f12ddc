"""The runtime's example programs, run on content that suits them."""
import subprocess

from harness import BUILD, ROOT, ToolTest


class Examples(ToolTest):
    def test_a_life_sims_day_has_phases_visits_and_a_branching_conversation(self):
        self.write("content/village.json", {
            "phases": ["morning", "evening"],
            "stats": ["coins"],
            "destinations": [{"id": "pier", "spawnpoints": ["end"]}],
            "schedules": [{"id": "fishing", "villager": "bo", "destination": "pier", "phases": ["evening"]}],
            "villagers": ["ada", {"id": "bo", "topics": [
                {"id": "bo.hello", "lines": [{"speaker": "bo", "text": "Hm."}]}]}],
            "opportunities": [{"id": "nets", "villager": "ada", "spawnpoints": ["end"], "choices": [
                {"id": "ask", "text": "Need help?",
                 "lines": ["She nods.", {"text": "Late!", "requires": [{"phases": ["evening"]}]}],
                 "choices": [{"id": "mend", "text": "Mend it.", "effects": [{"stat": "coins", "add": 2}]}]}]}]})
        self.thorp("bake", "content", "-o", "game.pack")
        shown = subprocess.check_output([BUILD / "runtime/life_sim_day", self.dir / "game.pack"], encoding="utf-8")
        self.assertEqual([line.strip() for line in shown.splitlines() if line], [
            "Day 1 morning", "nets", "> Need help?", "She nods.", "> Mend it.", "(coins is now 2)", "You visit ada.",
            "Day 1 evening", "You visit bo.", "bo: Hm."])

    def test_it_is_short_enough_to_read_at_once(self):
        self.assertLess(len((ROOT / "runtime/examples/life_sim_day.c").read_text("utf-8").splitlines()), 120)
