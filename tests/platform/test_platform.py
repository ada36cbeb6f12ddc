"""One game everywhere: builds the preset THORP_PRESET, and holds that tool against the native one."""
import dataclasses
import json
import os
import shutil
import subprocess
import time
import unittest
import uuid

from harness import BUILD, ROOT, SCHOOL, ToolTest
from transcripts import TRANSCRIPTS, lines_of


@dataclasses.dataclass
class Platform:
    compiler: str
    emulator: tuple = ()
    suffix: str = ""
    tool: str = "thorp"
    link_flags: tuple = ()


PRESET = os.environ["THORP_PRESET"]
PLATFORM = {
    "static": Platform("clang"),
    "i686": Platform("i686-linux-gnu-gcc", ("qemu-i386", "-L", "/usr/i686-linux-gnu",
                                            "-E", "LD_LIBRARY_PATH=/usr/i686-linux-gnu/lib")),
    "aarch64": Platform("aarch64-linux-gnu-gcc", ("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")),
    "windows": Platform("x86_64-w64-mingw32-gcc", ("wine",), ".exe"),
    "emscripten": Platform("emcc", ("node",), ".js", "tool/thorp",
                           ("-o", "probe.js", "-sSINGLE_FILE", "-sNODERAWFS", "-sEXIT_RUNTIME")),
}[PRESET]
FOREIGN_BUILD = ROOT / "build" / PRESET
SAMPLE = ROOT / "content"
FOLDER = "été 村 🌳"  # beyond any Windows code page, and beyond 16 bits
PIECES = 3 if PRESET == "emscripten" else 6  # Node is slow to start, and three take a save each way


def setUpModule():
    subprocess.run(["cmake", "--preset", PRESET], cwd=ROOT, check=True)
    subprocess.run(["cmake", "--build", "--preset", PRESET], cwd=ROOT, check=True)
    if PRESET == "windows":
        start_wine()


