"""Sheets give the pack that JSON does, and errors that name the cell.

LibreOffice wrote the files in tests/sheets from the .fods files beside them:

    soffice --headless --convert-to xlsx inn.fods slips.fods
    soffice --headless --convert-to 'csv:Text - txt - csv (StarCalc):59,34,76' inn.fods       (recipes.csv)
    soffice --headless --convert-to 'tsv:Text - txt - csv (StarCalc):9,34,65535' inn.fods     (recipes.tsv)
"""
import io
import shutil
import struct
import zipfile

from harness import ROOT, ToolTest

SAVED = ROOT / "tests/sheets"
FIELDS = {"price": "float?", "stock": "int?", "cooks": "villagers[]", "secret": "bool?", "sizes": "float[]"}
WORLD = {"project": {"thorp": "1.1", "sheets": "sheets/"}, "databases": [{"id": "recipes", "fields": FIELDS}],
         "villagers": ["ada", "bo"], "stats": ["coins", "trust", "odd one"]}
RECIPES = [{"id": "pie", "name": 'Crème pie, "hot"', "price": 0.3, "cooks": ["ada", "bo"], "secret": True,
            "requires": {"stat": "coins", "atLeast": 3}},
           {"id": "007", "name": "Two\nlines", "price": 1200, "cooks": ["ada", "bo"]}]
CHOICES = [{"id": "12", "text": "Buy one", "costs": {"coins": 2}, "cooldown": 3,
            "effects": [{"stat": "trust", "add": [1, 3]}, {"stat": "coins", "set": 0}],
            "lines": [{"speaker": "ada", "text": "Here, take it."}, "She smiles."]}]


def workbook(cell, column="name", strings="", style=0, prolog=""):
    """One recipe, as programs other than LibreOffice write it: with prefixes, inline strings and no addresses."""
    def text(words):
        return f'<x:c t="inlineStr"><x:is><x:t>{words}</x:t></x:is></x:c>'

    def related(**targets):
        return "<Relationships>" + "".join(f'<Relationship Id="{kind}" Type="a/{kind}" Target="{target}"/>'
                                           for kind, target in targets.items()) + "</Relationships>"
    parts = {"_rels/.rels": related(officeDocument="/xl/book.xml"),
             "xl/_rels/book.xml.rels": related(worksheet="/xl/Tab.xml", sharedStrings="s.xml", styles="f.xml"),
             "xl/book.xml": '<workbook><sheets><sheet name="recipes.1" r:id="worksheet"/></sheets></workbook>',
             "xl/s.xml": f"<sst>{strings}</sst>",
             "xl/f.xml": '<s><numFmts><numFmt numFmtId="164" formatCode="[Red]0.0&quot; days&quot;"/></numFmts>'
                         '<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>'
                         f'<cellXfs><xf numFmtId="{style}"/></cellXfs></s>',
             "xl/tab.xml": f"{prolog}<x:worksheet><x:row>{text('id')}{text(column)}</x:row>"
                           f"<x:row>{text('pie')}{cell}</x:row></x:worksheet>"}
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in parts.items():
            archive.writestr(name, xml)
    return data.getvalue()


class SheetTest(ToolTest):
    def put(self, name, data):
        shutil.rmtree(self.dir / "c", ignore_errors=True)
        self.write("c/village.json", WORLD)
        self.write(f"c/sheets/{name}", data)

    def assert_same(self, name, data, **records):
        with self.subTest(name=name, data=data[:80]):
            self.put(name, data)
            self.write("plain/village.json", WORLD | records | {"project": {"thorp": "1.1"}})
            for folder in "c", "plain":
                self.thorp("bake", folder, "-o", f"{folder}.pack")
            self.assertEqual((self.dir / "c.pack").read_bytes(), (self.dir / "plain.pack").read_bytes())

    def errors(self, name, data):
        self.put(name, data)
        return [entry for entry in self.check("c", status=1) if entry["severity"] == "error"]

    def assert_error(self, name, data, code, cell, words=""):
        with self.subTest(name=name, data=data[:80]):
            errors = self.errors(name, data)
            self.assertEqual([(entry["code"], entry.get("cell")) for entry in errors], [(code, cell)])
            self.assertIn(words, errors[0]["message"])


