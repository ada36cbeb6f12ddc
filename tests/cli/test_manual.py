"""The manual's commands run, its snippets bake or compile, and what it links to or names exists.

manual.py says how a page is read. Outside the tutorial and the recipes, commands start in a folder with the sample game
as `content` and the files of `SAMPLE_FILES`.
"""
import json
import re
import shutil

from harness import ROOT, ToolTest
from manual import PAGES, ReaderTest, anchor_of

SAMPLE_FILES = """
thorp bake content -o game.pack --header game_ids.h
cp game.pack released.pack
for name in glassworks fanmod; do
  mkdir empty && echo '{"project": {"id": "'$name'", "extends": "ten-past-four"}}' > empty/project.json
  thorp bake empty --base game.pack -o $name.pack && rm -r empty
done
cp build-rules/demo.play week.play
{ printf 'day\\n%.0s' {1..14}; echo save bug.save; } | thorp play game.pack --seed bug
"""

# What a fragment of C may take for granted.
C_START = """#include "game_ids.h"
#include <stdio.h>
#include <stdlib.h>
#include <thorp.h>
extern thorp_pack *pack;
extern thorp_village *village;
extern const unsigned char game_data[];
extern const size_t game_data_size;
"""

# Snippets that need an engine or a build system are left to the suite that has it.
TRIED_ELSEWHERE = {"lua": "editor/test_neovim.py, lua/test_lua.py",
                   "csharp": "csharp/test_csharp.py", "js": "js/module.test.js",
                   "xml": "package/test_nuget.py", "console": "package/test_npm.py",
                   "cmake": "package/test_snippets.py", "make": "package/test_snippets.py"}


def all_of(language):
    return [block for page in PAGES.values() for block in page.snippets(language)]


class Tutorial(ReaderTest):
    def test_from_top_to_bottom(self):
        self.follow(PAGES["tutorial"])
        self.assertIn("<script", (self.dir / "thorp-tutorial/game.html").read_text("utf-8"))


class Recipes(ReaderTest):
    page = PAGES["recipes"]

    def test_from_top_to_bottom(self):
        self.follow(self.page)

    def test_each_shows_what_it_does(self):
        shown = {block.section for block in self.page.blocks() if block.output or "expect " in block.code}
        self.assertEqual(shown, set(re.findall(r"(?m)^## (.*)", self.page.prose)))

    def test_each_needs_only_the_first_two_and_those_that_it_links_to(self):
        texts = dict(re.findall(r"(?ms)^## (.*?)$(.*?)(?=^## |\Z)", self.page.prose))
        for test in self.page.blocks("text"):
            if test.file.startswith("hollow/tests/"):
                with self.subTest(test.section):
                    self.enter(anchor_of(test.section))
                    linked = [name for name in texts if f"(#{anchor_of(name)})" in texts[test.section]]
                    self.follow(self.page, [*list(texts)[:2], *linked, test.section])
                    self.thorp("check", self.here / "hollow", "--werror")
                    self.thorp("test", self.here / "hollow", self.here / test.file)


class OnTheSample(ReaderTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "content", self.here / "content")
        self.succeeds(SAMPLE_FILES)
        self.sample = self.here

    def succeeds(self, script):
        status, printed = self.shell(script)
        self.assertEqual(status, 0, script + printed[-4000:])

    def start_afresh(self, name):
        self.here = shutil.copytree(self.sample, self.dir / name, symlinks=True)

    def test_each_pages_commands(self):
        for name, page in PAGES.items():
            if name not in ("tutorial", "recipes") and page.blocks("sh"):
                with self.subTest(page.name):
                    self.start_afresh(name)
                    self.follow(page)

    def test_each_commands_examples(self):
        for name, text in self.helps().items():
            with self.subTest(name):
                self.succeeds(text.split("\nExample:\n")[1].replace(" --watch", ""))

    def test_c_compiles_and_whole_programs_run(self):
        build = "cc -Iruntime/include {0}.c build/release/runtime/libthorp.a -o {0}"
        fragments = C_START
        for number, block in enumerate(all_of("c")):
            if "int main(" in block.code:
                self.write(self.here / "program.c", block.code)
                self.succeeds(build.format("program") + " && ./program")
            else:
                page, line = block.place.split(":")
                fragments += f'void fragment_{number}(void) {{\n#line {int(line) + 1} "{page}"\n{block.code}}}\n'
        self.write(self.here / "fragments.c", fragments + "int main(void) { return 0; }\n")
        self.succeeds("cc -Iruntime/include -fsyntax-only fragments.c")


