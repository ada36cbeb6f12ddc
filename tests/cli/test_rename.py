"""`thorp rename`."""
import io
import json
import shutil
import zipfile

from harness import ROOT, ToolTest


def workbook(tabs):
    """The least that is a workbook, from each tab's rows of text."""
    relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("_rels/.rels", f'<Relationships><Relationship Type="{relations}/officeDocument" '
                                        'Target="xl/workbook.xml" Id="book"/></Relationships>')
        archive.writestr("xl/workbook.xml", f'<workbook xmlns:r="{relations}"><sheets>%s</sheets></workbook>' % "".join(
            f'<sheet name="{name}" r:id="{name}"/>' for name in tabs))
        archive.writestr("xl/_rels/workbook.xml.rels", "<Relationships>%s</Relationships>" % "".join(
            f'<Relationship Id="{name}" Type="{relations}/worksheet" Target="{name}.xml"/>' for name in tabs))
        for name, rows in tabs.items():
            archive.writestr(f"xl/{name}.xml", "<worksheet><sheetData>%s</sheetData></worksheet>" % "".join(
                "<row>%s</row>" % "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in row)
                for row in rows))
    return data.getvalue()


class Rename(ToolTest):
    def files(self):
        return {str(path.relative_to(self.dir)): path.read_bytes() for path in self.dir.rglob("*") if path.is_file()}

    def renamed(self, name, text, target="villagers/ada", new="eve"):
        shutil.rmtree(self.dir / "c", ignore_errors=True)
        path = self.write(f"c/{name}", text)
        self.assertEqual(self.thorp("rename", "c", target, new).stdout, f"Edited c/{name}\n")
        return path.read_bytes() if isinstance(text, bytes) else path.read_bytes().decode()

    def test_each_way_of_writing_a_record_in_json(self):
        for before, after in (
                ('["ada", "bo"]', '[{"id": "eve", "formerIds": ["ada"]}, "bo"]'),
                ('" ada "', '{"id": "eve", "formerIds": ["ada"]}'),
                ('{"ID": "ada" /* c */, "name": "ada"}', '{"ID": "eve", "formerIds": ["ada"] /* c */, "name": "ada"}'),
                ('[{\n\t"id": "ada" // c\n}]', '[{\n\t"id": "eve",\n\t"formerIds": ["ada"] // c\n}]'),
                ('{"ada": {}}', '{"eve": {"formerIds": ["ada"]}}'),
                ('{"ada": null}', '{"eve": {"formerIds": ["ada"]}}'),
                ('{"ada": "ada"}', '{"eve": {"formerIds": ["ada"]}}'),
                ('{"ada": {"id": "ada"}}', '{"eve": {"id": "eve", "formerIds": ["ada"]}}'),
                ('{"ada": {\n  "name": "A"}}', '{"eve": {\n  "formerIds": ["ada"],\n  "name": "A"}}'),
                ('{"ada": {"former_ids": "a"}}', '{"eve": {"former_ids": ["a", "ada"]}}'),
                ('{"ada": {"formerIds": ["a",]}}', '{"eve": {"formerIds": ["a", "ada",]}}'),
                ('{"ada": {"formerIds": [/* c */]}}', '{"eve": {"formerIds": ["ada"/* c */]}}'),
                ('{"ada": {"formerIds": null}}', '{"eve": {"formerIds": ["ada"]}}'),
                ('{"ada": {"formerIds": ["eve", "a"]}}', '{"eve": {"formerIds": ["ada", "a"]}}')):
            with self.subTest(before):
                self.assertEqual(self.renamed("a.json", '{"villagers": %s}' % before), '{"villagers": %s}' % after)

    def test_each_way_of_writing_a_record_in_a_script(self):
        for target, before, after in (
                ("villagers", "== villager ada: Ada // c", "== villager eve: Ada // c\nformerIds = ada"),
                ("villagers", "== villager ada\n\n  notes = ada\n",
                 "== villager eve\n  formerIds = ada\n\n  notes = ada\n"),
                ("villagers", '== villager "ada"\nformerIds = a\n', '== villager "eve"\nformerIds = a, ada\n'),
                ("villagers", "villagers = ada, bo\n", "villagers = {id: eve, formerIds: [ada]}, bo\n"),
                ("choices", "== villager a\n* ada: Hi.\n* b: Ho.\n  requires made ada\n",
                 "== villager a\n* eve: Hi.\n    formerIds = ada\n* b: Ho.\n  requires made eve\n"),
                ("choices", "== villager a\ntopic ada\n  if made ada\n    > A.\n  else\n    > B.\n",
                 "== villager a\ntopic eve\n  formerIds = ada\n  if made eve\n    > A.\n  else\n    > B.\n"),
                ("spawnpoints", "== destination d\nspawnpoint ada\n",
                 "== destination d\nspawnpoint eve\n    formerIds = ada\n")):
            with self.subTest(before):
                self.assertEqual(self.renamed("a.thorp", before, f"{target}/ada"), after)

    def test_the_encoding_and_line_ends_stay(self):
        before = '\ufeff{"villagers": [{\r\n "id": "Zoe\u0301"\r\n}]} // 🍞\r\n'
        after = '\ufeff{"villagers": [{\r\n "id": "\\"é\\"",\r\n "formerIds": ["Zoé"]\r\n}]} // 🍞\r\n'
        for encoding in "utf-8", "utf-16-le", "utf-16-be":
            self.assertEqual(self.renamed("a.json", before.encode(encoding), "Villagers/Zoé", '"é"'),
                             after.encode(encoding))

    def test_only_that_databases_id_changes(self):
        def village(month, former):
            return {"months": [{"id": month, **former, "days": 9}], "stats": ["may"],
                    "placeholders": {"p": {"values": ["may"]}},
                    "weathers": [{"id": "sun", "weight": {month: 1}}],
                    "choices": [{"id": "may", "text": "may", "costs": {"may": 1}, "months": [month, 1], "$may": "may"}]}
        self.assertEqual(json.loads(self.renamed("a.json", village("may", {}), "months/may", "thaw")),
                         village("thaw", {"formerIds": ["may"]}))

    def test_a_stat_is_renamed_in_texts_and_their_translations(self):
        text = "{{coins}: {NAME, plural, one {coin} other {coins and {NAME}}}"
        po = ('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgctxt "choices/a/text"\n'
              f'msgid "{text}"\nmsgstr ""\n"{{NAME, "\n"plural, one {{sou}} other {{coins}}}}"\n')
        self.write("c/a.json", {"stats": ["coins"], "choices": [{"id": "a", "text": text.replace("NAME", "coins")}]})
        translation = self.write("c/locales/de.po", po.replace("NAME", "coins"))
        self.assertIn("placeholder", self.thorp("rename", "c", "stats/coins", "a, b", status=1).stderr)
        self.thorp("rename", "c", "stats/coins", "gold")
        self.assertEqual(json.loads((self.dir / "c/a.json").read_text())["choices"][0]["text"],
                         text.replace("NAME", "gold"))
        self.assertEqual(translation.read_text(), po.replace("NAME", "gold"))
        self.thorp("check", "c", "--complete", "de")

    def test_story_tests_follow(self):
        script = ("seed a\nvisit a\nmake NAME # a\nexpect offers b NAME\nexpect refused choose NAME\nexpect said a\n"
                  "why a\nwhy PATH a\ntext PATH a=a\n")
        self.write("c/a.json", {"villagers": ["a"], "choices": ["a", "b"]})
        story = self.write("c/tests/a.play", script.replace("NAME", "a").replace("PATH", '"choices/a"'))
        self.thorp("rename", "c", "choices/a", "a b")
        self.assertEqual(story.read_text(), script.replace("NAME", "'a b'").replace("PATH", "'choices/a b'"))

    def with_sheets(self, **more):
        shutil.rmtree(self.dir / "c", ignore_errors=True)
        self.write("c/a.json", {"project": {"thorp": "1.1", "sheets": ["*.csv", "*.tsv", "*.xlsx"]}, **more})

    def test_a_sheet_gains_a_former_id(self):
        for name, before, after in (
                ("csv", "Title\r\nid,name\r\nada\r\nbo,ada\r\nid,name\r\n",
                 "Title\r\nid,name,formerIds\r\neve,,ada\r\nbo,ada\r\nid,name,formerIds\r\n"),
                ("csv", 'id;name;;\n"ada";"A\nB";"";\n', 'id;name;formerIds;\n"eve";"A\nB";ada;\n'),
                ("csv", "Former IDs,id\n,ada", "Former IDs,id\nada,eve"),
                ("csv", "id,formerIds\nada,a\n", 'id,formerIds\neve,"a, ada"\n'),
                ("tsv", "id\n ada \n", "id\tformerIds\n eve \tada\n")):
            with self.subTest(before):
                self.with_sheets()
                sheet = self.write(f"c/villagers.{name}", before)
                self.thorp("rename", "c", "villagers/ada", "eve")
                self.assertEqual(sheet.read_bytes().decode(), after)

    def test_cells_get_the_quotes_that_they_need(self):
        self.with_sheets(villagers=["ada"], stats=[{"id": "t", "perVillager": True}], destinations=["d"])
        choices = self.write("c/choices.csv",
                             'id,effects,lines\na,t of ada += 1,\nb,"t of ada = 1, t of ada += 1",ada: Hi.\n')
        schedules = self.write("c/schedules.csv", "id,villager,destination\ns,ada,d\n")
        self.assertIn("a speaker has no space", self.thorp("rename", "c", "villagers/ada", "a b", status=1).stderr)
        self.thorp("rename", "c", "villagers/ada", "a,b")
        self.assertEqual(choices.read_text(),
                         'id,effects,lines\na,"t of ""a,b"" += 1",\n'
                         'b,"t of ""a,b"" = 1, t of ""a,b"" += 1","a,b: Hi."\n')
        self.assertEqual(schedules.read_text(), 'id,villager,destination\ns,"a,b",d\n')

    def test_a_spawnpoint_in_a_cell_is_refused(self):
        self.with_sheets()
        self.write("c/destinations.csv", "id,spawnpoints\nmill,door\n")
        self.assertIn("no room", self.thorp("rename", "c", "spawnpoints/door", "gate", status=1).stderr)

    def test_a_workbooks_cells_are_named(self):
        self.with_sheets(choices=[{"id": "a", "lines": [{"speaker": "ada", "text": "Hi."}]}], destinations=["d"])
        book = workbook({"villagers": [["name", "id"], ["ada", "ada"]], "_old": [["id"], ["ada"]],
                         "schedules": [["id", "villager", "destination", "requires"],
                                       ["s", "ada", "d", "speakers (ada, ada)"]]})
        path = self.write("c/b.xlsx", book)
        done = self.thorp("rename", "c", "villagers/ada", "eve")
        self.assertEqual(done.stdout, "Edited c/a.json\n")
        self.assertEqual(done.stderr.replace("Left to edit by hand: c/b.xlsx, ", "").splitlines(), [
            'villagers!B2: change "ada" to "eve", and add "ada" to the row\'s formerIds',
            'schedules!B2: change "ada" to "eve"', 'schedules!D2: change "ada" to "eve"'])
        self.assertEqual(path.read_bytes(), book)

    def test_nothing_changes_after_an_error(self):
        self.write("c/a.json", {"project": {"removed": ["villagers/gone"]}, "months": [{"id": "may", "days": 9}],
                                "villagers": ["ada", {"id": "bo", "formerIds": ["bob"]}]})
        before = self.files()
        for target, new, words in (
                ("villagers/adda", "eve", 'did you mean "ada"?'), ("vilagers/ada", "eve", 'did you mean "villagers"?'),
                ("villagers/ada", "bo", 'already a "bo"'), ("villagers/ada", "bob", "still in use"),
                ("villagers/ada", " ", "cannot be empty"), ("villagers/ada", "a\x1b", "unprintable"),
                ("villagers/ada", "gone", '"removed"'), ("months/may", "5", "number"),
                ("opportunityTypes/filler", "a", "built in")):
            self.assertIn(words, self.thorp("rename", "c", target, new, status=1).stderr)
        self.assertIn("villagers/ada", self.thorp("rename", "c", "ada", "eve", status=2).stderr)
        self.write("c/b.json", "{")
        self.assertIn("b.json", self.thorp("rename", "c", "villagers/ada", "eve", status=1).stderr)
        self.assertEqual(self.files(), {**before, "c/b.json": b"{"})

    def test_the_sample_game_changes_in_nothing_else(self):
        shutil.copytree(ROOT / "content", self.dir / "c")
        targets = [("villagers", "nora"), ("choices", "welcome.tea"), ("stats", "cups")]
        for database, old in targets:
            self.thorp("rename", "c", f"{database}/{old}", f"{old}_2")
        changes = json.loads(self.thorp("diff", ROOT / "content", "c", "--json").stdout)
        self.assertCountEqual([(item["database"], item["formerId"]) for item in changes["renamed"]], targets)
        self.assertEqual([changes[key] for key in ("added", "removed", "saves")], [[], [], []])
        self.assertEqual([item for item in changes["changed"] if item["rules"]], [])
        self.assertEqual(*([item["code"] for item in self.check(folder)] for folder in ("c", ROOT / "content")))
        self.thorp("test", "c")
