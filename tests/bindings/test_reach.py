"""Names each function of thorp.h that the hand-written layer of a binding does not call."""
import re
import unittest

from harness import ROOT

FUNCTIONS = re.findall(r"^THORP_API [^(]*thorp_(\w+)\(", (ROOT / "runtime/include/thorp.h").read_text("utf-8"), re.M)

# WebAssembly has no files, so node.js does what these do.
NEED_FILES = {"pack_open_path", "pack_open_descriptor", "village_save_path", "save_open_path"}


def unreached(pattern, call):
    code = "".join(path.read_text("utf-8") for path in (ROOT / "runtime/bindings").glob(pattern))
    return {name for name in FUNCTIONS if not re.search(call.format(name), code)}


class Reach(unittest.TestCase):
    def test_csharp(self):
        self.assertEqual(unreached("csharp/*.cs", r"Native\.thorp_{}\("), set())

    def test_javascript(self):
        self.assertEqual(unreached("js/*.js", r'[( ]"{}"[,)]'), NEED_FILES)