class SamePack(SheetTest):
    def test_what_libreoffice_saved(self):
        self.assert_same("inn.xlsx", (SAVED / "inn.xlsx").read_bytes(), recipes=RECIPES, choices=CHOICES)
        for name in "recipes.csv", "recipes.tsv":
            self.assert_same(name, (SAVED / name).read_bytes(), recipes=RECIPES)

    def test_layouts(self):
        for text in ("id,name\rpie,Pie", "sep=;\n ID ;Name\npie ;Pie;;\n\u00a0;\n", "Pies, tarts\nname\tid\nPie\tpie\n",
                     "id, name\npie, Pie ", 'id, "name"\npie, "Pie"\nid, "name"\n',
                     "id,name,#cost,notes\npie,Pie,#N/A,\n,,,later\n"):
            self.assert_same("Recipes.winter.csv", text, recipes=[{"id": "pie", "name": "Pie"}])
        self.assert_same("recipes.tsv", 'id\tname\npie\t"Hot" pie\n', recipes=[{"id": "pie", "name": '"Hot" pie'}])
        self.assert_same("recipes.csv", "id,name\npie, Pie ", recipes=[{"id": "pie", "name": " Pie "}])
        self.assert_same("recipes.csv", "id\npie\n", recipes=["pie"])

    def test_numbers(self):
        for mark, written, value in [(",", "2,5", 2.5), (",", "1.125", 1.125), (";", "1,125", 1.125),
                                     (",", "0,125", .125),
                                     (",", "1,200.50", 1200.5), (";", "1.200,5", 1200.5),
                                     (";", "\u22121\u202f200", -1200),
                                     (",", "1,200,000", 1200000), (";", "1,234E+05", 123400)]:
            self.assert_same("recipes.csv", f'id{mark}price\npie{mark}"{written}"',
                             recipes=[{"id": "pie", "price": value}])

    def test_built_in_fields(self):
        self.assert_same("choices.csv", 'id,lines\nnod,"> Note: no.\nDear Bo: no.\n>_<"',
                         choices=[{"id": "nod", "lines": ["Note: no.", "Dear Bo: no.", ">_<"]}])
        self.assert_same("weathers.csv", 'id;weight\nsun;2,5\nfog;"jan: 0.5, default: 2"\nrain;' + "1, " * 11 + "2",
                         weathers={"sun": {"weight": 2.5}, "fog": {"weight": {"jan": .5, "default": 2}},
                                   "rain": {"weight": [1] * 11 + [2]}})
        self.assert_same("conditions.csv",
                         'id,any,Month days,starts_enabled\nrich,"coins >= 1, ""odd one"" <= 2","1,15",VRAI',
                         conditions=[{"id": "rich", "monthDays": [1, 15], "startsEnabled": True,
                                      "any": [{"stat": "coins", "atLeast": 1}, {"stat": "odd one", "atMost": 2}]}])

    def test_what_other_programs_write(self):
        shared = "<si><r><t>a_x000D_\nb</t></r><r><t>_x005F_x0041_ _xD83E__xDD67_</t></r><rPh><t>no</t></rPh></si>"
        self.assert_same("a.xlsx", workbook('<c t="s"><v>0</v></c>', strings=shared),
                         recipes=[{"id": "pie", "name": "a\nb_x0041_ 🥧"}])
        for cell, value in [("<v>2.2999999999999998</v>", 2.3), ("<v>0.30000000000000004</v>", 0.1 + 0.2),
                            ("<f/><v>0.30000000000000004</v>", 0.3), ("<v>1.125</v>", 1.125)]:
            self.assert_same("a.xlsx", workbook(f"<c>{cell}</c>", "price", style=164),
                             recipes=[{"id": "pie", "price": value}])


