"""`thorp web` as a command. tests/browser plays the page that it writes."""
import base64
import re

from harness import ROOT, SCHOOL, ToolTest

SAMPLE = ROOT / "content"


class WebTest(ToolTest):
    def setUp(self):
        super().setUp()
        if "Not in this build" in self.thorp("web", "--help").stdout:
            self.assertIn("Install clang and lld", self.thorp("web", SCHOOL, "-o", "game.html", status=1).stderr)
            self.skipTest("built without clang or lld")

    def embedded(self, name):
        page = (self.dir / "game.html").read_text("utf-8")
        return base64.b64decode(re.search(f'id="{name}">(.*?)</script>', page)[1], validate=True)

    def test_the_page_holds_the_runtime_and_the_pack_with_its_assets(self):
        self.thorp("bake", SAMPLE, "--embed-assets", "-o", "game.pack")
        for source in (SAMPLE, "game.pack"):
            self.assertEqual(self.thorp("web", source, "-o", "game.html").stderr, "")
            self.assertEqual(self.embedded("pack"), (self.dir / "game.pack").read_bytes())
            self.assertEqual(self.embedded("wasm")[:4], b"\0asm")

    def test_the_page_carries_the_notice_of_what_is_compiled_in(self):
        self.assertIn("Yann Collet", self.thorp("web", SCHOOL, "-o", "-").stdout)

    def test_missing_images_are_warned_of(self):
        self.thorp("bake", SAMPLE, "-o", "sample.pack")
        self.assertIn("--embed-assets", self.thorp("web", "sample.pack", "-o", "game.html").stderr)
        self.thorp("bake", SCHOOL, "-o", "school.pack")
        self.assertEqual(self.thorp("web", "school.pack", "-o", "game.html").stderr, "")

    def test_a_damaged_image_is_refused(self):
        self.thorp("bake", SAMPLE, "--embed-assets", "-o", "game.pack")
        self.write("game.pack", (self.dir / "game.pack").read_bytes().replace(b"IDAT", b"IDAX", 1))
        self.assertIn("game.pack", self.thorp("web", "game.pack", "-o", "game.html", status=1).stderr)

    def test_watching_needs_a_folder_and_a_file(self):
        self.thorp("bake", SCHOOL, "-o", "school.pack")
        for source, page, complaint in (("school.pack", "game.html", "content folder"), (SCHOOL, "-", "a file")):
            self.assertIn(complaint, self.thorp("web", source, "-o", page, "--watch", status=2).stderr)

    def test_a_failure_leaves_files_as_they_were(self):
        page = self.write("game.html", "old")
        self.write("broken/village.json", "{")
        self.assertIn("village.json:1:", self.thorp("web", "broken", "-o", "game.html", status=1).stderr)
        self.thorp("web", "game.html", "-o", "./game.html", status=2)
        self.thorp("web", SCHOOL, status=2)
        self.assertEqual(page.read_text(), "old")
