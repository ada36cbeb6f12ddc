"""A bake among other programs, and on hosts that are set up differently."""
import json
import os
import resource
import shutil
import subprocess
import unittest

from harness import SCHOOL, THORP, ToolTest


class Surroundings(ToolTest):
    def baked(self, folder, **options):
        self.thorp("bake", folder, "-o", "out.pack", **options)
        return (self.dir / "out.pack").read_bytes()

    def test_two_bakes_to_one_output_leave_one_pack_whole(self):
        self.write("c/a.json", {"villagers": [f"v{n}" for n in range(3000)]})
        packs = [self.baked("c"), self.baked(SCHOOL)]
        bakes = [subprocess.Popen([THORP, "bake", folder, "-o", "out.pack"], cwd=self.dir, stdout=subprocess.DEVNULL,
                                  stderr=subprocess.DEVNULL) for folder in ["c", SCHOOL] * 6]
        for bake in bakes:
            self.assertEqual(bake.wait(), 0)
            self.assertIn((self.dir / "out.pack").read_bytes(), packs)
        self.assertEqual(sorted(os.listdir(self.dir)), ["c", "out.pack"])

    def test_a_game_runs_on_when_its_pack_is_baked_again(self):
        self.baked(SCHOOL)
        expected = self.play("out.pack", ["day"] * 10, "--seed", "s")
        self.write("c/a.json", {"villagers": ["baker"]})
        with subprocess.Popen([THORP, "play", "out.pack", "--seed", "s", "--json", "--script", "-"], cwd=self.dir,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
            print("day", file=game.stdin, flush=True)
            first = game.stdout.readline()
            self.baked("c")
            game.stdin.write("day\n" * 9)
            game.stdin.close()
            self.assertEqual([json.loads(line) for line in [first, *game.stdout]], expected)

    def test_a_limit_on_file_size_is_a_failed_write(self):
        self.write("out.pack", "old")
        done = self.thorp("bake", SCHOOL, "-o", "out.pack", status=1,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.assertIn("cannot write out.pack", done.stderr)
        self.assertEqual([(path.name, path.read_text()) for path in self.dir.iterdir()], [("out.pack", "old")])

    @unittest.skipUnless(shutil.which("localedef") and os.path.isdir("/usr/share/i18n/locales"), "needs locales")
    def test_the_hosts_locale_changes_nothing(self):
        # Turkish has a decimal comma, and a lower-case I that is not i.
        subprocess.run(["localedef", "-i", "tr_TR", "-f", "ISO-8859-9", self.dir / "tr_HERE"], check=True)
        turkish = {**os.environ, "LOCPATH": str(self.dir), "LC_ALL": "tr_HERE"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=turkish), b",\n")
        self.write("c/É.JSON", {"VILLAGERS": [{"ID": "Iris"}, "iris"], "weathers": [{"id": "fog", "WEIGHT": "0.125"}],
                                "databases": [{"id": "items", "fields": {"price": "float"}}],
                                "items": [{"id": "pen", "price": 1.5}]})
        results = [(self.baked("c", env=env), self.thorp("check", "c", env=env).stderr,
                    self.thorp("dump", "out.pack", env=env).stdout) for env in (turkish, {**os.environ, "LC_ALL": "C"})]
        self.assertEqual(results[0], results[1])
