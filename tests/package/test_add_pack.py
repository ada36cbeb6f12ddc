"""The options of thorp_add_pack, from the installed package."""
import json
import shutil

from harness import ROOT, THORP
from studio import ADD_PACK, ANSWER, StudioTest

LINKED = "thorp_pack_open_memory(game_data, game_data_size, NULL, &pack)"


class Options(StudioTest):
    def setUp(self):
        super().setUp()
        self.install()

    def link_the_pack(self):
        self.add_options("LINK_AS game_data")
        self.edit("game.c", '#include "game_ids.h"', '#include "game_data.h"\n#include "game_ids.h"')
        self.edit("game.c", 'thorp_pack_open_path(argc > 1 ? argv[1] : "game.pack", NULL, &pack)', LINKED)

    def play_away_from_the_pack(self):
        return self.call(self.build / "game", cwd=self.scratch).strip()

    def test_baseline(self):
        self.call(THORP, "bake", "content", "-o", "shipped.pack")
        self.add_options("BASELINE shipped.pack")
        self.configure()
        self.make()
        self.edit("content/village.json", '"wait"', '"linger"')
        self.assertRegex(self.make(succeeds=False), r"error: .*wait")

    def test_published_add_ons(self):
        self.call(THORP, "bake", "content", "-o", "shipped.pack")
        game = json.loads(self.call(THORP, "dump", "shipped.pack"))["project"]["id"]
        (self.content.parent / "dlc").mkdir()
        (self.content.parent / "dlc/dlc.json").write_text(json.dumps(
            {"project": {"id": "dlc", "extends": [game]}, "patches": {"choices/wait": {"set": {"text": "Stay."}}}}))
        self.call(THORP, "bake", "dlc", "--base", "shipped.pack", "-o", "dlc.pack")
        self.add_options("ADD_ONS dlc.pack")
        self.configure()
        self.make()
        self.edit("content/village.json", '"wait"', '"linger"')
        self.assertRegex(self.make(succeeds=False), r"error: .*dlc.pack does not link")

    def test_warnings_as_errors(self):
        (self.content / "empty.json").write_text("")
        self.configure()
        self.assertIn("warning", self.make())
        self.add_options("WERROR")
        self.assertIn("empty.json", self.make(succeeds=False))

    def test_story_tests_under_ctest(self):
        story = self.content / "tests/ferry.play"
        story.parent.mkdir()
        story.write_text("day\nexpect absent crossing\n")
        self.add_options("TEST")
        self.edit("CMakeLists.txt", ADD_PACK, f"enable_testing()\n{ADD_PACK}")
        self.configure()
        ctest = ["ctest", "--test-dir", self.build, "--output-on-failure", "--no-tests=error", "-R"]
        self.assertIn("ferry.play:2", self.call(*ctest, "game_pack_story", succeeds=False))
        story.write_text("day\n")
        self.call(*ctest, "game_pack_story")

    def test_an_add_on_is_baked_and_linked(self):
        (self.game / "dlc").mkdir()
        (self.game / "dlc/dlc.json").write_text('{"project": {"id": "dlc", "extends": "example"},'
                                                ' "patches": {"choices/board": {"set": {"text": "Aye."}}}}')
        self.edit("CMakeLists.txt", "add_executable", "thorp_add_pack(dlc CONTENT dlc BASES game_pack)\n"
                  "thorp_add_pack(all_of_it PACKS game_pack dlc)\nadd_executable")
        for self.generator, answer in ("Ninja", "Gladly."), ("Unix Makefiles", "At once."):
            shutil.rmtree(self.build, ignore_errors=True)
            self.configure()
            self.make("--target", "all_of_it", "game")
            before = self.call(self.build / "game", self.build / "all_of_it.pack").strip()
            self.edit("dlc/dlc.json", before, answer)
            self.make()
            self.assertEqual(self.call(self.build / "game", self.build / "all_of_it.pack").strip(), answer)
        self.edit("content/village.json", '"board"', '"embark"')
        self.assertRegex(self.make("--target", "dlc", succeeds=False), r"dlc.json.*error: .*board")

    def test_the_proof_is_registered_with_its_options(self):
        def registered():
            self.configure()
            tests = json.loads(self.call("ctest", "--test-dir", self.build, "--show-only=json-v1"))["tests"]
            return {test["name"]: test["command"] for test in tests}

        proof = [str(self.prefix / "bin/thorp"), "prove", str(self.content)]
        self.edit("CMakeLists.txt", ADD_PACK, f"enable_testing()\n{ADD_PACK}")
        self.assertEqual(registered(), {})
        self.add_options("PROVE")
        self.assertEqual(registered(), {"game_pack_proof": proof})
        self.add_options("PROVE_OPTIONS --ending board")
        self.assertEqual(registered(), {"game_pack_proof": [*proof, "--ending", "board"]})

    def test_embedded_assets(self):
        portrait = shutil.copy(next((ROOT / "content/portraits").glob("*.png")), self.content / "face.png")
        (self.content / "fields.json").write_text('{"databases": {"villagers": {"fields": {"face": "asset"}}}}')
        self.edit("content/village.json", '"name": "The ferrywoman"', '"face": "face.png"')
        self.configure()
        self.make()
        self.assertFalse(portrait.read_bytes() in (self.build / "game.pack").read_bytes())
        self.add_options("EMBED_ASSETS")
        self.make()
        self.assertTrue(portrait.read_bytes() in (self.build / "game.pack").read_bytes())

    def test_a_pack_linked_into_the_game(self):
        self.link_the_pack()
        for self.generator, answer in ("Ninja", "Gladly."), ("Unix Makefiles", "At once."):
            shutil.rmtree(self.build, ignore_errors=True)
            self.configure()
            self.make()
            before = self.play_away_from_the_pack()
            self.edit("content/village.json", before, answer)
            self.assertNotIn("game.c", self.make())
            self.assertEqual(self.play_away_from_the_pack(), answer)

    def test_link_time_optimisation_finds_an_array_whose_size_is_not_used(self):
        self.link_the_pack()
        self.call(THORP, "bake", "content", "-o", "same.pack")
        self.edit("game.c", "game_data_size", str((self.game / "same.pack").stat().st_size))
        for option in "-DCMAKE_INTERPROCEDURAL_OPTIMIZATION=ON", "-DCMAKE_C_FLAGS=-flto":
            shutil.rmtree(self.build, ignore_errors=True)
            self.configure(option, "-DCMAKE_BUILD_TYPE=Release")
            self.make()
            self.assertEqual(self.play_away_from_the_pack(), ANSWER)

    def test_a_game_in_cpp_alone_with_the_shared_library(self):
        self.link_the_pack()
        (self.game / "game.c").rename(self.game / "game.cpp")
        self.edit("CMakeLists.txt", "LANGUAGES C", "LANGUAGES CXX")
        self.edit("CMakeLists.txt", "game.c", "game.cpp")
        self.edit("CMakeLists.txt", "Thorp::runtime", "Thorp::runtime_shared")
        self.configure()
        self.make()
        self.assertEqual(self.play_away_from_the_pack(), ANSWER)
        self.assertIn("libthorp.so.1", self.call("readelf", "-d", self.build / "game"))

    def test_outputs_land_in_the_current_binary_folder(self):
        (self.game / "data").mkdir()
        (self.game / "data/CMakeLists.txt").write_text(
            "thorp_add_pack(game_pack CONTENT ../content HEADER ids/game_ids.h CSHARP GameIds.cs)\n"
            "thorp_add_pack(other CONTENT ../content OUTPUT packs/second.pack)\n"
            'file(GENERATE OUTPUT where.txt CONTENT "$<TARGET_PROPERTY:other,THORP_PACK>")\n')
        self.edit("CMakeLists.txt", ADD_PACK, "add_subdirectory(data")
        self.configure()
        self.make("--target", "game")
        self.assertEqual(self.call(self.build / "game", self.build / "data/game_pack.pack").strip(), ANSWER)
        self.assertIn("board", (self.build / "data/GameIds.cs").read_text("utf-8"))

        second = self.build / "data/packs/second.pack"
        self.assertEqual((self.build / "data/where.txt").read_text("utf-8"), str(second))
        self.assertFalse(second.exists())
        self.make("--target", "other")
        self.assertTrue(second.exists())

    def test_a_pack_for_each_configuration(self):
        self.link_the_pack()
        self.edit("CMakeLists.txt", "OUTPUT game.pack", "OUTPUT $<CONFIG>/game.pack CSHARP ids/$<CONFIG>/Ids.cs")
        self.edit("CMakeLists.txt", "add_executable", "file(GENERATE OUTPUT $<CONFIG>.txt CONTENT "
                  '"$<GENEX_EVAL:$<TARGET_PROPERTY:game_pack,THORP_PACK>>")\nadd_executable')
        for self.generator, configs in ("Unix Makefiles", ["Debug"]), ("Ninja Multi-Config", ["Debug", "Release"]):
            shutil.rmtree(self.build, ignore_errors=True)
            self.configure("-DCMAKE_BUILD_TYPE=Debug")
            for config in configs:
                self.make("--config", config)
                pack = self.build / config / "game.pack"
                self.assertTrue(pack.exists() and (self.build / "ids" / config / "Ids.cs").exists())
                self.assertEqual((self.build / f"{config}.txt").read_text("utf-8"), str(pack))
                game = self.build / config / "game" if len(configs) > 1 else self.build / "game"
                self.assertEqual(self.call(game, cwd=self.scratch).strip(), ANSWER)
            self.assertEqual(list(self.build.glob("**/$<*")), [])

    def test_content_that_the_build_generates(self):
        self.add_options("DEPENDS villagers")
        self.edit("CMakeLists.txt", "add_executable",
                  'add_custom_target(villagers cp extra.txt content/extra.json WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")'
                  "\nadd_executable")
        (self.game / "extra.txt").write_text('{"villagers": ["miller"]}')
        self.configure()
        self.make()
        self.assertIn("miller", (self.build / "game_ids.h").read_text("utf-8"))

    def test_mistakes_are_named(self):
        original = (self.game / "CMakeLists.txt").read_text()
        for arguments, message in [("CONTENT content WERRROR", "unknown arguments: WERRROR"),
                                   ("CONTENT content HEADER", "no value for HEADER"),
                                   ("OUTPUT game.pack", "CONTENT is required"),
                                   ("CONTENT contents", "there is no content folder"),
                                   ("CONTENT ..", "the build folder must not be inside")]:
            (self.game / "CMakeLists.txt").write_text(original.replace(ADD_PACK, f"thorp_add_pack(p {arguments}"))
            self.assertIn(message, " ".join(self.configure(succeeds=False).split()))
