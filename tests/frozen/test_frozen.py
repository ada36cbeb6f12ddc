"""Holds today's build to both promises, for every release that has been frozen."""
import json
import pathlib
import re

import release
from harness import ROOT, ToolTest
from transcripts import compare, lines_of

RELEASES = sorted(path.parent for path in pathlib.Path(__file__).resolve().parent.glob("*/SHA256SUMS"))
TODAYS_HEADERS = ROOT / "runtime/include"
assert RELEASES

# Sentences are for people, and may be reworded.
WORDING = {"reason", "text", "summary"}


def without_wording(answer, keys=WORDING):
    """The answer of `text` is the game's own words, and stays."""
    if isinstance(answer, dict) and answer.get("event") != "text":
        return {key: without_wording(value, keys) for key, value in answer.items() if key not in keys}
    return [without_wording(value, keys) for value in answer] if isinstance(answer, list) else answer


def verdicts(proof):
    return [ending["verdict"] for ending in proof["endings"]], bool(proof["softlocks"]), proof["complete"]


def key_paths(answer, path=""):
    if isinstance(answer, dict):
        return {path}.union(*(key_paths(value, f"{path}.{key}") for key, value in answer.items()))
    return {path}.union(*(key_paths(value, f"{path}[]") for value in answer)) if isinstance(answer, list) else {path}


def constants(header):
    return set(re.findall(r"^#define (\w+ .+)$", header.read_text("utf-8"), re.MULTILINE))


def code_lines(typescript):
    return set(re.findall(r"^ *([^/*\s].*)$", typescript.read_text("utf-8"), re.MULTILINE))


def survey_of(header):
    """A C program that prints each constant and each struct's layout in the header, and needs each function."""
    text = re.sub(r"/\*.*?\*/", "", header.read_text("utf-8"), flags=re.DOTALL)
    facts = re.findall(r"\b(THORP_\w+) =", text) + re.findall(r"#define (THORP_(?:DB_\w+|TODAY))", text)
    for body, name in re.findall(r"typedef struct \w+ \{(.*?)\} (\w+);", text, re.DOTALL):
        facts += [] if name.endswith("_desc") else [f"sizeof({name})"]
        facts += [f"offsetof({name}, {member})" for member in re.findall(r"(\w+)(?:\[\d+\])?;", body)]
    prototypes = re.findall(r"^THORP_API (.*?);", text, re.DOTALL | re.MULTILINE)
    # Each function must still fit a pointer of its old type.
    pointers = [re.sub(r"(thorp_\w+)\((.*)\)", r"(*old_\1)(\2) = \1;", each, flags=re.DOTALL) for each in prototypes]
    prints = [f'printf("{fact} %llu\\n", (unsigned long long){fact});' for fact in facts]
    return "\n".join(["#include <stdio.h>", "#include <thorp.h>", *pointers, "int main(void) {", *prints, "}\n"])


class Frozen(ToolTest):
    def each_release(self, check, releases=RELEASES):
        for folder in releases:
            with self.subTest(folder.name):
                check(folder)

    def rebaked(self, folder):
        self.thorp("bake", folder / "content", "-o", "new.pack", "--embed-assets", "--header", "new_ids.h",
                   "--typescript", "new_ids.ts", "--baseline", folder / "game.pack")
        return self.dir / "new.pack"

    def linked_packs(self, folder):
        """As it was linked then, and as it is now, of each pack as it was baked then and is now."""
        yield folder / "linked.pack"
        for game in (folder / "game.pack", self.rebaked(folder)):
            self.thorp("bake", folder / "add-on", "--base", game, "-o", "new-add-on.pack")
            for add_on in (folder / "add-on.pack", "new-add-on.pack"):
                self.thorp("link", game, add_on, "-o", "new-linked.pack")
                yield self.dir / "new-linked.pack"

    def assert_plays(self, folder, pack, save, scripts):
        self.thorp("replay", pack, folder / save)
        for script in scripts:
            want = lines_of((folder / f"{script}.jsonl").read_text("utf-8"))
            got = lines_of(release.play(folder, pack, f"{script}.play"))
            compare([without_wording(json.loads(line)) for line in want], list(map(json.loads, got)), script)

    def test_nothing_frozen_was_edited(self):
        self.each_release(lambda folder: self.assertEqual(release.checksums(folder),
                                                          (folder / "SHA256SUMS").read_text("utf-8")))

    def test_the_pack_and_the_content_play_the_same_game_and_take_the_save(self):
        def check(folder):
            for pack in (folder / "game.pack", self.rebaked(folder)):
                self.assert_plays(folder, pack, "game.save", ("before", "after"))
        self.each_release(check)

    def test_a_save_that_has_come_through_a_patch_plays_on(self):
        self.each_release(lambda folder: self.assert_plays(folder, folder / "game.pack", "patched.save",
                                                           ("patched-before", "patched-after")),
                          filter(release.has_older, RELEASES))

    def test_the_add_on_links_into_the_same_game_and_that_takes_its_save(self):
        def check(folder):
            for pack in self.linked_packs(folder):
                self.assert_plays(folder, pack, "linked.save", ("linked-before", "linked-after"))
        self.each_release(check, filter(release.has_add_on, RELEASES))

    def test_the_program_works_as_it_was_compiled_and_compiled_anew(self):
        def check(folder):
            for headers in (folder, TODAYS_HEADERS):
                release.compile_c(folder / "program.c", headers, self.dir / "program")
                for pack in (folder / "game.pack", self.rebaked(folder)):
                    self.assertEqual(release.run_program(self.dir / "program", folder, pack),
                                     (folder / "program.txt").read_text("utf-8"))
        self.each_release(check)

    def test_every_function_constant_and_struct_is_as_it_was(self):
        def check(folder):
            source = self.write("survey.c", survey_of(folder / "thorp.h"))
            printed = []
            for headers in (folder, TODAYS_HEADERS):
                release.compile_c(source, headers, self.dir / "survey")
                printed.append(release.output(self.dir / "survey"))
            self.assertIn("offsetof(thorp_event, key)", printed[0])
            self.assertEqual(*printed)
        self.each_release(check)

    def test_id_constants_keep_their_names(self):
        def check(folder):
            self.rebaked(folder)
            self.assertGreater(len(constants(folder / "game_ids.h")), 30)
            self.assertLessEqual(constants(folder / "game_ids.h"), constants(self.dir / "new_ids.h"))
            if (folder / "game_ids.ts").exists():
                self.assertLessEqual(code_lines(folder / "game_ids.ts"), code_lines(self.dir / "new_ids.ts"))
        self.each_release(check)

    def test_commands_keep_their_flags(self):
        today = release.flags()

        def check(folder):
            for command, flags in json.loads((folder / "flags.json").read_text("utf-8")).items():
                self.assertLessEqual(set(flags), set(today[command]), command)
        self.each_release(check)

    def test_json_output_keeps_its_keys(self):
        def check(folder):
            for question, want in json.loads((folder / "answers.json").read_text("utf-8")).items():
                got = release.ask(folder, question)
                command, *options = release.words_of(question)
                self.assertLessEqual(key_paths(want), key_paths(got))
                if command == "prove":  # Its search may find other plays.
                    self.assertEqual(verdicts(want), verdicts(got))
                elif command in ("link", "test") or "--add-on" in options:
                    compare(without_wording(want, {"message", "suggestion", "text"}), got, question)
                elif command != "simulate":  # Its random player may learn, so only the shape is promised.
                    compare(want, got, question)
        self.each_release(check)
