"""Over random edits of the content, no line shows another's translation, and none loses its own.

Every line's translation names the line. Lines that were untagged and equal in text and speaker cannot be told apart, so
each may show the translation of any such twin.
"""
import dataclasses
import itertools
import json
import os
import random
import re

from harness import ToolTest

SEEDS = int(os.environ.get("SEEDS", 10))
EDITS = 10
TEXTS = ["Ready.", "Yes.", "Rain."]
ENTRY = re.compile(r'^msgctxt "(.*)"\nmsgid ".*"\nmsgstr "(.*)"$', re.M)


@dataclasses.dataclass(eq=False)
class Named:
    id: str
    former: list = dataclasses.field(default_factory=list)
    lines: list = dataclasses.field(default_factory=list)


@dataclasses.dataclass(eq=False)
class Line:
    text: str
    speaker: Named | None
    id: str | None = None
    own: set = dataclasses.field(default_factory=set)  # the translations that it may show
    is_translated: bool = False
    has_moved: bool = False  # to another record, since the last update


class Story:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = itertools.count()
        self.villagers = [Named("ada"), Named("bo")]
        self.choices = [Named(name, lines=[self.new_line() for _ in range(4)]) for name in ("nod", "wave", "shrug")]
        self.by_place = {}  # the translations that were filed without an ID, by text and speaker

    def new_line(self):
        return Line(self.random.choice(TEXTS), self.random.choice([None, *self.villagers]))

    def lines(self):
        return [line for choice in self.choices for line in choice.lines]

    def take(self, choice):
        return choice.lines.pop(self.random.randrange(len(choice.lines)))

    def put(self, line, choice):
        choice.lines.insert(self.random.randint(0, len(choice.lines)), line)

    def edit(self, kind):
        choice = self.random.choice([choice for choice in self.choices if choice.lines])
        if kind == "insert":
            self.put(self.new_line(), self.random.choice(self.choices))
        elif kind == "delete":
            self.take(choice)
        elif kind == "reorder":
            self.put(self.take(choice), choice)
        elif kind == "move":
            line = self.take(choice)
            line.has_moved = True
            self.put(line, self.random.choice(self.choices))
        elif kind == "rename":
            named = self.random.choice(self.choices + self.villagers)
            named.former.append(named.id)
            named.id = f"n{next(self.numbers)}"

    def twins_of(self, line):
        return self.by_place.setdefault((line.text, line.speaker), set())

    def must_be_translated(self, line):
        """Once a line has moved, there is no telling it from a new twin, which may get its translation."""
        new = [(other.text, other.speaker) for other in self.lines() if not other.is_translated]
        return line.is_translated and not (line.has_moved and not line.own and (line.text, line.speaker) in new)

    def content(self):
        def written(line):
            fields = {"id": line.id, "speaker": line.speaker and line.speaker.id, "text": line.text}
            return {key: value for key, value in fields.items() if value} if line.id or line.speaker else line.text

        return {"villagers": [{"id": one.id, "formerIds": one.former} for one in self.villagers],
                "choices": [{"id": one.id, "formerIds": one.former, "lines": [written(line) for line in one.lines]}
                            for one in self.choices]}

    def contexts(self):
        return {f"lines/{line.id}/text" if line.id else f"choices/{choice.id}/lines[{index}]": line
                for choice in self.choices for index, line in enumerate(choice.lines)}


class Edits(ToolTest):
    def tag(self, story):
        self.thorp("tag", "game")
        for choice, written in zip(story.choices, json.loads((self.dir / "game/village.json").read_text())["choices"]):
            for line, tagged in zip(choice.lines, written["lines"], strict=True):
                self.assertIn(line.id, (None, tagged["id"]))
                line.id = tagged["id"]

    def update_and_translate(self, story):
        """As a translator would, who fills in whatever is empty or fuzzy."""
        self.thorp("strings", "game", "--update")
        self.assertNotIn("Updated", self.thorp("strings", "game", "--update").stdout)
        self.judge(story)
        lines = story.contexts()
        entries = (self.dir / "game/locales/fr.po").read_text().split("\n\n")
        for index, entry in enumerate(entries):
            if found := ENTRY.search(entry):
                line, translation = lines.pop(found[1]), found[2]
                if not translation or "#, fuzzy" in entry:
                    translation = f"T{next(story.numbers)}"
                    entries[index] = (entry[:found.start(2)] + translation + '"').replace("#, fuzzy\n", "")
                line.is_translated, line.has_moved = True, False
                if line.id:
                    line.own = {translation}
                else:
                    story.twins_of(line).add(translation)
        self.assertEqual(lines, {})
        self.write("game/locales/fr.po", "\n\n".join(entries) + "\n")

    def judge(self, story):
        records = json.loads(self.thorp("dump", "game").stdout)["translations"]["fr"]["choices"]["records"]
        shown = {record["id"]: [line["text"] for line in record.get("lines", [])] for record in records}
        for choice in story.choices:
            for line, text in zip(choice.lines, shown[choice.id], strict=True):
                if text != line.text or story.must_be_translated(line):
                    self.assertIn(text, line.own or story.twins_of(line))

    def run_edits(self, seed, update_chance):
        story = Story(seed)
        self.write("game/village.json", story.content())
        self.write("game/locales/fr.po", 'msgid ""\nmsgstr "Language: fr\\n"\n')
        self.update_and_translate(story)
        for _ in range(EDITS):
            kind = story.random.choice(["insert", "insert", "delete", "reorder", "move", "rename", "tag"])
            story.edit(kind)
            self.write("game/village.json", story.content())
            if kind == "tag":
                self.tag(story)
            self.judge(story)
            if story.random.random() < update_chance:
                self.update_and_translate(story)
        self.update_and_translate(story)

    def test_with_an_update_after_each_edit(self):
        for seed in range(SEEDS):
            with self.subTest(seed):
                self.run_edits(seed, update_chance=1)

    def test_with_few_updates_or_none(self):
        for seed in range(SEEDS):
            with self.subTest(seed):
                self.run_edits(seed, update_chance=seed % 2 * 0.3)
