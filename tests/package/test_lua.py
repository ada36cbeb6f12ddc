"""The Lua package, unpacked outside the checkout, in LuaJIT and in LÖVE."""
import os
import shutil
import sys

from harness import ROOT
from manual import PAGES
from packages import PackageTest, package
from transcripts import TRANSCRIPTS

sys.path.append(str(ROOT / "tests/lua"))
from lua_player import play_in_lua  # noqa: E402


class Lua(PackageTest):
    def setUp(self):
        super().setUp()
        (archive,) = package("lua")
        shutil.unpack_archive(archive, self.dir)
        self.game = (self.dir / archive.stem).rename(self.dir / "mon jeu é")
        self.saves = self.dir / "data/love/thorp-example"

    def love(self, game, *actions):
        """The text of each frame."""
        settings = {**os.environ, "HOME": str(self.dir), "XDG_DATA_HOME": str(self.dir / "data"), "LC_ALL": "C.UTF-8"}
        output = self.call("xvfb-run", "--auto-servernum", "love", game, stdin="".join(f"{a}\n" for a in actions),
                           env=settings)
        return output.split("----\n")[:-1]

    def add_driver(self):
        shutil.copy(ROOT / "tests/package/lua/driver.lua", self.game)
        with open(self.game / "main.lua", "a", encoding="utf-8") as main:
            main.write('require("driver")\n')

    def test_what_it_holds(self):
        self.assertIn("xxHash", (self.game / "thorp/THIRD-PARTY-NOTICES.txt").read_text("utf-8"))
        self.assert_has_no_licence(path.name for path in self.game.rglob("*"))
        self.assert_is_library(self.game / "thorp/native/win-x64/thorp.dll", r"PE32\+.*DLL")
        if shutil.which("micromamba"):
            self.assert_is_library(self.game / "thorp/native/osx-arm64/libthorp.dylib", "Mach-O.*arm64")

    def test_transcripts_pass(self):
        for transcript in TRANSCRIPTS:
            self.thorp("bake", transcript.content, "-o", "game.pack")
            transcript.check(play_in_lua(self, transcript.options, transcript.commands,
                                         env={**os.environ, "LUA_PATH": f"{self.game}/?.lua"}))

    def test_the_example_is_played_and_goes_on_from_a_love_archive(self):
        self.add_driver()
        frames = self.love(self.game, "pick Mayor Plumb", "pick Tea would be lovely", "pick Sleep")
        self.assertIn("You must be Robin, the clock-mender!", frames[1])
        self.assertIn("Mayor Plumb: Splendid.", frames[2])
        self.assertIn("Day 2, 0001-01-02", frames[3])
        self.assertEqual(list(self.saves.glob("*.so")), [])
        (state,) = self.play(self.game / "game.pack", ["state"], "--load", self.saves / "game.save")
        self.assertEqual((state["day"], state["stats"]["cups"]), (2, 1))

        self.play(self.game / "game.pack", ["scenario tea", f"save {self.saves}/game.save"],
                  "--load", self.saves / "game.save")
        os.rename(shutil.make_archive(str(self.dir / "game"), "zip", self.game), self.dir / "game.love")
        shutil.rmtree(self.game)
        frames = self.love("game.love", "mouse 390 470 150 390", "mouse 235 105 235 105")
        self.assertIn("Day 2", frames[0])
        self.assertIn("Apple wood.", frames[1])
        self.assertIn("Something brass glints", frames[2])

    def test_the_manuals_example(self):
        (block,) = [block for block in PAGES["lua"].blocks("lua") if "love." in block.code]
        (self.game / "main.lua").write_text(block.code + 'print("----")\nlove.event.quit()\n', "utf-8")
        self.assertEqual(self.love(self.game) + self.love(self.game), ["1\n", "2\n"])
