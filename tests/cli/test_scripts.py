"""Scripts: what they mean, their errors, and `tag` on them."""
import re

from harness import ToolTest

WORLD = {
    "project": {"thorp": "1.1"},
    "databases": [{"id": "lines", "fields": {"mood": "string?"}},
                  {"id": "recipes", "fields": {"cooks": "villagers[]", "price": "float", "art": "asset?"}}],
    "behaviors": [{"id": "give", "fields": {"item": "string", "count": "int?"}}],
    "stats": ["coins", {"id": "trust", "perVillager": True}],
    "villagers": ["ada", "Old Tom"],
    "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
    "conditions": [{"id": "fair", "monthDays": [13]}],
    "choices": [{"id": "later", "then": "defer"}],
}

SCRIPT = """\
== opportunity sacks: Sacks, again  // a comment
villager = ada
spawnpoints = door
requires coins < 9

> She waves. See http://mill, or \\// not. We're #1
"Old Tom": "Hello," I said: {player}.\\n #line:tom_1
    mood = glad
if fair
    ada: Fair day.
        requires trust >= 1
else if coins > 2 and trust == 0
    ada: Rich.
else
    ada: Poor.
* sacks.help: Gladly.
\tcosts 2 coins
\tif not fair
\t\t~ trust += 1..3, give(item = pen) chance 50 if at mill
\toutcome sacks.done
\t\tpriority = 1
\t* sacks.more:
\t\tthen = top
* later

== recipes pie: Pie
cooks = ada, Old Tom
price = 2.5

== Opportunity "sacks 2"
destinations = mill
text = "In quotes"
"""

FAIR = {"condition": "fair"}
RICH = [{"stat": "coins", "atLeast": 3}, {"stat": "trust", "atLeast": 0, "atMost": 0}]
SAME_IN_JSON = {
    "opportunities": [
        {"id": "sacks", "name": "Sacks, again", "villager": "ada", "spawnpoints": ["door"],
         "requires": [{"stat": "coins", "atMost": 8}],
         "lines": ["She waves. See http://mill, or // not. We're #1",
                   {"id": "tom_1", "speaker": "Old Tom", "mood": "glad", "text": '"Hello," I said: {player}.\n'},
                   {"speaker": "ada", "text": "Fair day.", "requires": [FAIR, {"stat": "trust", "atLeast": 1}]},
                   {"speaker": "ada", "text": "Rich.", "requires": [{"not": FAIR}, *RICH]},
                   {"speaker": "ada", "text": "Poor.", "requires": [{"not": FAIR}, {"not": {"all": RICH}}]}],
         "choices": [
             {"id": "sacks.help", "text": "Gladly.", "costs": {"coins": 2},
              "effects": [{"stat": "trust", "add": [1, 3], "requires": [{"not": FAIR}]},
                          {"behavior": "give", "args": {"item": "pen"}, "chance": 50,
                           "requires": [{"not": FAIR}, {"at": ["mill"]}]}],
              "outcomes": [{"id": "sacks.done", "priority": 1}], "choices": [{"id": "sacks.more", "then": "top"}]},
             "later"]},
        {"id": "sacks 2", "destinations": ["mill"], "text": "In quotes"}],
    "recipes": [{"id": "pie", "name": "Pie", "cooks": ["ada", "Old Tom"], "price": 2.5}],
}

SOUND = """\
== opportunity sacks
villager = ada
spawnpoints = door
ada: Hello.
* sacks.help: Gladly.
    requires coins >= 1
    ada: Thanks.
    ~ coins += 1
    then = stay
* sacks.no: No.
    ada: Oh.

== opportunity after
villager = ada
spawnpoints = door
isEnabledBy = sacks.help, sacks.no
requires made sacks.help
> Later.
* nowhere
"""