def start_wine():
    """Wine reads names by the locale. Its services would hold a test's pipes open, so they start here."""
    os.environ.update(WINEPREFIX=str(FOREIGN_BUILD / "wine"), WINEDEBUG="-all", LC_ALL="C.UTF-8",
                      WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=")
    (FOREIGN_BUILD / "wine").mkdir(exist_ok=True)
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent=60"], **quiet)  # fails if this prefix has one already
    unittest.addModuleCleanup(subprocess.run, ["wineserver", "--kill"], **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)


def command_of(program):
    return [*PLATFORM.emulator, f"{program}{PLATFORM.suffix}"]


class AgainstNative(ToolTest):
    def setUp(self):
        super().setUp()
        (self.dir / FOLDER).mkdir()

    def run_foreign(self, program, *words, status=0, stdin=""):
        """Its output as bytes, so that a changed line end shows."""
        done = subprocess.run([*command_of(program), *map(str, words)], input=stdin.encode(), capture_output=True,
                              cwd=self.dir, timeout=300)
        self.assertEqual(done.returncode, status, (done.stdout[-2000:] + done.stderr[-2000:]).decode(errors="replace"))
        return done.stdout

    def foreign(self, *words, **options):
        return self.run_foreign(FOREIGN_BUILD / PLATFORM.tool, *words, **options).decode()

    def native(self, *words, **options):
        return self.thorp(*words, **options).stdout

    def content(self, source):
        shutil.rmtree(self.dir / FOLDER / "content", ignore_errors=True)
        shutil.copytree(source, self.dir / FOLDER / "content")
        return f"{FOLDER}/content"

    def assert_same_files(self, first, second):
        self.assertTrue((self.dir / first).read_bytes() == (self.dir / second).read_bytes(), f"{first} != {second}")

    @staticmethod
    def play_with(tool, pack, options, commands, save):
        script = "\n".join([*commands, f'save "{save}"']) + "\n"
        return [json.loads(line) for line in lines_of(tool("play", pack, *options, "--json", "--script", "-",
                                                           stdin=script))][:-1]


class Everywhere(AgainstNative):
    def test_bakes_the_same_bytes(self):
        for source in sorted({SAMPLE, *(transcript.content for transcript in TRANSCRIPTS)}):
            content = self.content(source)
            for tool, name in (self.native, f"{FOLDER}/native"), (self.foreign, f"{FOLDER}/étranger"):
                tool("bake", content, "-o", f"{name}.pack", "--embed-assets", "--threads", 3,
                     "--header", f"{name}.h", "--csharp", f"{name}.cs")
            for ending in "pack", "h", "cs":
                self.assert_same_files(f"{FOLDER}/native.{ending}", f"{FOLDER}/étranger.{ending}")
        self.assertEqual(list((self.dir / FOLDER).glob(".*")), [])

    def test_transcripts_pass_and_saves_are_identical(self):
        for transcript in TRANSCRIPTS:
            pack = f"{FOLDER}/jeu é.pack"
            self.foreign("bake", self.content(transcript.content), "-o", pack)
            for tool, save in (self.native, "native.save"), (self.foreign, f"{FOLDER}/é.save"):
                transcript.check(self.play_with(tool, pack, transcript.options, transcript.commands, save))
            self.assert_same_files("native.save", f"{FOLDER}/é.save")

    def test_a_game_passes_back_and_forth_in_its_saves(self):
        for transcript in TRANSCRIPTS:
            self.native("bake", transcript.content, "-o", "game.pack")
            save, options, answers = f"{FOLDER}/relay.save", transcript.options, []
            size = len(transcript.commands) // PIECES + 1
            for piece in range(PIECES):
                commands = transcript.commands[piece * size:(piece + 1) * size]
                answers += self.play_with((self.native, self.foreign)[piece % 2], "game.pack", options, commands, save)
                options = ["--load", save]
            transcript.check(answers)
            self.foreign("replay", "game.pack", save)
            self.native("replay", "game.pack", save)

    def test_other_commands_say_the_same(self):
        content = self.content(SAMPLE)
        for words in (["simulate", content, "--runs", 8, "--days", 60, "--seed", "graine é", "--json"],
                      ["solve", content, "clock", "--json"], ["graph", content], ["schema", content],
                      ["strings", content, "-o", "-"], ["web", content, "-o", "-"]):
            self.assertTrue(self.foreign(*words) == self.native(*words), words)

        self.native("bake", content, "-o", "game.pack")
        self.assertTrue(self.foreign("dump", "game.pack") == self.native("dump", "game.pack"))

    def test_errors_are_the_same_and_leave_the_old_pack(self):
        content = self.content(SCHOOL)
        self.foreign("bake", content, "-o", "game.pack")
        shutil.copy(self.dir / "game.pack", self.dir / "before.pack")
        self.write(f"{content}/garçons/村.json", '{"villagers": [{"id": "Noé", "isEnabledBy": "cheat.acept"}]}')
        words = "bake", content, "-o", "game.pack", "--format", "json"
        errors = self.foreign(*words, status=1)
        self.assertIn("garçons/村.json", errors)
        self.assertEqual(errors, self.native(*words, status=1))
        self.assert_same_files("game.pack", "before.pack")

    def test_a_new_project_under_a_path_of_over_260_characters(self):
        deep = "/".join([FOLDER, *["a folder with a long name " + "é" * 30] * 6])
        (self.dir / deep).mkdir(parents=True)
        self.foreign("init", f"{deep}/new")
        self.foreign("bake", f"{deep}/new", "-o", f"{deep}/game.pack", "--werror")
        self.play_with(self.foreign, f"{deep}/game.pack", [], ["day"], f"{deep}/game.save")
        self.native("replay", f"{deep}/game.pack", f"{deep}/game.save")

    @unittest.skipIf(PRESET == "emscripten", "it copies a file in place of mapping it")
    def test_a_rebake_under_a_game_that_has_the_pack_mapped(self):
        content = self.content(SCHOOL)
        self.foreign("bake", content, "-o", "game.pack")
        with subprocess.Popen([*command_of(FOREIGN_BUILD / "runtime/live_reload"), "game.pack"], cwd=self.dir,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            self.assertIn(b"Day 1", game.stdout.readline())
            for name in "miller", "smith":
                self.write(f"{content}/{name}.json", {"villagers": [name]})
                self.foreign("bake", content, "-o", "game.pack")
            game.stdin.write(b"\n")
            game.stdin.close()
            self.assertRegex(game.stdout.read(), rb"Took up the new pack\.\s+Day 2")
        self.assertEqual(game.returncode, 0)
        self.foreign("bake", content, "-o", "game.pack")
        self.assertEqual(list(self.dir.glob(".thorp-*")), [])

    def test_bakes_to_one_output_leave_it_whole_and_nothing_else(self):
        self.native("bake", SCHOOL, "-o", "native.pack")
        words = [*command_of(FOREIGN_BUILD / PLATFORM.tool), "bake", self.content(SCHOOL), "-o", "game.pack"]
        bakes = [subprocess.Popen(words, cwd=self.dir, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
                 for _ in range(6)]
        self.assertEqual([bake.wait() for bake in bakes], [0] * 6)
        self.assert_same_files("game.pack", "native.pack")
        self.assertEqual(list(self.dir.glob(".thorp-*")), [])

    def test_the_content_is_guarded(self):
        content = self.content(SCHOOL)
        os.link(self.dir / content / "school.json", self.dir / "twin")
        for path in f"{content}/../content/school.json", "twin":
            self.foreign("graph", content, "-o", path, status=1)
            self.assert_same_files(path, SCHOOL / "school.json")

    def test_the_single_file_opens_a_pack_inside_an_archive(self):
        single = BUILD / "single-file"
        subprocess.run([PLATFORM.compiler, "-Wall", "-Wextra", "-Werror", f"-I{single}", single / "thorp.c",
                        ROOT / "tests/platform/probe.c", "-o", "probe", *PLATFORM.link_flags],
                       cwd=self.dir, check=True)
        self.native("bake", SCHOOL, "-o", "game.pack")
        pack, seeds = (self.dir / "game.pack").read_bytes(), set()
        offsets = 0, 4096, 70_000, 70_003  # past Windows' mapping granule, and out of line
        for offset in offsets:
            self.write("archive", b"x" * offset + pack + b"trailer")
            seed = self.run_foreign(self.dir / "probe", "archive", offset, len(pack))
            seeds.add(uuid.UUID(seed.decode().strip()))
        self.assertEqual(len(seeds), len(offsets))


@unittest.skipUnless(PRESET == "emscripten", "only under Emscripten")
class Emscripten(AgainstNative):
    def test_a_game_saves_in_the_file_system_that_a_browser_gets(self):
        self.native("bake", SCHOOL, "-o", "game.pack")
        subprocess.run(["emcc", f"-I{ROOT}/runtime/include", ROOT / "tests/platform/saving.c", "-o", "saving.js",
                        FOREIGN_BUILD / "runtime/libthorp.a", "-sSINGLE_FILE", "--embed-file", "game.pack"],
                       cwd=self.dir, check=True)
        self.assertEqual(self.run_foreign(self.dir / "saving", "game.pack"), b"day 2\n")


@unittest.skipUnless(PRESET == "windows", "only on Windows")
class Windows(AgainstNative):
    def test_backslashes_and_drive_letters(self):
        content = "Z:" + str(self.dir / self.content(SAMPLE)).replace("/", "\\") + "\\"
        self.foreign("bake", content, "-o", f".\\{FOLDER}\\foreign.pack")
        self.native("bake", SAMPLE, "-o", "native.pack")
        self.assert_same_files("native.pack", f"{FOLDER}/foreign.pack")

    def test_a_game_links_the_dll(self):
        shutil.copy(FOREIGN_BUILD / "runtime/thorp.dll", self.dir)
        subprocess.run([PLATFORM.compiler, f"-I{ROOT}/runtime/include", ROOT / "runtime/examples/one_day.c",
                        "thorp.dll", "-o", "one_day"], cwd=self.dir, check=True)
        self.native("bake", SCHOOL, "-o", "game.pack")
        self.assertIn(b"Day 1", self.run_foreign(self.dir / "one_day", "game.pack"))

    def test_watch_sees_an_edit(self):
        content = self.content(SCHOOL)
        words = "bake", content, "-o", "game.pack", "--header", "ids.h", "--watch"
        with subprocess.Popen([*command_of(FOREIGN_BUILD / PLATFORM.tool), *words], cwd=self.dir,
                              stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as watch:
            try:
                for name in "miller", "smith":
                    self.write(f"{content}/extra.json", {"villagers": [name]})
                    self.wait_for(self.dir / "ids.h", name)
            finally:
                watch.kill()

    def wait_for(self, path, text):
        deadline = time.monotonic() + 120
        while not (path.exists() and text in path.read_text("utf-8")):
            self.assertLess(time.monotonic(), deadline, f"{text} never reached {path.name}")
            time.sleep(0.05)
