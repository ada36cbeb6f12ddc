"""Names each function of thorp.h that the hand-written layer of a binding does not call."""
import re
import sys
import unittest

from harness import ROOT

sys.path.append(str(ROOT / "build-rules/bindings"))
from header import read_header  # noqa: E402

HEADER = (ROOT / "runtime/include/thorp.h").read_text("utf-8")
BOUND_AS_MEMBERS = {f"{struct.name}_{member.name}" for struct in read_header(HEADER).structs.values()
                    for member in struct.members if member.lies_in}
FUNCTIONS = set(re.findall(r"^THORP_API [^(]*thorp_(\w+)\(", HEADER, re.M)) - BOUND_AS_MEMBERS

# WebAssembly has no files, so node.js does what these do.
NEED_FILES = {"pack_open_path", "pack_open_descriptor", "village_save_path", "save_open_path",
              "linker_save_path"}


def unreached(pattern, call):
    code = "".join(path.read_text("utf-8") for path in (ROOT / "runtime/bindings").glob(pattern))
    return {name for name in FUNCTIONS if not re.search(call.format(name), code)}


class Reach(unittest.TestCase):
    def test_csharp(self):
        self.assertEqual(unreached("csharp/*.cs", r"Native\.thorp_{}\("), set())

    def test_lua(self):
        """Lua's files have no descriptor that C could be given."""
        self.assertEqual(unreached("lua/**/*.lua", r'"{0}"[,)]|\)\.thorp_{0}\('), {"pack_open_descriptor"})

    def test_javascript(self):
        self.assertEqual(unreached("js/*.js", r'[( ]"{}"[,)]'), NEED_FILES)
