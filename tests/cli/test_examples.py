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

    def test_each_run_goes_on_from_the_save_of_the_last(self):
        self.write("content/village.json", {
            "villagers": ["ada"],
            "destinations": [{"id": "pier", "spawnpoints": ["end"]}],
            "opportunities": [{"id": "nets", "villager": "ada", "spawnpoints": ["end"], "once": True,
                               "lines": ["She sighs."], "choices": [{"id": "ask", "text": "Need help?"}]}]})
        self.thorp("bake", "content", "-o", "game.pack")
        game = [BUILD / "runtime/save_and_resume", self.dir / "game.pack", self.dir / "game.save"]
        self.assertEqual([subprocess.check_output(game, encoding="utf-8") for _ in range(2)],
                         ["Day 1\n  She sighs.\n  > Need help?\n", "Day 2\n"])

    def test_a_save_that_cannot_be_read_is_not_taken_for_a_new_game(self):
        self.write("content/village.json", {"villagers": ["ada"]})
        self.thorp("bake", "content", "-o", "game.pack")
        (self.dir / "game.save").mkdir()
        done = subprocess.run([BUILD / "runtime/save_and_resume", self.dir / "game.pack", self.dir / "game.save"],
                              capture_output=True, encoding="utf-8")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("game.save", done.stderr)

    def test_the_runtime_compiles_as_one_file(self):
        """There two files cannot have a static name in common."""
        done = subprocess.run(["cc", "-std=c11", "-fsyntax-only", BUILD / "single-file/thorp.c"],
                              capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))

    def test_it_is_short_enough_to_read_at_once(self):
        self.assertLess(len((ROOT / "runtime/examples/life_sim_day.c").read_text("utf-8").splitlines()), 120)
