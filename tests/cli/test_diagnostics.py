"""Checks each content folder in tests/diagnostics against what is written inside it.

Below a faulty line, a comment says what is expected there (`#` in place of `//` in a .po file):

    "villager": "bakr"
    //          ^ error unknown-reference: words from the message, a note or the suggestion
    //          ^ note: words from a note that points here
    //< warning some-code                      (anywhere in the line)

For a place that cannot hold a comment, the case's expected.txt has lines of the form
`path:line:column: error code: words`, with the path `.` for the folder. options.txt holds more
options. Every diagnostic must be expected, so a case that expects none is a near miss.

UPDATE_DOCS=1 rewrites the table of codes in docs/diagnostics.md.
"""
import collections
import json
import os
import re
import shlex

from harness import ROOT, SCHOOL, ToolTest

CASES = ROOT / "tests/diagnostics"
MANUAL = ROOT / "docs/diagnostics.md"
WHAT = r" (?P<kind>(?:error|warning) [a-z0-9-]+|note)(?:: (?P<words>.*?))?\s*$"
COMMENT = re.compile(r"\s*(?://|#)(?:\s*(?P<caret>\^)|<)" + WHAT)
LISTED = re.compile(r"(?P<file>.+?):(?P<line>\d+):(?P<column>\d+):" + WHAT)

Mark = collections.namedtuple("Mark", "file line column kind words")


def marks_in(case, path):
    above = 0
    for number, line in enumerate(path.read_text("utf-8", "replace").split("\n"), 1):
        if path.name == "expected.txt" and (found := LISTED.match(line)):
            yield Mark(found["file"], int(found["line"]), int(found["column"]), found["kind"], found["words"] or "")
        elif found := COMMENT.match(line):
            column = found.end("caret") if found["caret"] else None
            yield Mark(path.relative_to(case).as_posix(), above, column, found["kind"], found["words"] or "")
        else:
            above = number


def expected_in(case):
    return [mark for path in sorted(case.rglob("*")) if path.is_file() for mark in marks_in(case, path)]


def reported_marks(case, entries):
    def mark(item, kind, words):
        return Mark(os.path.relpath(item["file"], case), item["line"], item["column"], kind, words)

    for entry in entries:
        notes = entry.get("notes", [])
        said = [entry["message"], entry.get("suggestion", ""), *(note["message"] for note in notes)]
        yield mark(entry, f"{entry['severity']} {entry['code']}", " | ".join(said))
        yield from (mark(note, "note", note["message"]) for note in notes)


def fits(expected, reported):
    return (expected._replace(column=expected.column or reported.column, words="") == reported._replace(words="")
            and expected.words in reported.words)


def all_cases():
    return sorted(path for path in CASES.iterdir() if path.is_dir())


class Fixtures(ToolTest):
    def judge(self, case):
        expected = expected_in(case)
        options = shlex.split((case / "options.txt").read_text("utf-8")) if (case / "options.txt").exists() else []
        has_errors = any(mark.kind.startswith("error") for mark in expected)
        done = self.thorp("check", case, "--format", "json", *options, status=int(has_errors))
        reported, faults = list(reported_marks(case, json.loads(done.stdout))), []
        for mark in sorted(expected, key=lambda mark: (not mark.column, -len(mark.words))):
            if match := next((other for other in reported if fits(mark, other)), None):
                reported.remove(match)
            else:
                faults.append(f"missing {mark}")
        faults += [f"unexpected {mark}" for mark in reported if mark.kind != "note"]
        self.assertFalse(faults, "\n" + "\n".join(faults))

    def test_each_case_gives_what_it_expects(self):
        for case in all_cases():
            with self.subTest(case.name):
                self.judge(case)

    def test_a_wrong_expectation_fails(self):
        faulty = '{"project": {"nmae": "x"}}\n'
        self.write("case/a.json", faulty + "//< error unknown-field: name\n")
        self.judge(self.dir / "case")
        for comment in ["//^ error unknown-field", "//< error limit", "//< error unknown-field: other words",
                        "//< error unknown-field\n//< error unknown-field", ""]:
            self.write("case/a.json", faulty + comment)
            self.assertRaises(AssertionError, self.judge, self.dir / "case")


def kind_of(rule):
    """A warning's release matters to --werror, so the manual gives it."""
    level, since = rule["defaultConfiguration"]["level"], rule.get("properties", {}).get("since")
    return f"warning, since {since}" if level == "warning" and since else level


class Codes(ToolTest):
    def codes(self):
        """The compiler's own table, which SARIF output lists as its rules."""
        log = json.loads(self.thorp("check", SCHOOL, "--format", "sarif").stdout)
        return sorted((rule["id"], kind_of(rule),
                       rule["shortDescription"]["text"].replace("{{", "{").replace("}}", "}"))
                      for rule in log["runs"][0]["tool"]["driver"]["rules"])

    def test_names_are_distinct(self):
        names = [name for name, _, _ in self.codes()]
        self.assertEqual(len(names), len(set(names)))

    def test_each_has_a_fixture_or_a_test(self):
        marked = {mark.kind.split()[-1] for case in all_cases() for mark in expected_in(case)}
        tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests").glob("*/test_*.*"))
        self.assertEqual([name for name, _, _ in self.codes() if name not in marked and f'"{name}"' not in tests], [])

    def test_the_manuals_examples_are_true(self):
        shown, allowing = re.findall(r"```(?:text|json)\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
        self.thorp("init", "content")
        talks = self.dir / "content/talks.thorp"
        talks.write_text(talks.read_text().replace("bram: Fine", "barm: Fine"))
        self.assertIn(shown, self.thorp("check", "content", status=1).stderr)
        self.write("allowing/a.json", allowing)
        self.assertEqual(self.check("allowing"), [])

    def test_the_manual_lists_each(self):
        page = MANUAL.read_text("utf-8")
        heading = "| code | kind | meaning |\n| --- | --- | --- |\n"
        rows = "".join(f"| `{name}` | {level} | {meaning} |\n" for name, level, meaning in self.codes())
        current = page[:page.index(heading)] + heading + rows
        if os.environ.get("UPDATE_DOCS"):
            MANUAL.write_text(current, "utf-8")
        self.assertEqual(MANUAL.read_text("utf-8"), current, "run this test with UPDATE_DOCS=1")
