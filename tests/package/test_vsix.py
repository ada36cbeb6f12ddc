"""The VS Code extension, unpacked outside the checkout. The test takes the editor's place."""
import json
import xml.etree.ElementTree as xml
import zipfile

from editor import Editor
from packages import NodeToolTest, package
from transcripts import TRANSCRIPTS, lines_of

# Enough of VS Code to load the extension and all that it requires.
STAND_IN = "module.exports = new Proxy({}, { get: () => class {} });"
LOAD = "Object.keys(require('./extension')).join()"
ASK = "JSON.stringify(require('./extension/program.js').serverCommand('', process.cwd() + '/extension', ''))"


class Extension(NodeToolTest):
    kind = "vsix"

    def setUp(self):
        super().setUp()
        (self.file,) = package("vsix")
        with zipfile.ZipFile(self.file) as archive:
            self.names = archive.namelist()
            archive.extractall(self.dir)
        self.root = self.dir / "extension"

    def test_the_manifest_names_what_is_there(self):
        about = json.loads((self.root / "package.json").read_text("utf-8"))
        manifest = xml.parse(self.dir / "extension.vsixmanifest")
        identity = manifest.find(".//{*}Identity").attrib
        self.assertEqual([identity[key] for key in ("Id", "Version", "Publisher")],
                         [about[key] for key in ("name", "version", "publisher")])
        self.assertEqual(self.thorp("--version").stdout, f"thorp {about['version']}\n")
        parts = about["contributes"]
        for name in (about["main"], parts["grammars"][0]["path"], parts["languages"][0]["configuration"]):
            self.assertTrue((self.root / name).is_file(), name)
        self.assertLessEqual({asset.get("Path") for asset in manifest.findall(".//{*}Asset")}, set(self.names))
        kinds = xml.parse(self.dir / "[Content_Types].xml").getroot()
        self.assertIn(".wasm", [kind.get("Extension") for kind in kinds])

    def test_it_has_notices_and_no_licence(self):
        self.assert_has_no_licence([name for name in self.names if "/node_modules/" not in name])
        self.assert_has_the_tools_notices(self.root)
        for library in self.root.glob("node_modules/*/package.json"):
            self.assertTrue(list(library.parent.glob("L[Ii][Cc][Ee][Nn][Ss][Ee]*")), library)

    def test_it_loads_and_its_own_tool_serves_and_plays(self):
        self.write("node_modules/vscode/index.js", STAND_IN)
        self.assertEqual(self.call("node", "-p", LOAD), "activate,deactivate\n")

        server = json.loads(self.call("node", "-p", ASK))
        self.assertEqual(server["args"], [str(self.root / "tool/thorp.js"), "lsp"])
        tool = server["command"], server["args"][0]
        self.call(*tool, "init", "village")
        editor = Editor([*tool, "lsp"], self.dir)
        self.assert_serves(editor)
        self.assertEqual(editor.quit(), 0)

        transcript = TRANSCRIPTS[0]
        printed = self.call(*tool, "play", transcript.content, *transcript.options, "--json",
                            stdin="\n".join(transcript.commands) + "\n")
        transcript.check([json.loads(line) for line in lines_of(printed)])