class Content(ReaderTest):
    def assert_bakes(self, block, files):
        with self.subTest(block.place):
            shutil.rmtree(self.dir / "example", ignore_errors=True)
            for name, data in files.items():
                self.write(f"example/{name}", data)
            self.thorp("bake", "example", "-o", "example.pack", "--werror")

    def test_json_bakes_without_a_warning(self):
        """A scenario's file is baked with the page's first example of the other."""
        art = ROOT / "content/scenarios/tea/Sprites/Environment.png"
        for page in PAGES.values():
            examples = [(block, json.loads(block.code)) for block in page.snippets("json")]
            halves = {key: block.code for block, data in reversed(examples) for key in data}
            for block, data in examples:
                if "objects" not in data and "steps" not in data:
                    self.assert_bakes(block, {"village.json": block.code})
                    continue
                texts = halves | dict.fromkeys(data, block.code)
                images = ["Sprites/Environment", *re.findall(r'"image": "(.*?)"', texts["objects"])]
                self.assert_bakes(block, {"well/objects.json": texts["objects"], "well/matrix.json": texts["steps"]}
                                  | {f"well/{image}.png": art.read_bytes() for image in images})

    def test_scripts_bake_without_a_warning(self):
        for block in all_of("thorp"):
            self.assert_bakes(block, {"village.thorp": block.code})

    def test_the_readmes_c_plays_its_village(self):
        (village,), (day,) = PAGES["README"].snippets("thorp"), PAGES["README"].snippets("c")
        self.write(self.here / "content/village.thorp", village.code)
        self.write(self.here / "day.c", f"#include <thorp.h>\nint main(void) {{\n{day.code}}}\n")
        status, printed = self.shell("thorp bake content -o game.pack\n"
                                     "cc -Iruntime/include day.c build/release/runtime/libthorp.a -o day && ./day")
        self.assertEqual(status, 0, printed)
        (state,) = self.play(self.here / "game.pack", ["state"], "--load", self.here / "slot1.save")
        self.assertIn(state["stats"]["coins"], [1, 2, 3])

    def test_a_translation_is_used(self):
        (entry,) = all_of("po")
        chat = {"id": "chat", "spawnpoints": "door", "choices": [{"id": "nod"}],
                "lines": [{"speaker": "miller", "text": "Rain again, {player}."}]}
        self.write("example/village.json", {"villagers": ["miller"], "opportunities": [chat],
                                            "destinations": [{"id": "mill", "spawnpoints": ["door"]}]})
        self.write("example/locales/fr.po", entry.code)
        self.assertIn("fr 100%", self.thorp("check", "example", "--werror").stdout)


class Prose(ToolTest):
    def test_no_block_escapes_the_tests(self):
        for page in PAGES.values():
            self.assertNotRegex(page.prose, r"```|\n\n {4}", f"{page.name}: fence it, at the margin")
            for block in page.blocks():
                self.assertIn(block.language, {"sh", "text", "diff", "json", "thorp", "c", "po", *TRIED_ELSEWHERE},
                              block.place)

    def test_links_and_anchors(self):
        by_path = {page.path: page for page in PAGES.values()}
        for page in PAGES.values():
            for link in page.links():
                if "://" in link:
                    continue
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = (page.path.parent / name).resolve() if name else page.path
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, by_path[target].anchors())

    def test_the_readme_lists_every_page(self):
        table = PAGES["README"].text.split("## The manual")[1]
        self.assertEqual(set(re.findall(r"\(docs/([\w-]+)\.md\)", table)), set(PAGES) - {"README"})

    def test_every_option_is_described(self):
        spans = " ".join(span for page in PAGES.values() for span in page.spans())
        for name, text in self.helps().items():
            for option in re.findall(r"^ {6}(--[\w-]+)", text, re.MULTILINE):
                self.assertIn(option, spans, name)

    def test_the_commands_and_options_that_it_names_exist(self):
        helps = self.helps()
        for page in PAGES.values():
            for span in page.spans():
                if (command := re.match(r"thorp ([a-z]+)(.*)", span)):
                    with self.subTest(page=page.name, span=span):
                        for option in re.findall(r"--[\w-]+", command[2]):
                            self.assertIn(f" {option} ", helps[command[1]])
                        self.assertIn(command[1], helps)

    def test_the_functions_constants_and_paths_that_it_names_exist(self):
        sources = [ROOT / "CMakeLists.txt", ROOT / "tests/browser/support.js",
                   *(path for folder in ("runtime", "build-rules", "tests/support")
                     for path in (ROOT / folder).rglob("*") if path.is_file())]
        known = set(re.findall(rb"\b(?:thorp|THORP)_\w+", b"".join(path.read_bytes() for path in sources)))
        for page in PAGES.values():
            for span in page.spans():
                with self.subTest(page=page.name, span=span):
                    for name in re.findall(r"\b(?:thorp|THORP)_\w*[^\W_]\b", span):
                        self.assertTrue(name.encode() in known)
                    if (path := re.match(r"(build-rules|compiler|runtime|tests|\.ci)/\S*", span)):
                        self.assertTrue(list(ROOT.glob(path[0].rstrip("/"))))
