"""The npm package, installed outside the checkout: the command against the native one, and the module in a game."""
import json
import os
import re
import shutil
import signal
import subprocess
import tarfile
import time

from editor import Editor
from harness import ROOT, SCHOOL, THORP
from manual import PAGES, ReaderTest
from packages import NodeToolTest, package
from transcripts import TRANSCRIPTS, lines_of

# Between them, every command but lsp. Each side runs them in a folder of its own.
SESSION = """
--version
--help
init new
check new --format sarif
bake content -o game.pack --embed-assets --header ids.h --csharp Ids.cs --typescript ids.ts --depfile deps
play game.pack --seed été --script week.play
replay game.pack week.save
dump week.save
test content
solve content tea
simulate content --runs 2 --days 9 --seed pear --threads 2
prove new
graph content -o /dev/stdout
web new -o game.html
strings content -o /dev/null
schema new -o schema.json
convert new --to json -o converted
rename content stats/cups teacups
tag content
diff game.pack content
bake mod --base game.pack -o mod.pack
link game.pack mod.pack -o link.pack
check sheets
check broken
check absent
dump loop
bake new -o absent/game.pack
bake new -o new/village.thorp
bake new -o /dev/full
bak
"""


def files_in(folder):
    return {path: os.readlink(path) if path.is_symlink() else (path.stat().st_mode, path.read_bytes())
            for path in folder.rglob("*") if path.is_symlink() or path.is_file()}


class Command(NodeToolTest):
    def setUp(self):
        super().setUp()
        self.install_npm_package()
        self.command = self.dir / "node_modules/.bin/thorp"

    def test_it_has_notices_and_no_licence(self):
        with tarfile.open(package("npm")[0]) as archive:
            self.assert_has_no_licence(archive.getnames())
        root = self.dir / "node_modules/thorp"
        about = json.loads((root / "package.json").read_text("utf-8"))
        self.assertEqual({"license", "dependencies", "scripts"} & set(about), set())
        self.assertIn("Yann Collet", (root / "THIRD-PARTY-NOTICES.txt").read_text("utf-8"))
        self.assert_has_the_tools_notices(root)

    def prepare(self, side):
        shutil.copytree(ROOT / "content", self.dir / side / "content")
        self.write(f"{side}/week.play", (ROOT / "build-rules/demo.play").read_text("utf-8") + "save week.save\n")
        self.write(f"{side}/mod/project.json", {"project": {"id": "mod", "extends": "ten-past-four"}})
        self.write(f"{side}/sheets/inn.xlsx", (ROOT / "tests/sheets/inn.xlsx").read_bytes())
        self.write(f"{side}/broken/村.json", '{"villagers": [{"id": "Noé", "nmae": 1e400}]}')
        self.write(os.fsdecode(side.encode() + b"/broken/\xff.json"), "{")
        self.write(f"{side}/private.pack", "old").chmod(0o640)
        (self.dir / side / "link.pack").symlink_to("private.pack")
        (self.dir / side / "loop").symlink_to("loop")

    def test_every_command_prints_and_writes_the_same(self):
        lines = lines_of(SESSION)
        self.assertEqual(set(self.helps()) - {line.split()[0] for line in lines}, {"lsp"})
        results, files = [], []
        for program in THORP, self.command:
            self.prepare("side")
            runs = [subprocess.run([program, *line.split()], cwd=self.dir / "side", stdin=subprocess.DEVNULL,
                                   capture_output=True, timeout=300) for line in lines]
            results.append([(run.returncode, run.stdout, run.stderr) for run in runs])
            files.append(files_in(self.dir / "side"))
            shutil.rmtree(self.dir / "side")
        for number, (line, native, ours) in enumerate(zip(lines, *results)):
            with self.subTest(line):
                self.assertEqual(ours, native)
                if number < lines.index("check sheets"):
                    self.assertEqual(native[0], 0, native)
        self.assertEqual([name for name in files[0] | files[1] if files[0].get(name) != files[1].get(name)], [])

    def test_npx_plays_a_transcript_and_draws_fresh_seeds(self):
        transcript = TRANSCRIPTS[0]
        printed = self.call("npx", "thorp", "play", transcript.content, *transcript.options, "--json",
                            stdin="\n".join(transcript.commands) + "\n")
        transcript.check([json.loads(line) for line in lines_of(printed)])
        seeds = {re.search(r"Seed: (.*)", self.call(self.command, "play", SCHOOL))[1] for _ in range(2)}
        self.assertEqual(len(seeds), 2)

    def test_pipes(self):
        self.thorp("bake", ROOT / "content", "-o", "game.pack")
        script = '"$0" dump <(sleep 0.1; cat game.pack) | head -c 100; echo " ${PIPESTATUS[0]}"'
        native, ours = (self.call("bash", "-c", f"({script}) 2>&1", program) for program in (THORP, self.command))
        self.assertEqual(ours, native)

    def test_the_language_server_answers_an_edit_and_exits_with_its_input_open(self):
        self.thorp("init", "village")
        editor = Editor([self.command, "lsp"], self.dir)
        self.addCleanup(editor.quit)
        self.assert_serves(editor)
        editor.ask("shutdown")
        editor.notify("exit")
        self.assertEqual(editor.server.wait(60), 0)

    def test_watch_sees_edits_of_one_size_and_ends_at_an_interrupt(self):
        self.write("village/a.json", {"villagers": ["first"]})
        ids = self.dir / "ids.ts"
        with subprocess.Popen([self.command, "bake", "village", "-o", "game.pack", "--typescript", ids, "--watch"],
                              cwd=self.dir, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as watch:
            try:
                for name in "first", "smith", "baker":
                    self.write("village/a.json", {"villagers": [name]})
                    deadline = time.monotonic() + 120
                    while not (ids.exists() and name in ids.read_text("utf-8")):
                        self.assertLess(time.monotonic(), deadline, name)
                        time.sleep(0.05)
                watch.send_signal(signal.SIGINT)
                self.assertEqual(watch.wait(60), -signal.SIGINT)
            finally:
                watch.kill()
        self.assertEqual(list(self.dir.glob(".thorp-*")), [])

    def test_the_manuals_game_plays_from_the_module(self):
        self.call(self.command, "bake", ROOT / "content", "-o", "game.pack")
        self.write("game.mjs", PAGES["javascript"].blocks("js")[0].code)
        self.assertRegex(self.call("node", "game.mjs"), r"(?s)^2026-03-12 .*\nchoice ")
        self.thorp("replay", "game.pack", "game.save")


class Manual(ReaderTest, NodeToolTest):
    def start_as(self, page):
        """In a folder that has only the tarball."""
        self.here = self.dir / "writer"
        self.here.mkdir()
        shutil.copy(package("npm")[0], self.here)
        (self.dir / "bin/thorp").unlink()
        (block,) = PAGES[page].blocks("console")
        status, printed = self.shell(block.code)
        self.assertEqual(status, 0, printed)
        return printed

    def test_the_readmes_start(self):
        self.assertIn("My village", self.start_as("README"))
        self.assertIn("<script", (self.here / "game.html").read_text("utf-8"))

    def test_the_tutorial_with_a_terminal_where_it_types(self):
        self.start_as("tutorial")
        (self.dir / "bin/thorp").symlink_to(self.here / "node_modules/.bin/thorp")
        self.enter("again")
        self.follow(PAGES["tutorial"])
