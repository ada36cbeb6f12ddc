"""What a command may write over, and what becomes of the file that it replaces."""
import os
import stat
import subprocess

from harness import ROOT, THORP, ToolTest

VILLAGE = {"project": {"exclude": ["schema.json"]}, "databases": [{"id": "items", "fields": {"icon": "asset"}}],
           "items": [{"id": "pen", "icon": "pen.svg"}], "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
           "opportunities": [{"id": "chat", "destinations": ["mill"], "lines": ["Rain."], "choices": [{"id": "nod"}]}]}
FRENCH = 'msgctxt "opportunities/chat/lines[0]"\nmsgid "Rain."\nmsgstr "Pluie."\n'
HAS_WEB = "Not in this build" not in subprocess.check_output([THORP, "web", "--help"], encoding="utf-8")


def players(source):
    """Each command that takes a pack too, up to the path of its output."""
    return [["graph", source, "-o"], ["simulate", source, "--runs", "1", "--days", "1", "--html"],
            ["replay", source, "old.save", "-o"], *([["web", source, "-o"]] if HAS_WEB else [])]


WRITERS = [*players("c"), ["strings", "c", "-o"], ["schema", "c", "-o"], ["bake", "c", "-o"],
           *(["bake", "c", "-o", "other.pack", option]
             for option in ("--header", "--csharp", "--typescript", "--depfile"))]


