"""Scenario folders: sprites, frames, the menu, and the files as people save them."""
import json
import shutil
import struct
import unicodedata
import unittest
import zlib

from harness import ROOT, ToolTest

CABANE = ROOT.parent / "shared/real/content"


def png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    rows = bytes(((width + 7) // 8 + 1) * height)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def meta(*rects, mode=2):
    sprites = "".join(f"    - serializedVersion: 2\n      name: Sheet_{n}\n      rect:\n        serializedVersion: 2\n"
                      f"        x: {x}\n        y: {y}\n        width: {w}\n        height: {h}\n"
                      "      pivot: {x: 0.5, y: 0.5}\n" for n, (x, y, w, h) in enumerate(rects))
    return f"fileFormatVersion: 2\nTextureImporter:\n  spriteMode: {mode}\n  spriteSheet:\n    sprites:\n{sprites}"


class ScenarioTest(ToolTest):
    def scenario(self, folder, objects=None, steps=None):
        self.write(f"{folder}/objets.json", {"objets": objects or {"pump": {"etats": ["dry"]}}})
        self.write(f"{folder}/matrice.json", {"étapes": steps or {}})

    def pack(self, folder="game"):
        self.thorp("bake", folder, "-o", "out.pack")
        return (self.dir / "out.pack").read_bytes()

    def scenarios(self, folder="game"):
        self.pack(folder)
        return json.loads(self.thorp("dump", "out.pack").stdout)["databases"]["scenarios"]["records"]

    def errors(self, folder="game"):
        return [entry for entry in self.check(folder, status=1) if entry["severity"] == "error"]


def frames_of(item):
    return [tuple(frame) for frame in item["frames"]]


class Frames(ScenarioTest):
    def frames(self, **fields):
        self.write("game/well/Sheet.png", png(60, 40))
        self.scenario("game/well", {"pump": {"etats": ["a", "b", "c"], "image_src": "Sheet", **fields}})
        return frames_of(self.scenarios()[0]["objects"]["pump"])

    def test_equal_columns(self):
        self.assertEqual(self.frames(), [(0, 0, 20, 40), (20, 0, 20, 40), (40, 0, 20, 40)])

    def test_a_grid_is_read_row_by_row(self):
        self.assertEqual(self.frames(frames={"columns": 2, "rows": 2}),
                         [(0, 0, 30, 20), (30, 0, 30, 20), (0, 20, 30, 20)])

    def test_rectangles_come_before_unity(self):
        self.write("game/well/Sheet.png.meta", meta((0, 0, "broken", 1)))
        boxes = [(50, 30, 10, 10), (0, 0, 60, 40), (1, 2, 3, 4)]
        self.assertEqual(self.frames(frames=boxes), boxes)

    def test_unity_counts_from_the_bottom_however_its_file_is_saved(self):
        text = meta((0, 30, 10, 10), (10, 0, 20, 5), (30.4, 0.5, 29.6, 39.5))
        for data in (text, "\ufeff" + text.replace("\n", "\r\n"), text.replace("\n", "\r"), text.encode("utf-16"),
                     text.replace(" y:", " 'y':"), text.replace(": 2\n", ': "2"\n').replace(": 10\n", ": '10'\n")):
            self.write("game/well/Sheet.png.meta", data)
            self.assertEqual(self.frames(), [(0, 0, 10, 10), (10, 35, 20, 5), (30, 0, 30, 39)])

    def test_an_empty_meta_file_gets_a_warning(self):
        self.write("game/well/Sheet.png.meta", "")
        self.assertEqual(self.frames()[2], (40, 0, 20, 40))
        self.assertIn("empty-file", [entry["code"] for entry in self.check("game")])

    def test_slices_left_over_in_a_single_sprite_are_not_used(self):
        self.write("game/well/Sheet.png.meta", meta((0, 0, 1, 1), mode=1))
        self.assertEqual(self.frames()[2], (40, 0, 20, 40))


def unity_sheet(*sprites, mode=2, top=""):
    """A .meta file whose sprites each have the given lines after their rectangle."""
    items = "".join("    - name: Sheet\n      rect: {x: 0, y: 0, width: 9, height: 9}\n"
                    + "".join(f"      {line}\n" for line in lines) for lines in sprites)
    return f"TextureImporter:\n  spriteMode: {mode}\n{top}  spriteSheet:\n    sprites:\n{items}"


class UnitySettings(ScenarioTest):
    def setUp(self):
        super().setUp()
        self.write("game/well/Sheet.png", png(60, 40))
        self.write("game/well/Sprites/Environement.png", png(800, 600))
        self.scenario("game/well", {"pump": {"etats": ["a", "b"], "image_src": "Sheet"}},
                      {"pump/a+self": {"postconditions": ["pump/b"]}})

    def found(self, text):
        """Each warning's code, and the line of the .meta file that its note points to."""
        self.write("game/well/Sheet.png.meta", text)
        return [(entry["code"], text.split("\n")[entry["notes"][0]["line"] - 1].strip())
                for entry in self.check("game")]

    def test_a_pivot_off_centre_gets_a_warning(self):
        for lines in (["alignment: 7"], ["alignment: 9", "pivot: {x: .5, y: 1e-05}"],
                      ["alignment: 9", "pivot: {x: 0.51, y: 0.5}"]):
            self.assertEqual(self.found(unity_sheet(["alignment: 0"], lines)), [("ignored-pivot", lines[-1])])
        single = unity_sheet(mode=1, top="  alignment: 9\n  spritePivot: {x: 0, y: 0}\n")
        self.assertEqual(self.found(single), [("ignored-pivot", "spritePivot: {x: 0, y: 0}")])

    def test_a_pivot_that_is_centred_unused_or_unreadable_gets_none(self):
        for text in (unity_sheet([], ["alignment: 0", "pivot: {x: 0, y: 0}"]),
                     unity_sheet([], ["alignment: 9", "pivot: {x: .5, y: 0.49999997}"]),
                     unity_sheet([], ["alignment: 9", "pivot: {x: what}"]),
                     unity_sheet([], [], ["alignment: 7"]),
                     unity_sheet([], [], top="  alignment: 7\n"),
                     unity_sheet(["alignment: 7"], [], mode=1)):
            self.assertEqual(self.found(text), [], text)

    def test_another_scale_gets_a_warning(self):
        for scale, is_other in (("100", False), ("1e2", False), ("what", False), ("16", True), ("100.5", True)):
            line = f"spritePixelsToUnits: {scale}"
            self.assertEqual(self.found(unity_sheet([], [], top=f"  {line}\n")),
                             [("ignored-scale", line)] if is_other else [])
        self.assertEqual(self.found(unity_sheet(mode=0, top="  spritePixelsToUnits: 16\n")), [])

    def test_neither_changes_the_pack(self):
        self.found(unity_sheet([], []))
        plain = self.pack()
        self.assertEqual(len(self.found(unity_sheet(["alignment: 7"], [], top="  spritePixelsToUnits: 16\n"))), 2)
        self.assertEqual(self.pack(), plain)

    def test_content_of_release_1_0_passes_werror_and_is_told_why(self):
        self.found(unity_sheet(["alignment: 7"], []))
        self.assertNotIn("exemption", self.check("game")[0])
        (entry,) = self.check("game", "--werror")
        self.assertEqual((entry["severity"], entry["since"]), ("warning", "1.1"))
        self.assertIn('set "thorp": "1.1" in "project"', entry["exemption"])
        self.assertIn(entry["exemption"], self.thorp("bake", "game", "-o", "out.pack", "--werror").stderr)
        log = json.loads(self.thorp("check", "game", "--werror", "--format", "sarif").stdout)
        (result,) = log["runs"][0]["results"]
        self.assertEqual((result["level"], result["properties"]), ("warning", {"since": "1.1"}))
        self.assertIn(entry["exemption"], result["message"]["text"])

    def test_content_of_release_1_1_fails_werror(self):
        self.found(unity_sheet(["alignment: 7"], []))
        self.write("game/project.json", {"project": {"thorp": "1.1"}})
        (entry,) = self.check("game", "--werror", status=1)
        self.assertEqual((entry["severity"], entry["code"], entry.get("exemption")), ("error", "ignored-pivot", None))


class Images(ScenarioTest):
    def image(self, written):
        self.scenario("game/all/well", {"pump": {"etats": ["dry"], "image_src": written}})
        return self.scenarios()[0]["objects"]["pump"]["image"]

    def test_the_nearest_place_wins(self):
        for path in ("all/well/art/Pump.png", "x/well/art/Pump.png", "all/x/well/art/Pump.png",
                     "all/well/x/well/art/Pump.png"):
            self.write("game/" + path, png(1, 1))
            self.assertEqual(self.image("x/well/art/Pump"), path)

    def test_spellings_of_a_path(self):
        self.write(unicodedata.normalize("NFD", "game/all/well/art/Épée.v2.PNG"), png(1, 1))
        for written in ("art/Épée.v2", "art\\Épée.v2.PNG", " ./art//Épée.v2 ", "../well/art/Épée.v2",
                        unicodedata.normalize("NFD", "art/Épée.v2")):
            self.assertEqual(self.image(written), "all/well/art/Épée.v2.PNG")

    def test_nothing_outside_the_content_folder_is_found(self):
        self.write("Pump.png", png(1, 1))
        self.scenario("game/well", {"pump": {"etats": ["dry"], "image_src": "../../Pump"}})
        self.assertEqual([error["code"] for error in self.errors()], ["missing-image"])

    def test_a_pointer_in_place_of_an_image_is_one_error(self):
        self.write("game/well/Pump.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n")
        self.scenario("game/well", {name: {"etats": ["dry"], "image_src": "Pump"} for name in "ab"})
        self.assertEqual([error["code"] for error in self.errors()], ["lfs-pointer"])


class Folders(ScenarioTest):
    def test_menu_order_however_the_menu_is_saved(self):
        for name in ("a", "b", "c", "forêt"):
            self.scenario(f"game/all/{name}")
        for data in ("forêt\nc\n", "\ufeff forêt \r\n\r\nc\r\nforêt", "forêt\rc".encode("utf-16"),
                     unicodedata.normalize("NFD", "# first\nforêt\n// then\n\tc")):
            self.write("game/all/ScenariosEnumeration.txt", data)
            self.assertEqual([item["id"] for item in self.scenarios()], ["forêt", "c", "a", "b"])

    def test_the_content_folder_may_be_the_scenario(self):
        self.scenario("well")
        for path in ("well", "well/", "well/.", "well/../well"):
            self.assertEqual([item["id"] for item in self.scenarios(path)], ["well"])

    def test_loose_spellings_give_the_same_pack(self):
        self.scenario("game/well", {"pump": {"nom": "Pump", "etats": ["1", "mouillé"], "x": 5, "mobile": True},
                                    "pail": {"etats": ["empty"]}},
                      {"pump/1+self": {"postconditions": ["pump/mouillé", "pail/empty"], "messageType": "gold"},
                       "pump/mouillé+pail/empty": {"postconditions": ["pump/1"]}})
        self.write("loose/well/Objects.JSON", {"$schema": "x", "OBJECTS": {
            "//": "what stands in the yard",
            " pump ": {"Name": "Pump", "États": [1, "mouille\u0301"], "X": "5", "y": None, "movable": "yes",
                       "image": ""},
            "pail": {"states": "empty", "notes": ["dented"]}}})
        self.write("loose/well/matrix.json", {"etapes": {
            "pump / mouille\u0301 + pail / empty": {"post_conditions": "pump/1", "Message Type": "NONE",
                                                    "message": None},
            "pump/1 + Self ": {"postconditions": ["pump / mouillé", "pail/empty", "pump/mouillé"],
                               "messageType": "Gold"}}})
        self.assertEqual(self.pack("loose"), self.pack("game"))

    def test_the_last_postcondition_wins(self):
        self.scenario("game/well", {"pump": {"etats": ["a", "b", "c"]}},
                      {"pump/a+self": {"postconditions": ["pump/b", "pump/c", "pump/b"]}})
        self.assertEqual(self.play("game", ["scenario well", "click pump"])[1]["objects"], {"pump": "b"})

    def test_both_sides_of_the_limit_on_states(self):
        self.scenario("game/well", {"pump": {"etats": list(range(255))}})
        self.assertEqual(len(self.scenarios()[0]["objects"]["pump"]["states"]), 255)
        self.scenario("game/well", {"pump": {"etats": list(range(256))}}, {"pump/255+self": {}})
        self.assertEqual([(error["code"], "255" in error["message"]) for error in self.errors()], [("limit", True)])

    def test_an_unreadable_objects_file_is_one_error(self):
        self.write("game/village.json", {"choices": [{"id": "go", "effects": [{"scenario": "well"}]}]})
        self.scenario("game/well", steps={"pump/dry+self": {"postconditions": ["pail/full"]}})
        for text in ('{"objets": {', "", "[]", '{"objets": []}', '{"things": {}}'):
            self.write("game/well/objets.json", text)
            self.assertEqual(len(self.errors()), 1, text)

    def test_two_folders_of_one_name(self):
        self.scenario("game/a/well")
        self.scenario("game/b/well")
        self.assertEqual([error["code"] for error in self.errors()], ["duplicate-id"])

    @unittest.skipUnless(CABANE.is_dir(), "the upstream project's own scenario is not here")
    def test_the_upstream_scenario_bakes_wherever_it_is_put(self):
        shutil.copytree(CABANE / "Scenarios/Cabane", self.dir / "game/moved/Cabane", copy_function=shutil.copyfile)
        for path in (self.dir / "game").rglob("*/"):
            path.chmod(0o755)
        for folder in (CABANE, "game"):
            [cabane] = self.scenarios(folder)
            self.assertEqual((len(cabane["objects"]), len(cabane["steps"])), (12, 38))
            shelter = next(item for item in cabane["objects"].values() if item["image"].endswith("Shelter.png"))
            self.assertEqual(frames_of(shelter), [(n % 3 * 230, n // 3 * 245, 230, 245) for n in range(9)])
