"""What the tests of build-rules/package.sh share."""
import functools
import os
import pathlib
import re
import shutil
import subprocess
import tempfile
import unittest
import unittest.mock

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


@functools.cache
def npm_project():
    """A folder in which the npm package has been installed, for each test to copy."""
    folder = tempfile.TemporaryDirectory()
    unittest.addModuleCleanup(folder.cleanup)
    pathlib.Path(folder.name, "package.json").write_text("{}")
    subprocess.run(["npm", "install", "--silent", *package("npm")], cwd=folder.name, check=True)
    return folder


class NodeToolTest(PackageTest):
    """For the packages that carry the tool as WebAssembly."""
    kind = "npm"

    def setUp(self):
        package(self.kind)
        # So that npx can only ever run what was installed.
        offline = unittest.mock.patch.dict(os.environ, npm_config_offline="true", npm_config_yes="false",
                                           npm_config_audit="false", npm_config_update_notifier="false")
        offline.start()
        self.addCleanup(offline.stop)
        super().setUp()

    def install_npm_package(self):
        shutil.copytree(npm_project().name, self.dir, symlinks=True, dirs_exist_ok=True)

    def assert_has_the_tools_notices(self, root):
        notices = (root / "tool/THIRD-PARTY-NOTICES.txt").read_text("utf-8")
        for holder in ("Yann Collet", "Petri Lehtinen", "Public Software Group", "Thai Open Source", "Mark Adler",
                       "Gilles Vollant", "Emscripten [Aa]uthors", "Rich Felker"):
            self.assertRegex(notices, holder)

    def assert_serves(self, editor):
        """On the folder `village`, as `thorp init` writes it."""
        editor.start()
        editor.open("village/talks.thorp")
        self.assertEqual(editor.answer_to_edit(), [])
        editor.replace("village/talks.thorp", "= square", "= sqaure")
        self.assertIn('did you mean "square"', editor.answer_to_edit()[0]["message"])
