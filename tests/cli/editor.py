"""Plays an editor's part against `thorp lsp`."""
import json
import os
import pathlib
import select
import subprocess
import urllib.parse

ABILITIES = {
    "textDocument": {
        "completion": {"completionItem": {"snippetSupport": True}},
        "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
        "publishDiagnostics": {"relatedInformation": True},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
        "rename": {"prepareSupport": True},
    },
    "workspace": {"workspaceEdit": {"documentChanges": True}},
}


class Refused(Exception):
    """Its arguments are the error's code and its message."""


def frame(message):
    body = message if isinstance(message, bytes) else json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def path_of(uri):
    return pathlib.Path(urllib.parse.unquote(urllib.parse.urlparse(uri).path))


def position_at(text, index):
    lines = text[:index].split("\n")
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def index_at(text, position):
    lines = text.split("\n")
    before = lines[position["line"]].encode("utf-16-le")[:2 * position["character"]].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[:position["line"]]) + len(before)


def covered(text, stretch):
    return text[index_at(text, stretch["start"]):index_at(text, stretch["end"])]


def edited(text, edits):
    for edit in sorted(edits, key=lambda edit: -index_at(text, edit["range"]["start"])):
        text = text[:index_at(text, edit["range"]["start"])] + edit["newText"] + text[index_at(text,
                                                                                               edit["range"]["end"]):]
    return text


class Editor:
    """Files are named from `root`."""

    def __init__(self, command, root):
        self.root = pathlib.Path(root)
        self.server = subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                       bufsize=0)
        self.unread = b""
        self.count = 0
        self.texts = {}
        self.diagnostics = {}
        self.heard = []

    def quit(self):
        self.server.stdin.close()
        self.server.stdout.close()
        return self.server.wait(60)

    def send(self, message):
        data = frame(message)
        while data:
            data = data[self.server.stdin.write(data):]

    def receive(self):
        while True:
            header, gap, rest = self.unread.partition(b"\r\n\r\n")
            if gap and len(rest) >= (length := int(header.removeprefix(b"Content-Length: "))):
                break
            assert select.select([self.server.stdout], [], [], 60)[0], f"the server is silent, after {self.diagnostics}"
            more = os.read(self.server.stdout.fileno(), 1 << 20)
            assert more, "the server has ended"
            self.unread += more
        message, self.unread = json.loads(rest[:length]), rest[length:]
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[self.name_of(message["params"]["uri"])] = message["params"]["diagnostics"]
        self.heard.append(message)
        return message

    def notify(self, method, **params):
        self.send({"method": method, "params": params})

    def ask(self, method, **params):
        self.count += 1
        self.send({"id": self.count, "method": method, "params": params})
        while "method" in (answer := self.receive()):
            pass
        assert answer["id"] == self.count, answer
        if "error" in answer:
            raise Refused(answer["error"]["code"], answer["error"]["message"])
        return answer["result"]

    def start(self, abilities=ABILITIES, **params):
        answer = self.ask("initialize", processId=None, rootUri=self.root.as_uri(), capabilities=abilities, **params)
        self.notify("initialized")
        return answer

    def name_of(self, uri):
        return os.path.relpath(path_of(uri), self.root)

    def document(self, name, **more):
        return {"uri": (self.root / name).as_uri(), **more}

    def text_of(self, name):
        return self.texts[name] if name in self.texts else (self.root / name).read_text("utf-8")

    def open(self, name, text=None):
        self.texts[name] = self.text_of(name) if text is None else text
        self.count += 1
        self.notify("textDocument/didOpen",
                    textDocument=self.document(name, languageId="", version=self.count, text=self.texts[name]))

    def replace(self, name, old, new):
        text = self.texts[name]
        start = text.index(old)
        stretch = {"start": position_at(text, start), "end": position_at(text, start + len(old))}
        self.texts[name] = text.replace(old, new, 1)
        self.count += 1
        self.notify("textDocument/didChange", textDocument=self.document(name, version=self.count),
                    contentChanges=[{"range": stretch, "text": new}])

    def answer_to_edit(self):
        """The first diagnostics for what was last opened or replaced."""
        while (params := self.receive().get("params", {})).get("version") != self.count:
            pass
        return params["diagnostics"]

    def wait_until(self, holds):
        while not holds():
            self.receive()

    def at(self, name, marked):
        """The parameters for the position of the | in `marked`, which is otherwise in the file."""
        text = self.text_of(name)
        index = text.index(marked.replace("|", "")) + marked.index("|")
        return {"textDocument": self.document(name), "position": position_at(text, index)}

    def after(self, workspace_edit):
        """Each file's text once the edit is made."""
        changes = workspace_edit.get("changes") or {
            change["textDocument"]["uri"]: change["edits"] for change in workspace_edit["documentChanges"]}
        return {self.name_of(uri): edited(self.text_of(self.name_of(uri)), edits) for uri, edits in changes.items()}
