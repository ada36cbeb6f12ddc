"""Thorp built inside a game's own build, through FetchContent from a git URL."""
import shutil

from harness import ROOT, THORP
from manual import PAGES
from studio import ANSWER, StudioTest

FETCH = PAGES["building"].snippets("cmake")[1].code
FETCH = FETCH.replace("<the URL of your copy>", '"{url}"').replace("<a tag or commit>", "release")


class Fetched(StudioTest):
    def setUp(self):
        super().setUp()
        source = self.scratch / "origin"
        for name in "build-rules", "compiler", "runtime":
            shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("node_modules"))
        shutil.copy(ROOT / "CMakeLists.txt", source)
        self.environment.update(GIT_CONFIG_GLOBAL="/dev/null")
        for words in (["init"], ["add", "."], ["commit", "-m", "Release"], ["tag", "release"]):
            self.call("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *words, cwd=source)
        self.edit("CMakeLists.txt", "find_package(Thorp REQUIRED)", FETCH.format(url=source.as_uri()))

    def test_builds_bakes_and_plays(self):
        self.configure()
        self.make()
        self.assertEqual(self.play(), ANSWER)
        self.assertIn("no work to do", self.make())

        self.edit("content/village.json", ANSWER, "Gladly.")
        self.assertNotIn("Building", self.make())
        self.assertEqual(self.play(), "Gladly.")

        # Thorp's flags, tests and install rules stay its own.
        command = self.call("ninja", "-t", "commands", "-s", "CMakeFiles/game.dir/game.c.o", cwd=self.build)
        self.assertNotIn(" -W", command)
        self.assertNotIn("cmocka", (self.build / "CMakeCache.txt").read_text("utf-8"))
        self.call("cmake", "--install", self.build, "--prefix", self.prefix)
        self.assertFalse(self.prefix.exists())

    def test_the_runtime_alone_needs_neither_jansson_nor_utf8proc(self):
        hidden = self.scratch / "hidden"
        hidden.mkdir()
        for name in "jansson.h", "utf8proc.h":
            (hidden / name).write_text("#error the runtime must not need this\n")
        self.configure(f"-DTHORP_EXECUTABLE={THORP}", f"-DCMAKE_C_FLAGS=-I{hidden}")
        self.make()
        self.assertEqual(self.play(), ANSWER)
        self.assertNotRegex((self.build / "CMakeCache.txt").read_text("utf-8"), r"lib(jansson|utf8proc)")

    def test_an_early_xxhash_is_refused(self):
        early = self.scratch / "xxhash.h"
        early.write_text("#define XXH_VERSION_MAJOR    0\n#define XXH_VERSION_MINOR    7\n"
                         "#define XXH_VERSION_RELEASE  3\n#define XXH_VERSION_NUMBER 703\n")
        refusal = self.configure(f"-DTHORP_XXHASH_HEADER={early}", succeeds=False)
        self.assertRegex(refusal, r'(?s)0\.8 or later.*"0\.7\.3"')
        for folder, source in ("runtime", "src/base/hash.c"), ("compiler", "base/hash.c"):
            self.assertIn("0.8 or later", self.call("cc", "-E", "-I.", "-Iinclude", f"-I{self.scratch}", source, "-o",
                                                    self.scratch / "out", cwd=ROOT / folder, succeeds=False))

    def test_a_cross_build_bakes_with_the_hosts_tool(self):
        if not shutil.which("aarch64-linux-gnu-gcc") or not shutil.which("qemu-aarch64"):
            self.skipTest("needs gcc-aarch64-linux-gnu and qemu-user")
        toolchain = f"-DCMAKE_TOOLCHAIN_FILE={ROOT}/build-rules/toolchains/aarch64.cmake"
        if not shutil.which("thorp"):
            self.assertIn("THORP_EXECUTABLE", self.configure(toolchain, succeeds=False))
        self.environment["PATH"] += f":{THORP.rpartition('/')[0]}"
        self.configure(toolchain)
        self.make()
        answer = self.call("qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", "game", cwd=self.build)
        self.assertEqual(answer.strip(), ANSWER)
