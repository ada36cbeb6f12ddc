"""Which files of a folder are read, and what is said about those that cannot be."""
import os
import shutil
import unicodedata
import unittest

from harness import SCHOOL, ToolTest

LFS_POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{0:064}\nsize 12345\n"
BROKEN = "{ not JSON"


def with_icon(path):
    return {"databases": [{"id": "items", "fields": {"icon": "asset"}}], "items": [{"id": "pen", "icon": path}]}


class Files(ToolTest):
    def found(self, status):
        return [(entry["code"], entry["file"]) for entry in self.check("c", status=status)]

    def baked(self, folder):
        self.thorp("bake", folder, "-o", "out.pack")
        return (self.dir / "out.pack").read_bytes()

    def link(self, name, target):
        (self.dir / name).symlink_to(target)

    def test_a_json_file_can_be_an_asset(self):
        for exclude, sheet in [(None, '{"frames": []}'), (None, "[1, 2]"), ("art/", '{"items": 1}'), ("art/", BROKEN)]:
            with self.subTest(exclude=exclude, sheet=sheet):
                self.write("c/a.json", {**with_icon("art/pen.json"), "project": {"exclude": exclude}})
                self.write("c/art/pen.json", sheet)
                self.assertEqual(self.found(0), [])
                self.thorp("bake", "c", "-o", "out.pack", "--embed-assets", "--depfile", "out.d")
                self.assertIn(sheet.encode(), (self.dir / "out.pack").read_bytes())
                self.assertIn("c/art/pen.json", (self.dir / "out.d").read_text())

    def test_an_asset_that_holds_content_is_read_too(self):
        self.write("c/a.json", with_icon("b.json"))
        self.write("c/b.json", {"villagers": ["ada"], "frames": []})
        self.assertEqual(self.found(1), [("unknown-database", "c/b.json")])

    def test_a_json_asset_hides_no_mistake(self):
        self.write("c/a.json", {**with_icon("b.json"), "villagers": [{"id": "ada", "isEnabledBy": "wave"}]})
        self.write("c/b.json", {"frames": ["wave"]})
        self.write("c/unnamed.json", {"frames": []})
        self.assertEqual(self.found(1), [("unknown-reference", "c/a.json"), ("unknown-database", "c/unnamed.json")])

    def test_a_missing_folder_is_one_error(self):
        self.assertEqual(self.found(1), [("unreadable-file", "c")])
        self.write("c", "{}")
        self.assertIn("Not a directory", self.thorp("check", "c", status=1).stderr)

    def test_links_are_followed_and_each_folder_is_read_once(self):
        shutil.copytree(SCHOOL, self.dir / "c")
        self.link("c/loop", ".")
        self.link("c/scenarios/up", "..")
        self.link("c/a-second-name", "scenarios/volcano")
        (self.dir / "elsewhere").mkdir()
        (self.dir / "c/school.json").rename(self.dir / "elsewhere/school.json")
        self.link("c/outside", "../elsewhere")
        self.link("c/itself", "itself")
        self.assertEqual(self.baked("c/"), self.baked(SCHOOL))

    def test_an_asset_is_found_through_a_link(self):
        self.write("c/a.json", with_icon("loop/loop/icons/pen.svg"))
        self.write("c/art/pen.svg", "<svg/>")
        self.link("c/loop", ".")
        self.link("c/icons", "art")
        self.assertEqual(self.found(0), [])

    def test_pipes_and_broken_links_matter_only_when_needed(self):
        self.write("c/a.json", {"villagers": ["baker"]})
        os.mkfifo(self.dir / "c/pipe")
        self.link("c/gone", "nothing")
        self.assertEqual(self.found(0), [])
        os.mkfifo(self.dir / "c/pipe.json")
        self.link("c/gone.json", "nothing")
        self.assertEqual(self.found(1), [("unreadable-file", "c/gone.json"), ("unreadable-file", "c/pipe.json")])

    @unittest.skipIf(os.geteuid() == 0, "root may read anything")
    def test_a_closed_folder_is_an_error_unless_excluded(self):
        self.write("c/a.json", {"villagers": ["baker"]})
        (self.dir / "c/private").mkdir(mode=0)
        self.assertEqual(self.found(1), [("unreadable-file", "c/private")])
        self.write("c/a.json", {"project": {"exclude": "private/"}})
        self.assertEqual(self.found(0), [])

    def test_an_lfs_pointer_is_refused_even_where_only_named(self):
        self.write("c/a.json", with_icon("pen.svg"))
        self.write("c/pen.svg", LFS_POINTER)
        self.write("c/unused.svg", LFS_POINTER)
        self.assertEqual(self.found(1), [("lfs-pointer", "c/pen.svg")])

    def test_names_are_read_as_nfc(self):
        decomposed = unicodedata.normalize("NFD", "c/été/clé.svg")
        self.write("c/a.json", with_icon("été/clé.svg"))
        self.write(decomposed, "<svg/>")
        self.assertEqual(self.found(0), [("uncomposed-asset", decomposed)])
        self.assertEqual(self.thorp("bake", "c", "-o", "game.pack", "--embed-assets", "--werror").stderr, "")
        self.write("c/été/clé.svg", "<svg></svg>")
        if len(os.listdir(self.dir / "c")) == 3:
            self.assertEqual(self.found(1), [("duplicate-file", "c/été/clé.svg")])

    def test_a_name_that_is_not_utf8_can_be_reported(self):
        self.write(os.fsdecode(b"c/caf\xe9.json"), BROKEN)
        self.assertEqual([file for _, file in self.found(1)], ["c/caf\ufffd.json"])
        self.assertIn("c/caf\ufffd.json:1:", self.thorp("check", "c", status=1).stderr)

    def test_exclude_works_as_gitignore_does(self):
        patterns = ["drafts/", "*.old.json", "!keep.old.json", "/top.json", "!drafts/a.json"]
        self.write("c/project.json", {"project": {"exclude": patterns}})
        for name in ["drafts/a.json", "x/drafts/y/b.json", "x/a.old.json", "top.json", "x/top.json", "keep.old.json"]:
            self.write(f"c/{name}", BROKEN)
        self.assertEqual([file for _, file in self.found(1)], ["c/keep.old.json", "c/x/top.json"])

    def test_a_link_into_what_is_excluded_gets_a_warning(self):
        self.write("c/project.json", {"project": {"exclude": "drafts"}})
        self.write("c/drafts/good/a.json", {"villagers": ["baker"]})
        self.link("c/live", "drafts/good")
        self.assertEqual(self.found(0), [("excluded-link", "c")])

    def test_a_lone_objects_file_belongs_to_the_village(self):
        self.write("c/objects.json", {"databases": ["objects"], "objects": ["spade"]})
        self.assertEqual(self.found(0), [])

    def test_a_file_past_the_limit_is_refused(self):
        os.truncate(self.write("c/big.json", "{}"), (256 << 20) + 1)
        self.assertEqual(self.found(1), [("limit", "c/big.json")])

    def test_a_file_at_the_limit_is_read(self):
        os.truncate(self.write("c/big.json", "{}\n"), 256 << 20)
        self.assertEqual(self.found(1), [("bad-encoding", "c/big.json")])