class Errors(SheetTest):
    def test_slips_in_what_libreoffice_saved(self):
        errors = self.errors("slips.xlsx", (SAVED / "slips.xlsx").read_bytes())
        self.assertEqual({entry["code"] for entry in errors}, {"ambiguous-cell"})
        self.assertEqual([(entry["cell"], entry["line"], entry["column"]) for entry in errors],
                         [("recipes!A2", 2, 1), ("recipes!A3", 3, 1), ("recipes!C4", 4, 3), ("recipes!C5", 5, 3),
                          ("recipes!B6", 6, 2), ("recipes!B7", 7, 2)])
        self.assertIn("slips.xlsx:2:1: error: recipes!A2: this is a date", self.thorp("check", "c", status=1).stderr)

    def test_one_mistake_in_text_gives_one_error(self):
        for data, code, cell in [
                ('id,price\npie,"1,200"', "ambiguous-cell", "B2"), ("id;price\npie;1,200", "ambiguous-cell", "B2"),
                ("id;price\npie;1.200", "ambiguous-cell", "B2"), ("id,stock\npie,1.000", "ambiguous-cell", "B2"),
                ("id\tprice\npie\t1.200\ntart\t2,5", "ambiguous-cell", "B2"),
                ("id;sizes\npie;2,5", "ambiguous-cell", "B2"),
                ("id,name\npie,#REF!", "ambiguous-cell", "B2"), ("id,price\npie,cheap", "wrong-type", "B2"),
                ('id,name\npie,"a\nb"\ntart,Crème'.encode("cp1252"), "bad-encoding", "B3"),
                ("id,nmae\npie,a\ntart,b", "unknown-field", "B1"), ("id,name,Name\npie,a,", "duplicate-key", "C1"),
                ("name\nPie", "bad-sheet", "A1"), ("id,name\n,Pie", "missing-field", "B2"),
                ("id\npie,a\ntart,b", "bad-sheet", "B2"),
                ('id,name\npie,"Pie\ntart,Tart', "bad-sheet", "B2"), ("id,requires\npie,coins >=", "syntax", "B2")]:
            self.assert_error("recipes.csv", data, code, cell)

    def test_a_code_fence(self):
        self.assert_error("recipes.csv", "Here it is:\n```csv\nid,name\npie,Pie\n```\n", "bad-sheet", "A2",
                          "code fence")
        self.assert_error("recipes.tsv", "id\npie\n```", "bad-sheet", "A3", "code fence")
        self.assert_same("recipes.csv", 'id,name\npie,"a\n```\nb"', recipes=[{"id": "pie", "name": "a\n```\nb"}])

    def test_a_row_of_totals(self):
        self.assert_error("recipes.csv", "id;name;price;stock\npie;Pie;0,1;2\ntart;;0,2;3\nTOTAL;;0,3;5\n;;;\n",
                          "ambiguous-cell", "A4", "sums")
        for rows in "pie,1\ntart,2\ntotal,4", "pie,1\ntotal,1", "pie,1\ntart,2\nflan,3", "pie,1\ntotal,3\ntart,2":
            self.assert_same("recipes.csv", "id,stock\n" + rows, recipes=[
                {"id": name, "stock": int(stock)} for name, stock in (row.split(",") for row in rows.split("\n"))])

    def test_a_tag_is_not_taken_for_words(self):
        self.assert_error("choices.csv", "id,lines\nnod,Hello. #line:a", "ambiguous-cell", "B2")

    def test_a_place_is_true_after_doubled_quotes(self):
        row = 'pie,"""odd one"" >= 1 and coinz >= 1"'
        (error,) = self.errors("recipes.csv", f"id,requires\n{row}")
        self.assertEqual((error["line"], error["column"]), (2, row.index("coinz") + 1))

    def test_names_that_are_no_sheet(self):
        for name in "recipies.csv", "behaviors.csv", "project.csv":
            self.assert_error(name, "id\npie", "unknown-database", "A1")

    def test_workbooks(self):
        sound = workbook("")
        huge = bytearray(sound)
        struct.pack_into("<I", huge, sound.rindex(b"PK\1\2") + 24, 257 << 20)
        for data, code, cell, words in [
                (workbook("<c><f>1+1</f><v/></c>"), "ambiguous-cell", "recipes.1!B2", "without its value"),
                (workbook("<c><v>45000</v></c>", "stock", style=16), "ambiguous-cell", "recipes.1!B2", "date"),
                (workbook('<c t="s"><v>0</v></c>'), "bad-sheet", None, "not of its type"),
                (workbook("<c>"), "bad-sheet", None, "not XML"),
                (workbook("", prolog="<!DOCTYPE a>"), "bad-sheet", None, "DOCTYPE"),
                (workbook("<a>" * 70 + "</a>" * 70), "bad-sheet", None, "nested"),
                (sound[:-30], "bad-sheet", None, "cut short"), (b"", "bad-sheet", None, "not a workbook"),
                (b"\xd0\xcf\x11\xe0", "bad-sheet", None, "password"), (bytes(huge), "limit", None, "256 MiB")]:
            self.assert_error("a.xlsx", data, code, cell, words)


class Files(SheetTest):
    def test_only_listed_sheets_are_inputs(self):
        self.put("recipes.csv", "id\npie")
        for other in "sheets/~$inn.xlsx", "map.csv", "sheets/readme.txt":
            self.write(f"c/{other}", "?")
        self.thorp("bake", "c", "-o", "c.pack", "--depfile", "c.d", "--werror")
        rule = (self.dir / "c.d").read_text("utf-8")
        self.assertIn("c/sheets/recipes.csv", rule)
        self.assertNotRegex(rule, "xlsx|map|readme")

    def test_an_asset_or_an_excluded_file_gets_no_warning(self):
        self.write("c/villagers.csv", "?")
        for village, codes in [({}, ["unlisted-sheet"]), ({"project": {"exclude": "*.csv"}}, []),
                               ({"databases": {"maps": {"fields": {"file": "asset"}}},
                                 "maps": {"inn": {"file": "villagers.csv"}}}, [])]:
            self.write("c/village.json", village)
            self.assertEqual([entry["code"] for entry in self.check("c")], codes)

    def test_a_broken_project_hides_no_records(self):
        self.put("recipes.csv", "id\npie")
        self.write("c/village.json", '{"project": {"sheets": "sheets/" "id": "inn"}}')
        self.write("c/more.json", {"choices": [{"id": "nod", "isEnabledBy": "wave"}]})
        self.write("c/sheets/choices.csv", "id\nwave")
        self.assertEqual([entry["code"] for entry in self.check("c", status=1)], ["syntax"])

    def test_a_failed_export_gets_a_warning(self):
        self.put("recipes.csv", "")
        self.assertEqual([entry["code"] for entry in self.check("c")], ["empty-file"])

    def test_tag_leaves_a_sheet_alone(self):
        self.put("choices.csv", "id,lines\nnod,Hello.")
        self.thorp("tag", "c")
        self.assertEqual((self.dir / "c/sheets/choices.csv").read_text("utf-8"), "id,lines\nnod,Hello.")
