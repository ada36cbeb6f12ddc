"""Packs and saves that come through pipes or change while they are in use, and assets of any size."""
import json
import os
import subprocess

from harness import SCHOOL, THORP, ToolTest


class PacksAndSaves(ToolTest):
    def setUp(self):
        super().setUp()
        self.thorp("bake", SCHOOL, "-o", "game.pack")
        self.thorp("play", "game.pack", stdin="day\nsave game.save\n")

    def start(self, *words):
        return subprocess.Popen([THORP, *map(str, words)], cwd=self.dir, stdin=subprocess.PIPE,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def test_both_open_through_a_pipe(self):
        for name, words in (("game.pack", ["dump"]), ("game.save", ["dump"]), ("game.pack", ["graph"]),
                            ("game.pack", ["diff", "game.pack"]), ("game.pack", ["check", SCHOOL, "--baseline"]),
                            ("game.save", ["replay", "game.pack"])):
            piped = self.start(*words, "/dev/stdin").communicate((self.dir / name).read_bytes(), timeout=60)[0]
            self.assertEqual(piped.decode(), self.thorp(*words, name).stdout)

    def test_a_named_pipe_is_read_when_its_writer_comes(self):
        os.mkfifo(self.dir / "pipe")
        reader = self.start("dump", "pipe")
        self.write("pipe", (self.dir / "game.pack").read_bytes())
        self.assertEqual(reader.communicate(timeout=60)[0].decode(), self.thorp("dump", "game.pack").stdout)

    def test_a_named_pipe_without_a_writer_is_refused(self):
        os.mkfifo(self.dir / "pipe")
        for reader in [self.start("play", "game.pack", "--load", "pipe"), self.start("play", "pipe")]:
            self.addCleanup(reader.kill)
            self.assertIn(b"pipe: nothing was written to this pipe", reader.communicate(timeout=60)[1])
            self.assertEqual(reader.returncode, 1)

    def test_a_device_or_a_large_stranger_is_refused_unread(self):
        os.truncate(self.write("film.mp4", "a film"), 1 << 30)
        for path, cause in ("/dev/zero", "not a file or a pipe"), ("film.mp4", "another kind of file"):
            self.assertIn(cause, self.thorp("dump", path, status=1).stderr)

    def test_a_game_runs_on_when_its_pack_is_cut_in_place(self):
        expected = self.play("game.pack", ["day"] * 3, "--seed", "s")
        with self.start("play", "game.pack", "--seed", "s", "--json") as game:
            game.stdin.write(b"day\n")
            game.stdin.flush()
            first = game.stdout.readline()
            os.truncate(self.dir / "game.pack", 0)
            rest = game.communicate(b"day\nday\n")[0]
        self.assertEqual([json.loads(line) for line in (first + rest).splitlines()], expected)


class AssetsInDiff(ToolTest):
    def content(self, folder, **assets):
        self.write(f"{folder}/a.json", {"databases": [{"id": "items", "fields": {"file": "asset"}}],
                                        "items": [{"id": name, "file": name} for name in assets]})
        for name, data in assets.items():
            self.write(f"{folder}/{name}", data)

    def edited(self, old, new):
        return [entry["id"] for entry in json.loads(self.thorp("diff", old, new, "--json").stdout)["changed"]]

    def test_folders_and_packs_compare_alike(self):
        long = "x" * 200_000
        self.content("old", emptied="1", empty="", end=long + "1", longer="1", same=long)
        self.content("new", emptied="", empty="", end=long + "2", longer="12", same=long)
        for folder in "old", "new":
            self.thorp("bake", folder, "-o", f"{folder}.pack", "--embed-assets")
        for old, new in ("old", "new"), ("old.pack", "new"), ("old", "new.pack"), ("old.pack", "new.pack"):
            self.assertEqual(self.edited(old, new), ["emptied", "end", "longer"])
        self.thorp("bake", "old", "-o", "bare.pack")
        self.assertEqual(self.edited("bare.pack", "new"), [])

    def test_more_than_a_pack_can_hold(self):
        for folder in "old", "new":
            self.content(folder, film=folder)
            os.truncate(self.dir / folder / "film", 3 << 30)
        self.assertEqual(self.edited("old", "new"), ["film"])
