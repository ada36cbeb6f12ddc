"""What the tests of build-rules/package.sh share."""
import functools
import re
import shutil
import subprocess
import unittest

from harness import ROOT, ToolTest


def need_micromamba(program):
    if not shutil.which("micromamba"):
        raise unittest.SkipTest(f"{program} comes from conda-forge, and micromamba is not on the PATH")


@functools.cache
def package(kind):
    """The files that package.sh wrote."""
    done = subprocess.run([ROOT / "build-rules/package.sh", kind], stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return [ROOT / line for line in done.stdout.splitlines() if line.startswith("build/packages/")]


class PackageTest(ToolTest):
    def call(self, *words, stdin="", **options):
        done = subprocess.run(list(map(str, words)), input=stdin, cwd=self.dir, capture_output=True, encoding="utf-8",
                              timeout=600, **options)
        self.assertEqual(done.returncode, 0, done.stdout[-4000:] + done.stderr[-4000:])
        return done.stdout

    def assert_has_no_licence(self, names):
        self.assertEqual([name for name in names if re.search("licen[cs]e|copying", name, re.IGNORECASE)], [])

    def assert_is_library(self, path, kind):
        """It is what `file` calls `kind`, and names every function that the C# binding imports."""
        self.assertRegex(self.call("file", "--brief", path), kind)
        imports = re.findall(rb"extern \w+ (\w+)", (ROOT / "runtime/bindings/csharp/Native.cs").read_bytes())
        self.assertIn(b"thorp_slot_open", imports)
        library = path.read_bytes()
        self.assertEqual([name for name in imports if name + b"\0" not in library], [])
