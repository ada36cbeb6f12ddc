"""What the libraries and the header show to a game."""
import re
import subprocess
import unittest

from harness import BUILD, ROOT

HEADER = ROOT / "runtime/include/thorp.h"


def defined_symbols(*arguments):
    listing = subprocess.run(["nm", "--defined-only", "--extern-only", "--portability", *arguments],
                             check=True, capture_output=True, text=True).stdout
    return {line.split()[0] for line in listing.splitlines() if not line.endswith(":")}


class Library(unittest.TestCase):
    def test_the_shared_library_exports_exactly_the_header(self):
        declared = set(re.findall(r"THORP_API [^;(#]*\b(thorp_\w+)\(", HEADER.read_text()))
        self.assertIn("thorp_day_generate", declared)
        self.assertEqual(defined_symbols("--dynamic", BUILD / "runtime/libthorp.so"), declared)

    def test_the_static_library_takes_no_name_that_a_game_might(self):
        symbols = defined_symbols(BUILD / "runtime/libthorp.a")
        self.assertIn("thorp_day_generate", symbols)
        self.assertEqual({name for name in symbols if not name.startswith(("thorp_", "th_", "__"))}, set())

    def test_the_header_compiles_as_older_c_and_as_cpp(self):
        for compiler, language, standard in ("cc", "c", "c99"), ("c++", "c++", "c++11"), ("c++", "c++", "c++20"):
            done = subprocess.run([compiler, "-x", language, f"-std={standard}", "-Wall", "-Wextra", "-pedantic",
                                   "-fsyntax-only", HEADER], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
