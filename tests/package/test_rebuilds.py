"""What is made again after each kind of change, under CMake and under the hand-written rules."""
import shutil

from harness import ROOT
from studio import ANSWER, StudioTest

SPRITES = sorted((ROOT / "content/portraits").glob("*.png"))


class Rebuilds:
    """Each subclass says how to set up and run its build."""

    def setUp(self):
        super().setUp()
        self.install()
        self.prepare()

    def times(self):
        return {name: (self.build / name).stat().st_mtime_ns for name in ("game.pack", "game")}

    def assert_remakes(self, *expected):
        """The next build makes exactly these again, and the one after that nothing."""
        for wanted in set(expected), set():
            before = self.times()
            output = self.make()
            self.assertEqual({name for name, time in self.times().items() if time != before[name]}, wanted, output)

    def write(self, name, text):
        (self.content / name).parent.mkdir(parents=True, exist_ok=True)
        (self.content / name).write_text(text, "utf-8")

    def test_text_and_ids(self):
        self.make()
        self.assertEqual(self.play(), ANSWER)
        self.assert_remakes()

        self.edit("content/village.json", ANSWER, "Gladly.")
        self.assert_remakes("game.pack")
        self.assertEqual(self.play(), "Gladly.")

        self.edit("content/village.json", '"wait"', '"linger"')
        self.assert_remakes("game.pack", "game")

        self.edit("content/village.json", '"board"', '"embark"')
        self.assertIn("GAME_choices_ID_board", self.make(succeeds=False))

    def test_adding_renaming_and_deleting(self):
        self.make()
        self.write("people/île [nord]/miller.json", '{"villagers": ["miller"]}')
        self.assert_remakes("game.pack", "game")
        self.write("people/île [nord]/smith.json", '{"villagers": ["smith"]}')
        self.assert_remakes("game.pack", "game")
        self.write("people/île [nord]/smith.json", '{"villagers": [{"id": "smith", "name": "The smith"}]}')
        self.assert_remakes("game.pack")

        (self.content / "people/île [nord]/smith.json").rename(self.content / "people/forge.json")
        self.assert_remakes("game.pack")
        (self.content / "people/forge.json").unlink()
        self.assert_remakes("game.pack", "game")
        shutil.rmtree(self.content / "people")
        self.assert_remakes("game.pack", "game")
        self.assertNotIn("miller", (self.build / "game_ids.h").read_text("utf-8"))

    def test_a_deleted_output(self):
        self.make()
        header = (self.build / "game_ids.h").read_bytes()
        (self.build / "game_ids.h").unlink()
        self.assert_remakes("game.pack", "game")
        self.assertEqual((self.build / "game_ids.h").read_bytes(), header)
        (self.build / "game.pack").unlink()
        self.make()
        self.assertEqual(self.play(), ANSWER)

    def test_sprites(self):
        self.write("well/objects.json", '{"objects": {"pail": {"states": ["dry"], "image": "Sprites/pail"}}}')
        self.write("well/matrix.json", '{"steps": {}}')
        sprite = self.content / "well/Sprites/pail.png"
        sprite.parent.mkdir()
        shutil.copy(SPRITES[0], sprite)
        self.make()

        shutil.copy(SPRITES[1], sprite)
        self.assert_remakes("game.pack")
        sprite.unlink()
        self.assertIn("error", self.make(succeeds=False))

    def test_a_linked_folder(self):
        (self.game / "shared").mkdir()
        (self.game / "shared/extra.json").write_text('{"villagers": ["miller"]}')
        (self.content / "shared").symlink_to("../shared")
        self.make()
        self.edit("shared/extra.json", "miller", "smith")
        self.assert_remakes("game.pack", "game")

    def test_an_error_fails_every_build_until_it_is_mended(self):
        self.make()
        self.edit("content/village.json", '"villager": "ferrywoman"', '"villager": "ferryman"')
        for _ in range(2):
            self.assertIn(f"\n{self.shown_content()}/village.json:8:19: error: ", self.make(succeeds=False))
        self.edit("content/village.json", '"ferryman"', '"ferrywoman"')
        self.make()
        self.assertEqual(self.play(), ANSWER)


class UnderCMake(Rebuilds):
    def prepare(self):
        self.configure()

    def shown_content(self):
        return self.content

    def test_names_that_depfiles_mangle(self):
        name = "Bob's farm & co #1 $5 (old) 100%.json"
        self.write(name, '{"villagers": ["bob"]}')
        self.make()
        self.assert_remakes()
        self.write(name, '{"villagers": ["robert"]}')
        self.assert_remakes("game.pack", "game")

    def test_names_that_no_build_tool_can_track(self):
        for number, name in enumerate(["this; that.json", "half [open.json", "act 1: spring/all.json"]):
            self.write(name, '{"villagers": ["before%d"]}' % number)
            self.make()
            self.write(name, '{"villagers": ["after%d"]}' % number)
            self.make()
            self.assertIn(f"after{number}", (self.build / "game_ids.h").read_text("utf-8"))
            (self.content / name).unlink()

    def test_an_older_file_moved_over_a_newer(self):
        (self.game / "draft.json").write_text('{"villagers": ["smith"]}')
        self.write("extra.json", '{"villagers": ["miller"]}')
        self.make()
        (self.game / "draft.json").rename(self.content / "extra.json")
        self.assert_remakes("game.pack", "game")

    def test_deleted_csharp_constants(self):
        self.add_options("CSHARP unity/GameIds.cs")
        self.make()
        shutil.rmtree(self.build / "unity")
        self.assert_remakes("game.pack")
        self.assertTrue((self.build / "unity/GameIds.cs").exists())

    def test_a_changed_option(self):
        self.make()
        self.add_options("EMBED_ASSETS")
        self.assert_remakes("game.pack")


class ByHand(Rebuilds):
    def prepare(self):
        self.build = self.game
        self.environment.update(PATH=f"{self.prefix}/bin:{self.environment['PATH']}",
                                PKG_CONFIG_PATH=str(next(self.prefix.glob("**/pkgconfig"))),
                                LD_LIBRARY_PATH=str(next(self.prefix.glob("**/libthorp.so")).parent))

    def shown_content(self):
        return "content"

    def make(self, succeeds=True):
        output = self.call(self.program, succeeds=succeeds)
        self.let_the_clock_tick()
        return output


class CMakeWithNinja(UnderCMake, StudioTest):
    def test_no_work(self):
        self.make()
        self.assertIn("no work to do", self.make())


class CMakeWithMake(UnderCMake, StudioTest):
    generator = "Unix Makefiles"


class PlainMake(ByHand, StudioTest):
    program = "make"

    def test_a_deleted_depfile(self):
        self.make()
        (self.build / "game.pack.d").unlink()
        self.assert_remakes("game.pack")


class PlainNinja(ByHand, StudioTest):
    program = "ninja"
