"""Holds `thorp prove` against a brute-force search of random small stories. THORP_SEEDS=1-5000 runs more."""
import collections
import json
import os
import subprocess
import unittest

import small_stories
from harness import THORP, ToolTest

MOST_STATES = 1500

# So many opportunities rule out the search of every board, which leaves the proofs that larger stories get.
PADDING = [{"id": f"pad{i}", "text": "Never.", "spawnpoints": ["door"], "startsEnabled": False} for i in range(65)]


def seeds():
    first, _, last = os.environ.get("THORP_SEEDS", "1-24").partition("-")
    return range(int(first), int(last or first) + 1)


def choices_made(answer):
    first = [answer] if answer["event"] == "choice" else answer.get("automatic", [answer.get("topic")])
    for made in first:
        while made:
            yield made["choice"]
            made = made.get("outcome")


def agrees(game, answer, state):
    slots = {s["spawnpoint"]: s["opportunity"] for d in answer.get("destinations", []) for s in d["slots"]
             if s["opportunity"]}
    is_same_board = "destinations" not in answer or (
        slots == {k: v for k, v in game["board"].items() if k != v} and game["weathers"] in (None, answer["weather"]))
    return (is_same_board and game["news"] == tuple(choices_made(answer))
            and (game["gold"], game["chapter"]) == (state["stats"]["gold"], state["chapter"]))


class AgainstBruteForce(ToolTest):
    def follow(self, rules, claim):
        """The game that the runtime has after a script, every command of which the rules must allow."""
        answers = self.play("content", [line for command in claim["script"] for line in (command, "state")], "--seed",
                            claim["seed"])
        game = rules.start()
        for command, answer, state in zip(claim["script"], answers[::2], answers[1::2], strict=True):
            game = next(after for after in dict(rules.moves(game))[command] if agrees(after, answer, state))
        return game

    def prove(self, story):
        self.write("content/village.json", story)
        done = subprocess.run([THORP, "prove", "content", "--json", "--budget", "100", "--threads", "1"], cwd=self.dir,
                              capture_output=True, text=True)
        self.assertIn('"complete"', done.stdout, done.stderr)
        return json.loads(done.stdout)

    def check_claims(self, proof, rules, reachable, softlocks):
        for ending in proof["endings"]:
            if ending["verdict"] == "reached":
                self.assertIn(ending["choice"], self.follow(rules, ending)["times"])
            elif ending["verdict"] == "never":
                self.assertNotIn(ending["choice"], reachable)
        for lock in proof["softlocks"]:
            self.assertIn(small_stories.freeze(self.follow(rules, lock)), softlocks, lock)
        if proof["complete"]:
            self.assertEqual(bool(proof["softlocks"]), bool(softlocks))

    def test_no_claim_is_false_and_small_stories_are_settled(self):
        seen = collections.Counter()
        for seed in seeds():
            story = small_stories.write(seed)
            rules = small_stories.Rules(story)
            if not (truth := small_stories.search(rules, MOST_STATES)):
                continue
            with self.subTest(seed=seed):
                proof = self.prove(story)
                self.check_claims(proof, rules, *truth)
                self.assertTrue(proof["complete"])
                self.assertNotIn("unknown", [ending["verdict"] for ending in proof["endings"]])
            with self.subTest(seed=seed, padded=True):
                proof = self.prove({**story, "opportunities": story["opportunities"] + PADDING})
                self.check_claims(proof, rules, *truth)
                kind = "no ending" if not truth[0] else "softlock" if truth[1] else "sound"
                seen[kind, proof["complete"]] += 1
        if len(seeds()) >= 24:
            self.assertTrue(all(seen[kind, True] for kind in ("no ending", "softlock", "sound")), seen)


if __name__ == "__main__":
    unittest.main()
