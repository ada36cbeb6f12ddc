"""`thorp lsp`, as an editor uses it."""
import subprocess

from editor import Editor, Refused, covered, edited, frame, position_at
from harness import THORP, ToolTest

VILLAGE = """{
  "project": {"id": "mill", "thorp": "1.1"},
  "databases": [{"id": "recipes", "fields": {"teacher": "villagers?"}}],
  "stats": ["coins", {"id": "trust", "perVillager": true}],
  "conditions": [{"id": "fair", "weekdays": ["sat"]}],
  "behaviors": [{"id": "give", "fields": {"to": "villagers", "count": "int?"}}],
  "destinations": [{"id": "mill", "spawnpoints": ["door"]}],
  "villagers": [{"id": "ada", "name": "Ada *the* <miller>", "notes": "Gruff."}, "bo", "old tom"],
  "recipes": [{"id": "bread", "text": "🍞 é", "teacher": "ada"}]
}
"""
TALKS = """{"opportunities": [
  {"id": "sacks", "villager": "ada", "spawnpoints": ["door"], "text": "You have {coins}.",
   "choices": [{"id": "help", "text": "Yes.", "effects": [{"stat": "trust", "add": 1}]}]}
]}
"""
SCRIPT = """== opportunity chat
villager = bo
destinations = mill
if trust of ada >= 1
    ada: Hello.
    bo: Hello.
* chat.bye: Bye.
    ~ coins += 1
"""


class Served(ToolTest):
    def setUp(self):
        super().setUp()
        for name, text in ("village.json", VILLAGE), ("talks.json", TALKS), ("chat.thorp", SCRIPT):
            self.write(f"my game/{name}", text)

    def launch(self, *words, root="my game"):
        editor = Editor([THORP, "lsp", *words], self.dir / root)
        self.addCleanup(editor.quit)
        return editor

    def editor(self, **params):
        editor = self.launch()
        editor.start(**params)
        return editor

    def fixes(self, editor, name, text):
        editor.open(name, text)
        editor.wait_until(lambda: editor.diagnostics.get(name))
        item = editor.diagnostics.pop(name)[0]
        actions = editor.ask("textDocument/codeAction", textDocument=editor.document(name), range=item["range"],
                             context={"diagnostics": [item]})
        editor.notify("textDocument/didClose", textDocument=editor.document(name))
        editor.wait_until(lambda: editor.diagnostics.get(name) == [])
        return {action["title"]: editor.after(action["edit"])[name] for action in actions}


class Protocol(Served):
    def code_of(self, editor, method, **params):
        with self.assertRaises(Refused) as caught:
            editor.ask(method, **params)
        return caught.exception.args[0]

    def test_life(self):
        editor = self.launch("--stdio")
        self.assertEqual(self.code_of(editor, "workspace/symbol", query=""), -32002)
        editor.open("talks.json", "dropped, since it comes too early")
        self.assertEqual(editor.start()["serverInfo"]["name"], "thorp")
        self.assertEqual([symbol["name"] for symbol in editor.ask("workspace/symbol", query="sacks")], ["sacks"])
        self.assertEqual(self.code_of(editor, "initialize"), -32600)
        self.assertEqual(self.code_of(editor, "$/unheard"), -32601)
        self.assertEqual(self.code_of(editor, "textDocument/hover", textDocument=editor.document("talks.json")), -32602)
        self.assertIsNone(editor.ask("shutdown"))
        self.assertEqual(self.code_of(editor, "workspace/symbol", query=""), -32600)
        editor.notify("exit")
        self.assertEqual(editor.server.wait(60), 0)

    def test_exit_without_shutdown_fails_and_the_end_of_input_does_not(self):
        for data, status in (frame({"method": "exit"}), 1), (b"", 0), (frame({"method": "exit"})[:-1], 0):
            done = subprocess.run([THORP, "lsp"], input=data, capture_output=True)
            self.assertEqual((done.returncode, done.stdout, done.stderr), (status, b"", b""))

    def test_faulty_messages(self):
        editor = self.editor()
        for body, code in (b"{", -32700), (b"[]", -32600), (b'{"id": 1.5, "method": "shutdown"}', -32600):
            editor.send(body)
            self.assertEqual((answer := editor.receive())["error"]["code"], code)
            self.assertIsNone(answer["id"])
        for header in "Content-Length: -1", "Content-Type: a", "hello", f"Content-Length: {10**30}":
            self.assertIn("Content-Length", self.thorp("lsp", stdin=header + "\r\n\r\n", status=1).stderr)

    def test_half_a_character_loses_no_edit(self):
        editor = self.editor()
        editor.open("new.json", '{"villagers": [{"name": "\ud83c", "id": "cy", "nme": 1}]}')
        self.assertEqual([item["range"]["start"] for item in editor.answer_to_edit()], [{"line": 0, "character": 41}])

    def test_a_file_is_answered_in_the_editors_spelling(self):
        editor = self.editor()
        uri = editor.document("talks.json")["uri"].replace("talks", "%74alks")
        editor.notify("textDocument/didOpen", textDocument={"uri": uri, "version": 1, "text": "{"})
        editor.wait_until(lambda: editor.diagnostics)
        self.assertEqual(editor.heard[-1]["params"]["uri"], uri)