# What is replaced in SOUND, and by what. A caret marks where the error is.
MISTAKES = [
    ("== opportunity sacks", "^= opportunity sacks"),
    ("== opportunity sacks", "^=== sacks ==="),
    ("== opportunity sacks", "^opportunity sacks"),
    ("== opportunity sacks", "== opportunity^"),
    ("== opportunity sacks", "== ^oportunity sacks"),
    ("== opportunity sacks", "== opportunity sacks ^again"),
    ("== opportunity sacks\nvillager = ada\nspawnpoints = door\n", "^"),
    ("spawnpoints = door", 'spawnpoints = ^"door'),
    ("spawnpoints = door", "^spawnpoints door"),
    ("spawnpoints = door", "^spawnpoints: door"),
    ("spawnpoints = door", "spawnpoints =^"),
    ("spawnpoints = door", "spawnpoints = [door^"),
    ("spawnpoints = door", "    ^spawnpoints = door"),
    ("spawnpoints = door", "spawnpoints = ^dor"),
    ("ada: Hello.", "^Hello there."),
    ("ada: Hello.", "^ada：Hello."),
    ("ada: Hello.", "^adda: Hello."),
    ("ada: Hello.", "ada: Hello^\\q."),
    ("ada: Hello.", "ada: Hello. #line:a ^b"),
    ("ada: Hello.", "ada: Hello. ^#mood:glad"),
    ("ada: Hello.", "ada: Hello. ^#mood:glad #line:a"),
    ("ada: Hello.", "ada: Hello. ^#Line:a"),
    ("ada: Hello.", "^>> Hello."),
    ("* sacks.no: No.", "* sacks.no: No. ^#if:fair"),
    ("* sacks.no: No.", "^**sacks.no: No."),
    ("~ coins += 1", "^~~coins += 1"),
    ("ada: Hello.", "^else\n    ada: Hello."),
    ("ada: Hello.", "if fair^:\n    ada: Hello.\nelse\n    ada: Oh."),
    ("ada: Hello.", "if ^fare\n    ada: Hello.\n    ada: Hello.\nelse\n    ada: Oh."),
    ("* sacks.help: Gladly.", "* sacks.help ^Gladly."),
    ("* sacks.help: Gladly.", "* sacks.help^"),
    ("* sacks.no: No.", "^sacks.no: No."),
    ("* sacks.help: Gladly.\n    requires coins >= 1\n    ", "sacks.help: Gladly.\n    requires coins >= 1\n    ^"),
    ("requires coins >= 1", "requires coins >= ^one"),
    ("requires coins >= 1", "requires ^coin >= 1"),
    ("requires coins >= 1", "^if coins >= 1"),
    ("    ada: Thanks.", "^ada: Thanks."),
    ("    ada: Thanks.", "  ^ada: Thanks."),
    ("    ada: Thanks.", "     ^ada: Thanks."),
    ("    ada: Oh.", "^\u3000ada: Oh."),
    ("~ coins += 1", "^coins += 1"),
    ("~ coins += 1", "~ coins ^+ 1"),
    ("~ coins += 1", "~ coins += ^3..1"),
    ("then = stay", "then = ^sty"),
]


class ScriptTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("content/world.json", WORLD)

    def pack(self, folder="content"):
        self.thorp("bake", folder, "-o", "out.pack")
        return (self.dir / "out.pack").read_bytes()

    def errors(self):
        return [entry for entry in self.check("content", status=1) if entry["severity"] == "error"]


class Meaning(ScriptTest):
    def test_the_same_records_give_the_same_pack(self):
        self.write("json/world.json", WORLD)
        self.write("json/talk.json", SAME_IN_JSON)
        expected = self.pack("json")
        for name, data in [("talk.thorp", SCRIPT), ("talk.THORP", SCRIPT.replace("\n", "\r\n").encode("utf-16"))]:
            path = self.write(f"content/{name}", data)
            self.assertEqual(self.pack(), expected)
            path.unlink()

    def test_allow_reaches_to_the_end_of_its_record(self):
        never = ("== opportunity {0}\nspawnpoints = door\n{1}"
                 "* {0}.a:\n    isEnabledBy = later\n    enableCondition = None\n")
        self.write("content/talk.thorp", never.format("loud", ""))
        codes = {entry["code"] for entry in self.check("content") if entry["file"].endswith(".thorp")}
        self.assertTrue(codes)
        quiet = never.format("quiet", f"allow = {', '.join(codes)}\n")
        self.write("content/talk.thorp", quiet + never.format("loud", ""))
        lines = [entry["line"] for entry in self.check("content") if entry["file"].endswith(".thorp")]
        self.assertGreater(min(lines), quiet.count("\n"))