class Outputs(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("c/village.json", VILLAGE)
        self.write("c/pen.svg", "<svg/>")
        self.write("c/locales/fr.po", FRENCH)
        self.thorp("bake", "c", "-o", "game.pack")
        self.thorp("play", "c", stdin="day\nsave old.save\n")

    def read(self, name):
        return (self.dir / name).read_bytes()

    def assert_refused(self, words, path, cause, status=1):
        before = self.read(path)
        self.assertIn(cause, self.thorp(*words, path, status=status).stderr)
        self.assertEqual(self.read(path), before)

    def assert_not_saved(self, source, path, cause):
        before = self.read(path)
        self.assertIn(cause, str(self.play(source, [f"save {path}"])))
        self.assertEqual(self.read(path), before)


class Guard(Outputs):
    def test_no_command_writes_over_the_content(self):
        (self.dir / "link").symlink_to("c/village.json")
        (self.dir / "folder").symlink_to("c/locales")
        os.link(self.dir / "c/pen.svg", self.dir / "twin")
        for path in ("c/village.json", "c/locales/../locales/fr.po", self.dir / "c/pen.svg", "link", "folder/fr.po",
                     "twin"):
            for words in WRITERS:
                self.assert_refused(words, path, "part of the content")
            self.assert_not_saved("c", path, "part of the content")
        self.assertFalse((self.dir / "other.pack").exists())

    def test_no_command_writes_over_its_pack(self):
        (self.dir / "game.pack").rename(self.dir / "game.bin")
        (self.dir / "link").symlink_to("game.bin")
        for path in "./game.bin", "link":
            for words in players("game.bin"):
                self.assert_refused(words, path, "game.bin" if words[0] == "web" else "the pack that is being read",
                                    status=2 if words[0] == "web" else 1)
            self.assert_not_saved("game.bin", path, "the pack that is being read")

    def test_packs_saves_and_images_are_known_by_sight(self):
        self.write("c/unused.png", next((ROOT / "content/portraits").glob("*.png")).read_bytes())
        for path, cause in ("game.pack", "it is a pack"), ("old.save", "it is a save"), ("c/unused.png", "an image"):
            self.assert_refused(["graph", "c", "-o"], path, cause)
        self.assert_refused(["bake", "c", "-o"], "old.save", "it is a save")
        self.assert_not_saved("c", "game.pack", "it is a pack")

    def test_other_inputs_are_guarded_too(self):
        script = self.write("week.play", "save week.play\n")
        self.assertIn("the script", self.thorp("play", "c", "--script", "week.play").stdout)
        self.assertEqual(script.read_text(), "save week.play\n")
        self.write("part.json", self.thorp("simulate", "c", "--runs", 1, "--json").stdout)
        self.assert_refused(["simulate", "c", "--merge", "part.json", "--html"], "part.json", "being merged")
        self.assert_refused(["bake", "c", "-o", "new.pack", "--baseline", "game.pack", "--header"], "./game.pack",
                            "the baseline")

    def test_two_outputs_cannot_share_a_file(self):
        for name in "new.pack", "game.pack":
            self.assertIn("same file", self.thorp("bake", "c", "-o", name, "--header", f"c/../{name}", status=2).stderr)

    def test_a_file_stays_guarded_after_an_editor_has_replaced_it(self):
        with subprocess.Popen([THORP, "play", "c", "--json"], cwd=self.dir, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, encoding="utf-8") as game:
            print("day", file=game.stdin, flush=True)
            game.stdout.readline()
            self.write("edited", "{}").replace(self.dir / "c/village.json")
            self.assertIn("part of the content", game.communicate("save c/village.json\n")[0])
        self.assertEqual(self.read("c/village.json"), b"{}")

    def test_earlier_outputs_may_be_written_again(self):
        for words in (["strings", "c", "-o", "c/locales/game.pot"], ["strings", "c", "-o", "c/locales/en.po"],
                      ["schema", "c", "-o", "c/schema.json"], ["schema", "c", "-o", "c/.schema.json"],
                      ["graph", "c", "-o", "c/graph.dot"], ["bake", "c", "-o", "c/game.pack"],
                      ["replay", "c", "old.save", "-o", "old.save"],
                      ["bake", "c", "--baseline", "game.pack", "-o", "game.pack"]):
            self.thorp(*words)
            self.thorp(*words)
        for words in WRITERS:
            self.thorp(*words, "scratch")

    def test_a_template_is_guarded_once_a_translator_has_begun(self):
        template = self.thorp("strings", "c").stdout
        for begun in (template.replace('"Rain."\nmsgstr ""', '"Rain."\nmsgstr "Regen."'),
                      template.replace("Language: \\n", "Language: de\\n")):
            self.write("c/locales/de.po", begun)
            self.assert_refused(["strings", "c", "-o"], "c/locales/de.po", "part of the content")


class Replacing(Outputs):
    def test_the_mode_stays(self):
        for mode in 0o600, 0o666, 0o755:
            for words in WRITERS:
                self.write("out", "old").chmod(mode)
                self.thorp(*words, "out")
                self.assertNotEqual(self.read("out"), b"old")
                self.assertEqual(stat.S_IMODE((self.dir / "out").stat().st_mode), mode, words)

    def test_a_link_stays_even_if_its_target_is_not_there_yet(self):
        (self.dir / "links").mkdir()
        (self.dir / "out").symlink_to("links/next")
        (self.dir / "links/next").symlink_to("real")
        for words in WRITERS:
            self.thorp(*words, "out")
            self.assertTrue((self.dir / "out").is_symlink() and (self.dir / "links/next").is_symlink())
            self.assertTrue(self.read("links/real"))
            (self.dir / "links/real").unlink()

    def test_a_link_that_leads_nowhere_is_an_error(self):
        for name, target in ("loop", "loop"), ("astray", "no/folder"):
            (self.dir / name).symlink_to(target)
            self.assertIn(f"cannot write {name}", self.thorp("graph", "c", "-o", name, status=1).stderr)
            self.assertTrue((self.dir / name).is_symlink())

    def test_the_longest_name_can_be_written(self):
        name = "n" * os.pathconf(self.dir, "PC_NAME_MAX")
        self.thorp("bake", "c", "-o", name)
        self.assertEqual(self.read(name), self.read("game.pack"))

    def test_a_stream_is_appended_to_and_gets_nothing_else(self):
        for words in WRITERS:
            self.thorp(*words, "plain")
            with self.write("log", "before\n").open("ab") as log:
                run = {"cwd": self.dir, "check": True, "pass_fds": [log.fileno()]}
                subprocess.run([THORP, *words, "/dev/stdout"], stdout=log, stderr=subprocess.DEVNULL, **run)
                subprocess.run([THORP, *words, f"/dev/fd/{log.fileno()}"], capture_output=True, **run)
            self.assertTrue(self.read("log") == b"before\n" + 2 * self.read("plain"), words)