class Diagnostics(Served):
    def test_they_follow_unsaved_text_in_utf16_units(self):
        editor = self.editor()
        editor.open("village.json")
        self.assertEqual(editor.answer_to_edit(), [])
        editor.replace("village.json", '"teacher": "ada"', '"teacher": "adda"')
        [item] = editor.answer_to_edit()
        self.assertEqual((item["code"], item["severity"], item["message"]),
                         ("unknown-reference", 1, 'there is no "adda" in villagers\nhelp: did you mean "ada"?'))
        self.assertEqual(covered(editor.texts["village.json"], item["range"]), '"adda"')
        editor.notify("textDocument/didClose", textDocument=editor.document("village.json"))
        editor.wait_until(lambda: editor.diagnostics["village.json"] == [])

    def test_line_ends_and_a_byte_order_mark(self):
        editor = self.editor()
        editor.open("a.json", '\ufeff{"x": 1,\r\n\r "y": 2}')
        self.assertEqual([tuple(item["range"]["start"].values()) for item in editor.answer_to_edit()], [(0, 2), (2, 1)])

    def test_an_edit_shows_in_other_files(self):
        editor = self.editor()
        editor.open("village.json")
        editor.replace("village.json", '"bo"', '"cy"')
        editor.wait_until(lambda: editor.diagnostics.get("chat.thorp"))
        self.assertEqual([covered(SCRIPT, item["range"]) for item in editor.diagnostics["chat.thorp"]], ["bo", "bo"])
        editor.replace("village.json", '"cy"', '"bo"')
        editor.wait_until(lambda: editor.diagnostics["chat.thorp"] == [])

    def test_the_proofs_follow_and_do_not_flicker(self):
        self.write("my game/talks.json", TALKS.replace('"text": "You', '"startsEnabled": false, "text": "You'))
        expected = [(item["code"], item["line"] - 1) for item in self.check("my game") if "talks" in item["file"]]
        self.assertTrue(expected)
        editor = self.editor()
        editor.wait_until(lambda: editor.diagnostics.get("talks.json"))
        self.assertEqual([(item["code"], item["range"]["start"]["line"]) for item in editor.diagnostics["talks.json"]],
                         expected)
        editor.open("talks.json")
        editor.replace("talks.json", "{", "\n\n{")
        self.assertEqual([(item["code"], item["range"]["start"]["line"] - 2) for item in editor.answer_to_edit()],
                         expected)
        editor.replace("talks.json", "false", "true")
        editor.wait_until(lambda: editor.diagnostics["talks.json"] == [])

    def test_changes_on_the_disk(self):
        editor = self.editor(abilities={"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}})
        self.assertEqual(editor.receive()["method"], "client/registerCapability")
        self.assertEqual(editor.ask("workspace/symbol", query="zed"), [])
        self.write("my game/more.json", {"villagers": ["zed"]})
        self.assertEqual(len(editor.ask("workspace/symbol", query="zed")), 1)
        self.write("my game/more.json", {"villagers": ["ada"]})
        editor.notify("workspace/didChangeWatchedFiles", changes=[editor.document("more.json", type=2)])
        editor.wait_until(lambda: editor.diagnostics.get("village.json"))
        self.assertIn("note: it is first defined here", editor.diagnostics["village.json"][0]["message"])

    def test_the_content_folder_is_found_and_other_files_are_left_alone(self):
        self.write("package.json", {"name": "game", "project": {"licence": "MIT"}})
        self.write("other/content/people/a.json", {"villagers": ["ada"]})
        editor = self.launch(root="")
        editor.start()
        editor.open("package.json")
        for name in "my game/deep/new.json", "other/content/talks/new.json":
            editor.open(name, '{"villagers": ["ada"]}')
            editor.answer_to_edit()
        self.assertEqual({name: [item["code"] for item in items] for name, items in editor.diagnostics.items()
                          if items},
                         {"my game/village.json": ["duplicate-id"], "other/content/talks/new.json": ["duplicate-id"]})
        self.assertIsNone(editor.ask("textDocument/hover", **editor.at("package.json", "na|me")))

    def test_the_content_folder_can_be_named(self):
        self.write("data/a/people.json", {"stats": [{"id": "a", "mx": 1}]})
        for words, params in ([self.dir / "data"], {}), ([],
                                                         {"initializationOptions": {"folders": [{"path": "./data/"}]}}):
            editor = self.launch(*words, root="")
            editor.start(**params)
            editor.wait_until(lambda: editor.diagnostics.get("data/a/people.json"))


class Navigation(Served):
    def shown(self, editor, places):
        return [(name := editor.name_of(place["uri"]), covered(editor.text_of(name), place["range"]))
                for place in places]

    def test_hover(self):
        editor = self.editor()
        self.assertEqual(editor.ask("textDocument/hover", **editor.at("chat.thorp", "a|da:"))["contents"], {
            "kind": "plaintext", "value": "villagers/ada\nAda *the* <miller>\nNotes: Gruff.\nDefined in village.json"})
        for name, marked, words in (("talks.json", '"eff|ects"', "What it does"),
                                    ("talks.json", "{co|ins}", "stats/coins"),
                                    ("village.json", '"tea|cher": "ada"', "of type villagers?")):
            self.assertIn(words, editor.ask("textDocument/hover", **editor.at(name, marked))["contents"]["value"])
        self.assertIsNone(editor.ask("textDocument/hover", **editor.at("talks.json", "Y|es.")))

    def test_definition_and_references(self):
        editor = self.editor()
        self.assertEqual(self.shown(editor,
                                    [editor.ask("textDocument/definition", **editor.at("chat.thorp", "if tr|ust"))]),
                         [("village.json", '"trust"')])
        mentions = [("chat.thorp", "ada"), ("chat.thorp", "ada"), ("talks.json", '"ada"'), ("village.json", '"ada"')]
        for with_definition in False, True:
            found = editor.ask("textDocument/references", context={"includeDeclaration": with_definition},
                               **editor.at("talks.json", '"a|da"'))
            self.assertEqual(self.shown(editor, found), mentions + mentions[-1:] * with_definition)

    def test_symbols(self):
        editor = self.editor()
        for name, outer, inner in ("talks.json", "sacks", "help"), ("chat.thorp", "chat", "chat.bye"):
            [symbol] = editor.ask("textDocument/documentSymbol", textDocument=editor.document(name))
            self.assertEqual((symbol["name"], [child["name"] for child in symbol["children"]]), (outer, [inner]))
            self.assertIn(inner, covered(editor.text_of(name), symbol["range"]))
        self.assertEqual([(symbol["containerName"], symbol["name"])
                          for symbol in editor.ask("workspace/symbol", query="cH")],
                         [("opportunities", "chat"), ("choices", "chat.bye")])
        plain = self.editor(abilities={})
        flat = plain.ask("textDocument/documentSymbol", textDocument=plain.document("talks.json"))
        self.assertEqual(self.shown(plain, [symbol["location"] for symbol in flat]),
                         [("talks.json", '"sacks"'), ("talks.json", '"help"')])


class Completion(Served):
    def setUp(self):
        super().setUp()
        self.serving = self.editor()

    def complete(self, name, marked):
        """From each label to the text that choosing it gives."""
        text = marked.replace("|", "")
        self.serving.open(name, text)
        found = self.serving.ask("textDocument/completion", textDocument=self.serving.document(name),
                                 position=position_at(text, marked.index("|")))
        return {item["label"]: edited(text, [item["textEdit"]]) for item in found["items"]}

    def test_json(self):
        for marked, label, result in (
                ('{"rec|"}', "recipes", '{"recipes": [$0]}'),
                ('{"recipes": [{"id": "pie", tea|}]}', "teacher", '{"recipes": [{"id": "pie", "teacher": "$0"}]}'),
                ('{"stats": [{"m|": 1}]}', "max", '{"stats": [{"max": 1}]}'),
                ('{"stats": [{"min": 1\n |\n"id": "a"}]}', "max", '{"stats": [{"min": 1\n "max": \n"id": "a"}]}'),
                ('{"recipes": {"pie": {"teacher": "o|', "old tom", '{"recipes": {"pie": {"teacher": "old tom"'),
                ('{"choices": {"a": {"then": "|"}}}', "defer", '{"choices": {"a": {"then": "defer"}}}'),
                ('{"choices": {"a": {"once": |}}}', "true", '{"choices": {"a": {"once": true}}}'),
                ('{"choices": {"a": {"costs": {"c|"}}}}', "coins", '{"choices": {"a": {"costs": {"coins"}}}}'),
                ('{"choices": {"a": {"text": "🍞 {co|"}}}', "coins", '{"choices": {"a": {"text": "🍞 {coins"}}}'),
                ('{"choices": [{"id": "own"}, {"id": "b", "isEnabledBy": [ow|]}]}', "own",
                 '{"choices": [{"id": "own"}, {"id": "b", "isEnabledBy": ["own"]}]}')):
            with self.subTest(marked):
                self.assertEqual(self.complete("new.json", marked).get(label), result)

    def test_only_what_fits_is_offered(self):
        for marked, labels in (
                ('{"choices": {"a": {"effects": [{"args": {"count": 1, |}, "behavior": "give"}]}}}', {"to"}),
                ('{"choices": {"a": {"effects": [{"behavior": "give", "args": {"to": "|"}}]}}}',
                 {"ada", "bo", "old tom"}),
                ('{"choices": {"a": {"text": "|"}}}', set()), ('{"choices": [{"id": "|"}]}', set()),
                ('{ // |\n}', set())):
            with self.subTest(marked):
                self.assertEqual(set(self.complete("new.json", marked)), labels)

    def test_typing_a_line_letter_by_letter(self):
        editor, typed = self.serving, "mill\n"
        editor.open("chat.thorp", SCRIPT.replace(typed, typed + "\n"))
        for letter in "requires tr":
            editor.replace("chat.thorp", typed, typed := typed + letter)
            found = editor.ask("textDocument/completion", **editor.at("chat.thorp", typed + "|"))
        self.assertIn("trust", [item["label"] for item in found["items"]])
        editor.replace("chat.thorp", typed, typed)
        self.assertEqual([item["message"] for item in editor.answer_to_edit()], ['there is no "tr" in conditions'])

    def test_scripts(self):
        for line, label, result in (
                ("ol|", "old tom", '"old tom"'), ("cool|", "cooldown", "cooldown = "),
                ("then = d|", "defer", "then = defer"),
                ("requires tr|", "trust", "requires trust"),
                ("requires fair and not f|", "fair", "requires fair and not fair"),
                ("requires trust of |", "ada", "requires trust of ada"),
                ("requires week|", "weekdays", "requires weekdays "),
                ("requires made (help, ch|", "chat.bye", "requires made (help, chat.bye"),
                ("if f|", "fair", "if fair"), ("~ co|", "coins", "~ coins"), ("~ gi|", "give", "~ give"),
                ("~ give(to = a|)", "ada", "~ give(to = ada)"), ("costs 2 c|", "coins", "costs 2 coins"),
                ("ada: See a/* or http://b, {c|}.", "coins", "ada: See a/* or http://b, {coins}."),
                ("* he|", "help", "* help"), ("ada: You have {c|}.", "coins", "ada: You have {coins}.")):
            with self.subTest(line):
                self.assertEqual(self.complete("new.thorp", f"== choice a\n{line}\n").get(label),
                                 f"== choice a\n{result}\n")
        self.assertEqual(self.complete("new.thorp", "== choice a\nada: Good |\n"), {})
        self.assertEqual(self.complete("new.thorp", "== choice a\nada: Good. // {c|}\n"), {})
        self.assertEqual(self.complete("new.thorp", "== stat a\n== opp|\n== stat b")["opportunity"],
                         "== stat a\n== opportunity \n== stat b")


class Edits(Served):
    def test_quick_fixes(self):
        self.write("my game/art/Ada.png", "")
        editor = self.editor()
        for name, text, wrong, right in (
                ("a.json", '{"recipes": [{"id": "pie", "techer": "bo"}]}', "techer", "teacher"),
                ("a.json", '{"recipes": [{"id": "pie", "teacher": "old tim"}]}', "old tim", "old tom"),
                ("a.json", '{"databases": {"a": {"fields": {"b": "vilagers[]"}}}}', "vilagers", "villagers"),
                ("a.json", '{"databases": {"a": {"fields": {"b": "asset"}}}, "a": {"id": 1, "b": "art/ada.png"}}',
                 "art/ada.png", "art/Ada.png"),
                ("a.json", '{"villagers": [“cy"]}', "“", '"'),
                ("a.json", '{"placeholders": ["player"], "recipes": [{"id": "pie", "text": "Hi {plyer}"}]}', "plyer",
                 "player"),
                ("a.thorp", "== choice a\nrequires coin >= 1\n", "coin", "coins")):
            with self.subTest(text):
                self.assertEqual(self.fixes(editor, name, text)[f"Change to '{right}'"], text.replace(wrong, right))
        self.assertEqual(self.fixes(editor, "a.thorp", "== choice a\noldtom: Hi.\n"),
                         {"Change to 'old tom'": '== choice a\n"old tom": Hi.\n'})

    def test_allowing_a_warning(self):
        self.assertEqual(self.fixes(self.editor(), "w.thorp", "== stat Coins\n"),
                         {"Allow similar-ids for 'Coins'": "== stat Coins\nallow = similar-ids\n"})

    def test_rename_edits_open_and_closed_files(self):
        for params in {}, {"abilities": {}}:
            editor = self.editor(**params)
            editor.open("talks.json")
            editor.replace("talks.json", '"villager": "ada"', '"villager":  "bo"')
            where = editor.at("chat.thorp", "b|o:")
            self.assertEqual(editor.ask("textDocument/prepareRename", **where)["placeholder"], "bo")
            self.assertEqual(editor.after(editor.ask("textDocument/rename", newName="bo peep", **where)), {
                "village.json": VILLAGE.replace('"bo"', '{"id": "bo peep", "formerIds": ["bo"]}'),
                "talks.json": TALKS.replace('"ada"', ' "bo peep"'), "chat.thorp": SCRIPT.replace("bo", '"bo peep"')})
        self.assertEqual((self.dir / "my game/village.json").read_text("utf-8"), VILLAGE)

    def test_rename_says_why_not(self):
        editor = self.editor()
        with self.assertRaisesRegex(Refused, 'already a "ada"'):
            editor.ask("textDocument/rename", newName="ada", **editor.at("chat.thorp", "b|o:"))
        with self.assertRaisesRegex(Refused, "only a record's ID"):
            editor.ask("textDocument/prepareRename", **editor.at("chat.thorp", "He|llo"))
        editor.open("talks.json", "{")
        with self.assertRaisesRegex(Refused, "errors first"):
            editor.ask("textDocument/rename", newName="cy", **editor.at("chat.thorp", "b|o:"))


class AddOn(Served):
    TEXT = """{"project": {"id": "glass", "thorp": "1.1", "extends": ["mill"]},
               "choices": [{"id": "buy", "text": "Buy.", "costs": {"coins": 1}}],
               "patches": {"opportunities/sacks": {"append": {"choices": ["buy"]}}}}"""

    def setUp(self):
        super().setUp()
        self.thorp("bake", "my game", "-o", "game.pack")
        self.write("glass/a.json", self.TEXT)

    def test_it_knows_its_base_and_follows_it(self):
        editor = self.launch(root="")
        editor.start(initializationOptions={"folders": [{"path": "glass", "bases": ["game.pack"]}]})
        editor.open("glass/a.json")
        self.assertEqual(editor.answer_to_edit(), [])
        target = editor.at("glass/a.json", "opportunities/|sacks")
        self.assertIn("You have", editor.ask("textDocument/hover", **target)["contents"]["value"])
        self.assertIsNone(editor.ask("textDocument/definition", **target))
        self.assertEqual({item["label"] for item in editor.ask("textDocument/completion", **target)["items"]},
                         {"opportunities/sacks", "opportunities/chat"})
        with self.assertRaisesRegex(Refused, "belongs to the base"):
            editor.ask("textDocument/prepareRename", **target)
        self.write("my game/talks.json", {})
        self.thorp("bake", "my game", "-o", "game.pack")
        editor.notify("workspace/didChangeWatchedFiles", changes=[editor.document("game.pack", type=2)])
        editor.wait_until(lambda: editor.diagnostics["glass/a.json"])

    def test_allow_in_a_patch(self):
        editor = self.launch(self.dir / "glass", "--base", self.dir / "game.pack", root="glass")
        editor.start()
        editor.open("b.json", '{"patches": {"opportunities/chat": {"a": 0, "allow": ["n"]}}}')
        editor.open("c.json", '{"patches": {"opportunities/chat": {"a": 0}}}')
        for name, marked, label in ("b.json", '"n|"', "never-enabled"), ("c.json", '"a|"', "allow"):
            found = editor.ask("textDocument/completion", **editor.at(name, marked))
            self.assertIn(label, [item["label"] for item in found["items"]])

    def test_allowing_a_warning_in_a_patch(self):
        editor = self.launch(self.dir / "glass", "--base", self.dir / "game.pack", root="glass")
        editor.start()
        for name, text in (("b.json", '{"patches": {"opportunities/chat": {"set": {"startsEnabled": false}}}}'),
                           ("b.thorp", "== patch opportunities/chat\nset =\n    startsEnabled = false\n")):
            allowed = self.fixes(editor, name, text)["Allow never-enabled for 'chat'"]
            self.write(f"glass/{name}", allowed)
            self.assertEqual(self.check("glass", "--base", "game.pack"), [])
            (self.dir / "glass" / name).unlink()

    def test_a_rename_reaches_into_patches(self):
        expected = self.TEXT.replace('"buy",', '"buy", "formerIds": ["OLD"],').replace("buy", "pay").replace("OLD",
                                                                                                             "buy")
        editor = self.launch(self.dir / "glass", "--base", self.dir / "game.pack", root="glass")
        editor.start()
        edit = editor.ask("textDocument/rename", newName="pay", **editor.at("a.json", '["b|uy"]'))
        self.assertEqual(editor.after(edit), {"a.json": expected})
        self.thorp("rename", "glass", "choices/buy", "pay", "--base", "game.pack")
        self.assertEqual(editor.text_of("a.json"), expected)
