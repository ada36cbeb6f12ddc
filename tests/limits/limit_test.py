"""What the tests of limits share: content at a limit bakes and opens, and one more is refused."""
import json
import resource

from harness import ToolTest

MIB = 1 << 20


class LimitTest(ToolTest):
    refusal_memory = None  # as with ulimit -v
    bake_options = ()

    def fill(self, village):
        self.write("game/village.json", village if isinstance(village, (str, bytes)) else json.dumps(village))

    def assert_bakes_and_opens(self):
        self.thorp("bake", "game", "-o", "game.pack", *self.bake_options)
        self.assertEqual(self.play("game.pack", ["roll 6"])[0]["event"], "roll")

    def assert_refused(self, words):
        def limit_memory():
            if self.refusal_memory:
                resource.setrlimit(resource.RLIMIT_AS, (self.refusal_memory, self.refusal_memory))

        done = self.thorp("bake", "game", "-o", "refused.pack", "--format", "json", "--threads", 2,
                          *self.bake_options, status=1, preexec_fn=limit_memory)
        errors = [entry for entry in json.loads(done.stdout) if entry["severity"] == "error"]
        self.assertEqual([entry["code"] for entry in errors], ["limit"], done.stderr)
        self.assertIn(words, errors[0]["message"])
        self.assertFalse((self.dir / "refused.pack").exists())

    def both_sides(self, limit, village_with, words=None):
        self.fill(village_with(limit))
        self.assert_bakes_and_opens()
        self.fill(village_with(limit + 1))
        self.assert_refused(words or str(limit))


def ids(count, prefix="x"):
    return [f"{prefix}{number}" for number in range(count)]
