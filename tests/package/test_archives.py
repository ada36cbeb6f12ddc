"""The archives, unpacked outside the checkout. The Linux and Windows tools are those that tests/platform built."""
import json
import os
import re
import shutil
import struct
import subprocess
import sys

from harness import ROOT
from packages import PackageTest, need_micromamba, package
from transcripts import TRANSCRIPTS, lines_of

sys.path.append(str(ROOT / "build-rules/packages"))
import archives  # noqa: E402

os.environ["THORP_PLATFORMS"] = "linux-x64 windows-x64"
LINKED_IN = ["Jansson", "utf8proc", "Expat", "zlib", "xxHash", "MiniZip"]


def libraries_of(mach_o):
    """The names in its LC_LOAD_DYLIB commands."""
    names, start = [], 32
    for _ in range(struct.unpack_from("<I", mach_o, 16)[0]):
        command, size, name = struct.unpack_from("<III", mach_o, start)
        if command == 0xC:
            names.append(mach_o[start + name:start + size].rstrip(b"\0").decode())
        start += size
    return names


class Archives(PackageTest):
    def unpack(self, pattern, paths=None):
        (archive,) = [path for path in paths or package("archives") if path.match(pattern)]
        shutil.unpack_archive(archive, self.dir / "installed")
        (folder,) = (self.dir / "installed").iterdir()
        self.assert_has_no_licence(path.name for path in folder.rglob("*"))
        return folder

    def assert_has_notices(self, folder, *names):
        parts = re.split(r"======== (.*) ========", (folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8"))
        self.assertCountEqual(parts[1::2], [*LINKED_IN, *names])
        for text in parts[2::2]:
            self.assertRegex(text, "(?i)copyright|\\(C\\)")

    def assert_plays(self, *tool, **settings):
        shutil.copytree(ROOT / "content", self.dir / "content")
        self.thorp("bake", "content", "-o", "native.pack")
        self.call(*tool, "bake", "content", "-o", "game.pack", **settings)
        self.assertTrue((self.dir / "game.pack").read_bytes() == (self.dir / "native.pack").read_bytes())
        self.assertIn("<script", self.call(*tool, "web", "content", "-o", "-", **settings))
        for transcript in TRANSCRIPTS[::6]:  # tests/platform plays them all
            output = self.call(*tool, "play", transcript.content, *transcript.options, "--json", "--script", "-",
                               stdin="\n".join(transcript.commands) + "\n", **settings)
            transcript.check([json.loads(line) for line in lines_of(output)])

    def test_linux(self):
        folder = self.unpack("thorp-*-linux-x64.tar.gz")
        self.assert_has_notices(folder, "musl")
        self.assertRegex(self.call("file", "--brief", folder / "thorp"), "x86-64.*statically linked")
        self.assertNotIn(b"GLIBC", (folder / "thorp").read_bytes())
        self.assert_plays(folder / "thorp", env={})

    def test_windows(self):
        folder = self.unpack("thorp-*-windows-x64.zip")
        self.assert_has_notices(folder, "MinGW-w64")
        imports = re.findall(r"DLL Name: (.*)", self.call("x86_64-w64-mingw32-objdump", "-p", folder / "thorp.exe"))
        self.assertIn("KERNEL32.dll", imports)
        self.assertLessEqual(set(imports), {"ADVAPI32.dll", "KERNEL32.dll", "SHELL32.dll", "msvcrt.dll"})

        # Wine's services would hold the test's pipes open, so they start first.
        prefix = ROOT / "build/windows/wine"
        prefix.mkdir(exist_ok=True)
        wine = {**os.environ, "WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        quiet = {"env": wine, **dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)}
        subprocess.run(["wineserver", "--persistent=60"], **quiet)
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], **quiet)
        subprocess.run(["wine", "wineboot"], check=True, **quiet)
        self.assert_plays("wine", folder / "thorp.exe", env=wine)

    def test_the_runtime(self):
        folder = self.unpack("thorp-runtime-*.zip")
        self.assertIn("xxHash", (folder / "THIRD-PARTY-NOTICES.txt").read_text("utf-8"))
        self.call("cc", f"-I{folder}", folder / "thorp.c", ROOT / "runtime/examples/one_day.c", "-o", "game")
        self.thorp("bake", ROOT / "build-rules/example/content", "-o", "game.pack")
        self.assertIn("Day 1", self.call("./game", "game.pack"))

    def test_macos_links_against_the_system_alone(self):
        """It cannot be run, so it is built as cheaply as can be."""
        need_micromamba("zig")
        self.assertTrue(archives.find_zig())
        platform, built = archives.PLATFORMS["macos-arm64"], ROOT / "build/packaging/macos-test"
        archives.build(platform.preset, built, "-DCMAKE_C_FLAGS_RELEASE=-O0 -g0", "-DTHORP_WASM_CLANG=OFF")
        archives.pack_tool(platform, built, self.dir / "mac", self.dir)

        folder = self.unpack("mac.tar.gz", list(self.dir.iterdir()))
        self.assert_has_notices(folder)
        self.assertIn("has not been run", (folder / "NOT-TESTED.txt").read_text("utf-8"))
        self.assertRegex(self.call("file", "--brief", folder / "thorp"), "Mach-O 64-bit arm64 executable")
        self.assertEqual(libraries_of((folder / "thorp").read_bytes()), ["/usr/lib/libSystem.B.dylib"])

    def test_an_unknown_platform_is_named(self):
        done = subprocess.run([ROOT / "build-rules/package.sh", "archives"], capture_output=True, encoding="utf-8",
                              env={**os.environ, "THORP_PLATFORMS": "amiga"})
        self.assertEqual(done.returncode, 1)
        self.assertIn("there is no platform 'amiga'", done.stderr)
