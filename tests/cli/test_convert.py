"""`thorp convert`: any content goes to scripts and back, and gives the same pack."""
import os
import random
import shutil
import subprocess
import sys

from harness import ROOT, ToolTest

PIECES = ['"', "\\", "//", " // ", "#line:", " #line:x", " #a:", "#", ":", "=", "==", ",", ";", "(", ")", "[", "]",
          "{{", "}", "<", ">", "*", "~", "+", "-", "!", "&&", "+=", "..", "1..3", " ", "  ", "\u00a0", "\u3000",
          "\u200d", "é", "村", "🐐", "a", "b", "7", "007", "-0", "1.5", "1e3", "true", "null", "and", "OR", "not",
          "of", "in", "if", "else", "made", "requires", "topic", "any", "costs", "choice", "text", "id", "_",
          "$", "/*", "\\n", "\\u0041"]
ONLY_IN_TEXTS = ["\n", "\r", "\t", "\x01", "\x7f", "\u2028", "\ufeff", "\n== x\n", "\n=======\n", "e\u0301"]


class Author:
    """Writes valid content with awkward texts and IDs, in any of the ways that JSON may be written."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.taken = set()
        self.stat, self.trust, self.place, self.chapter, self.fair, self.shared, self.give, *self.people = \
            (self.id() for _ in range(9))

    def text(self, pieces=PIECES + ONLY_IN_TEXTS):
        return "".join(self.rng.choices(pieces, k=self.rng.choice([1, 1, 2, 3, 6])))

    def id(self):
        while not (found := self.text(PIECES).strip()) or found.lower() in self.taken or found == "id":
            pass
        self.taken.add(found.lower())
        return found

    def some(self, make, least=0):
        return [make() for _ in range(self.rng.randint(least, 3))]

    def perhaps(self, **fields):
        """About half of the fields, in any order, some spelt in capitals."""
        chosen = [(key.upper() if self.rng.random() < 0.1 else key, value) for key, value in fields.items()
                  if self.rng.random() < 0.5]
        return {key: value() for key, value in self.rng.sample(chosen, len(chosen))}

    def number(self, low, high):
        number = self.rng.randint(low, high)
        return self.rng.choice([number] * 8 + [str(number), float(number)])

    def listed(self, items):
        return items[0] if len(items) == 1 and self.rng.random() < 0.3 else items

    def records(self, items):
        if self.rng.random() < 0.2 and all(isinstance(item, dict) for item in items):
            return {item["id"]: {key: value for key, value in item.items() if key != "id"} for item in items}
        return self.listed(items)

    def person(self):
        return self.rng.choice(self.people)

    def note(self):
        if self.rng.random() < 0.85:
            return {}
        return {self.rng.choice(["notes", "comment", "_a b", "//", "$x"]):
                self.rng.choice([self.text(), self.some(self.text), {self.text(): None}, True, 1.5, ""])}

    def bounds(self):
        return self.rng.choice([{"atLeast": self.number(-2, 2)}, {"atMost": self.number(-2, 2)},
                                {"atMost": self.number(1, 2), "atLeast": self.number(0, 1)}])

    def entry(self, depth=0):
        kinds = [lambda: {"stat": self.stat, **self.bounds()},
                 lambda: {**self.bounds(), "villager": self.person(), "stat": self.trust},
                 lambda: {"made": self.listed([self.shared]), **self.bounds()},
                 lambda: {self.rng.choice(["daysSince", "timesMade"]): self.shared, **self.bounds()},
                 lambda: {"clock": "year", **self.bounds()},
                 lambda: {"condition": self.fair},
                 lambda: {"speakers": self.listed(self.some(self.person)), **self.perhaps(
                     at=lambda: [self.place], monthDays=lambda: self.some(lambda: self.number(1, 31)),
                     chapters=lambda: self.chapter)}]
        if depth < 3:
            kinds += [lambda: {"not": self.entry(depth + 1)},
                      *[lambda: {self.rng.choice(["any", "all"]): self.entries(depth + 1, 1)}] * 2]
        return {**self.rng.choice(kinds)(), **self.note()}

    def entries(self, depth=0, least=0):
        return self.listed(self.some(lambda: self.entry(depth), least))

    def amount(self):
        return self.rng.choice([self.number(-3, 3), sorted([self.rng.randint(-3, 3), self.rng.randint(-3, 3)])])

    def effect(self):
        head = self.rng.choice([
            lambda: {"stat": self.stat, self.rng.choice(["add", "set"]): self.amount()},
            lambda: {"add": self.amount(), "stat": self.trust, "villager": self.person()},
            lambda: {"chapter": self.chapter},
            lambda: {"behavior": self.give, **self.perhaps(args=lambda: self.perhaps(
                item=self.text, count=self.amount, to=lambda: self.some(self.person)))}])()
        return {**head, **self.perhaps(chance=lambda: self.number(0, 100), requires=self.entries), **self.note()}

    def line(self):
        if self.rng.random() < 0.2:
            return self.text()
        return {**self.perhaps(id=self.id, speaker=self.person, requires=self.entries, mood=self.text),
                "text": self.text(), **self.note()}

    def choices(self, depth, may_mention=True):
        return self.records([self.shared] * (may_mention and self.rng.random() < 0.3)
                            + self.some(lambda: self.choice(depth + 1), 1))

    def choice(self, depth):
        inner = {"choices": lambda: self.choices(depth), "outcomes": lambda: self.choices(depth)} if depth < 2 else {}
        return {"id": self.id(), **self.note(), **self.perhaps(
            text=self.text, name=self.text, requires=self.entries, lines=lambda: self.listed(self.some(self.line)),
            effects=lambda: self.listed(self.some(self.effect)), costs=lambda: {self.stat: self.number(1, 9)},
            once=lambda: self.rng.choice([True, "yes", None]), formerIds=lambda: self.some(self.id), **inner)}

    def own_record(self):
        """Its fields have names that mean something elsewhere."""
        def texts():
            return self.listed(self.some(self.text))
        return {"id": self.id(), **self.perhaps(lines=texts, effects=texts, choices=self.text, notes=texts, any=texts,
                                                costs=lambda: 2.5, comment=lambda: True, name=self.text)}

    def content(self):
        own = self.rng.choice(["recipes", "choice", "Stat", "my things", "and"])
        return {
            "project": {"thorp": "1.1", **self.perhaps(id=self.id, name=self.text, version=self.text)},
            "databases": [{"id": "lines", "fields": {"mood": "string?"}},
                          {"id": own, "fields": {"lines": "text[]", "effects": "string[]", "choices": "string?",
                                                 "any": "string[]", "notes": "string[]", "costs": "float?",
                                                 "comment": "bool?"}}],
            "behaviors": self.records([
                {"id": self.give, "fields": {"item": "string?", "count": "int?", "to": "villagers[]"}}]),
            "stats": [self.stat, {"id": self.trust, "perVillager": True}],
            "chapters": self.listed([self.chapter, *self.some(self.id)]),
            "conditions": [{"id": self.fair, **self.perhaps(
                any=lambda: self.some(lambda: {"stat": self.stat, **self.bounds()}))}],
            "destinations": self.records([{"id": self.place, "spawnpoints": self.records(self.some(
                lambda: self.rng.choice([self.id(), {"id": self.id(), **self.perhaps(name=self.text)}]), 1))}]),
            "villagers": self.records([{"id": person, **self.perhaps(name=self.text, topics=lambda: self.choices(1))}
                                       for person in self.people]),
            "choices": self.rng.choice([[self.shared], {self.shared: None}, {self.shared: {"id": None}},
                                        {"id": self.shared, "text": self.text()}]),
            "opportunities": self.records([{
                "id": self.id(), "villager": self.person(), "destinations": self.listed([self.place]),
                "choices": self.choices(0),
                **self.perhaps(text=self.text, lines=lambda: self.some(self.line), topics=lambda: self.choices(1))}]),
            own: self.records(self.some(self.own_record)),
            **self.note()}


class ConvertTest(ToolTest):
    def pack(self, folder, *options):
        self.thorp("bake", folder, "-o", "out.pack", "--embed-assets", *options)
        return (self.dir / "out.pack").read_bytes()

    def assert_round_trip(self, source, name, *options):
        self.thorp("convert", source, "--to", "script", "-o", f"{name}-scripts", *options)
        self.thorp("convert", f"{name}-scripts", "--to", "json", "-o", f"{name}-json", *options)
        self.assertEqual({path.name for path in (self.dir / f"{name}-scripts").rglob("*.json")}
                         - {"objects.json", "matrix.json", "objets.json", "matrice.json"}, set())
        self.assertEqual(list((self.dir / f"{name}-json").rglob("*.thorp")), [])
        packs = {self.pack(folder, *options) for folder in (source, f"{name}-scripts", f"{name}-json")}
        self.assertEqual(len(packs), 1)

    def read(self, name):
        return (self.dir / name).read_text("utf-8")


class RoundTrip(ConvertTest):
    def test_random_content(self):
        first, _, last = os.environ.get("THORP_SEEDS", "1-20").partition("-")
        for seed in range(int(first), int(last or first) + 1):
            with self.subTest(seed=seed):
                self.write(f"{seed}/village.json", Author(seed).content())
                self.assert_round_trip(seed, seed)

    def test_the_sample(self):
        shutil.copytree(ROOT / "content", self.dir / "content", ignore=shutil.ignore_patterns("add-ons"))
        self.assert_round_trip("content", "sample")
        self.thorp("bake", "content", "-o", "game.pack")
        for add_on in (ROOT / "content/add-ons").iterdir():
            self.assert_round_trip(add_on, add_on.name, "--base", "game.pack")

    def test_a_valley_that_talks(self):
        subprocess.run([sys.executable, "-B", ROOT / "tests/bench/make_valley.py", "talk", "hamlet", self.dir],
                       check=True)
        self.assert_round_trip("content", "valley")

    def test_an_add_on(self):
        self.write("game/v.thorp", "== project\nid = mill\n== villager ada\n== choice hello: Hello.\nonce = true\n")
        self.thorp("bake", "game", "-o", "game.pack")
        patches = {"villagers/ada": {"append": {"topics": [{"id": "new", "lines": ["News."]}, "hello"]}},
                   "choices/hello": {"set": {"text": None, "once": False, "requires": [], "lines": ["Hi."]}}}
        for name, more in [("plain", {}), ("noted", {"notes": "Why."})]:
            self.write(f"{name}/mod.json", {"project": {"id": "mod", "extends": ["mill"]}, "patches": patches | more})
            self.assert_round_trip(name, name, "--base", "game.pack")
        self.assertIn("== patch villagers/ada\nappend =\n    topic new\n        > News.\n",
                      self.read("plain-scripts/mod.thorp"))
        self.assertIn('"notes": "Why."', self.read("noted-json/mod.json"))


class Writing(ConvertTest):
    SCRIPT = """\