class Mistakes(ScriptTest):
    def test_one_gives_one_error_and_reading_goes_on(self):
        for old, new in MISTAKES:
            with self.subTest(new):
                before, after = SOUND.replace(old, new, 1).split("^")
                self.write("content/talk.thorp", before + after)
                lines = before.split("\n")
                self.assertEqual([(entry["line"], entry["column"]) for entry in self.errors()],
                                 [(len(lines), len(lines[-1]) + 1), ((before + after).count("\n"), 3)])

    def test_suggestions_are_in_a_scripts_terms(self):
        for written, advice in [("then: stay", 'write "then ="'), ("~ coins -= 3..1", "swap"), ("-> Go away.", '"*"'),
                                ("coins += 1", '"~"'), ("requires !fair", '"not"'), ("if fair", '"requires"')]:
            self.write("content/talk.thorp", f"== choice a\n{written}\n")
            (error,) = self.errors()
            self.assertIn(advice, error["suggestion"])

    def test_a_broken_declaration_hides_no_other_files_fields(self):
        self.write("content/talk.thorp", "== tools saw\nweight = 3\n")
        for broken in ['== database tools\nfields =\n    weight = "int\n', "== database\nfields = {weight: int}\n"]:
            self.write("content/tools.thorp", broken)
            self.assertEqual([entry["code"] for entry in self.errors()], ["syntax"])

    def test_limits(self):
        deep = "".join(f"{' ' * depth}* c{depth}:\n" for depth in range(2000))
        repeated = "if " + " or ".join(["fair"] * 500) + "\n" + " > a\n" * 2000
        for body in [deep, deep[:deep.index("* c32:")], "requires " + "(" * 5000,
                     "requires " + "not " * 62 + "fair", repeated]:
            self.write("content/talk.thorp", "== choice c\n" + body)
            self.assertEqual([entry["code"] for entry in self.errors()], ["limit"])


class Assets(ScriptTest):
    def test_a_file_of_that_name_may_be_an_asset(self):
        self.write("content/recipes.json", {"recipes": [{"id": "pie", "price": 1, "art": "pie.thorp"}]})
        for data in [b"\0\1\xff", "== knot ==\nanything\n", "plain words\n"]:
            self.write("content/pie.thorp", data)
            self.thorp("bake", "content", "-o", "out.pack", "--embed-assets")

    def test_only_content_for_release_1_0_passes_over_a_file_without_a_header(self):
        self.write("content/old.thorp", "plain words\n")
        self.assertEqual([entry["code"] for entry in self.errors()], ["syntax"])
        self.write("content/world.json", {"villagers": [{"id": "ada", "phases": ["noon"]}]})
        self.write("content/day.thorp", "phases = noon\n")
        self.write("content/binary.thorp", b"\0\1\xff")
        self.assertEqual(self.check("content"), [])


class Tag(ScriptTest):
    def test_only_the_tags_are_added(self):
        before = SCRIPT.replace("ada: Rich.", "ada: Rich.  // why").replace("\n", "\r\n")
        path = self.write("content/talk.thorp", before)
        self.thorp("tag", "content")
        after = path.read_bytes().decode()
        self.assertEqual(re.subn(r" #line:sacks_[0-9a-f]{6}", "", after), (before, 4))
        self.assertRegex(after, r"Rich\. #line:\w+  // why")
        self.assertIn("No file needs", self.thorp("tag", "content").stdout)

    def test_lines_that_are_written_as_values(self):
        self.write("content/talk.thorp", '== choice a\nlines = One {player}, "Two", {text: Three}\n'
                                         "== choice b\nlines =\n    text = Four\n== choice c\n> Five\n    id = null\n")
        self.thorp("tag", "content")
        rows = self.thorp("strings", "content", "--format", "csv").stdout
        for text in ["One {player}", "Two", "Three", "Four", "Five"]:
            self.assertRegex(rows, rf"[abc]_[0-9a-f]{{6}}.*{re.escape(text)}")
