"""The script that build-rules/demo.sh plays must keep up with the sample game."""
from harness import ROOT, ToolTest


class Demo(ToolTest):
    def test_plays_a_week_and_nothing_is_refused(self):
        script = (ROOT / "build-rules/demo.play").read_text("utf-8").splitlines()
        events = [answer["event"] for answer in self.play(ROOT / "content", script, "--seed", "demo")]
        self.assertEqual(events.count("day"), 7)
        self.assertNotIn("refused", events)