// Above all.

phases = noon, night

== stat coins

== choice buy: Buy one.
// On a field.
once = true
requires (phases noon or coins in 1..3) and not made buy
costs 2 coins

if coins >= 9
    > Rich.
    > Very. #line:rich
// On an effect.
~ coins -= 1..3 chance 50 if clock day <= 2

// On a follow-up.
* buy.more:
    then = top
* buy
// Below all.
"""

    def test_a_script_comes_back_as_it_was_with_its_comments(self):
        self.write("a/talk.thorp", self.SCRIPT)
        self.thorp("convert", "a", "--to", "json", "-o", "b")
        self.assertIn('"phases": ["noon"]', self.read("b/talk.json"))
        self.thorp("convert", "b", "--to", "script", "-o", "c")
        self.assertEqual(self.read("c/talk.thorp").replace("\n\n", "\n"), self.SCRIPT.replace("\n\n", "\n"))

    def test_comments_of_json_go_above_their_lines(self):
        self.write("a/v.json", '{"stats": [\n{"id": "a//", // ends a line\n/* two\nlines */\n"min": 0\n// last\n}]}')
        self.thorp("convert", "a", "--to", "script", "-o", "b")
        self.assertEqual(self.read("b/v.thorp"), "// ends a line\n== stat a//\n// two\n//lines\nmin = 0\n// last\n")


class Folders(ConvertTest):
    def setUp(self):
        super().setUp()
        self.write("a/talk.json", {"project": {"exclude": ["old/"]}, "stats": ["coins"]})
        self.write("a/Talk.thorp", "== stat eels\n")

    def files(self, folder):
        return sorted(path.relative_to(self.dir / folder).as_posix()
                      for path in (self.dir / folder).rglob("*") if path.is_file())

    def test_other_files_are_copied_and_no_name_is_taken_twice(self):
        self.write("a/old/broken.json", "{")
        self.write("a/.hidden", "")
        self.thorp("convert", "a", "--to", "script", "-o", "deep/b")
        self.assertEqual(self.files("deep/b"), ["Talk.thorp", "old/broken.json", "talk-2.thorp"])
        self.assertEqual(self.read("deep/b/old/broken.json"), "{")

    def test_nothing_is_written_that_would_give_another_pack(self):
        self.write("a/talk.json", {"project": {"exclude": ["Talk*.json"]}})
        done = self.thorp("convert", "a", "--to", "json", "-o", "b", status=1)
        self.assertIn("would not give the same pack", done.stderr)
        self.assertEqual(self.files("b"), [])

    def test_refusals(self):
        self.write("full/mine.txt", "")
        os.symlink(self.dir / "a", self.dir / "link")
        for out, cause in [("a", "within"), ("a/new/b", "within"), ("link/b", "within"), ("full", "not empty"),
                           ("full/mine.txt", "cannot")]:
            self.assertIn(cause, self.thorp("convert", "a", "--to", "json", "-o", out, status=1).stderr)
        for words in [["-o", "b"], ["--to", "json"], ["--to", "yaml", "-o", "b"]]:
            self.thorp("convert", "a", *words, status=2)
        self.write("a/broken.thorp", "== stat\n")
        self.assertIn("broken.thorp:1:8", self.thorp("convert", "a", "--to", "json", "-o", "b", status=1).stderr)
        self.assertEqual(self.files("."), ["a/Talk.thorp", "a/broken.thorp", "a/talk.json", "full/mine.txt"])
