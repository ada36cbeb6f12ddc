"""What the libraries and the header show to a game."""
import pathlib
import re
import subprocess
import tempfile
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

    def test_a_game_that_formats_no_text_links_no_plural_rules(self):
        def links_them(left_out):
            calls = [name for name in defined_symbols(BUILD / "runtime/libthorp.a")
                     if name.startswith("thorp_") and name not in left_out]
            with tempfile.TemporaryDirectory() as folder:
                subprocess.run(["cc", "-x", "c", "-", "-x", "none", *(f"-Wl,-u,{name}" for name in calls),
                                BUILD / "runtime/libthorp.a", "-o", f"{folder}/game"],
                               input="int main(void) { return 0; }", text=True, check=True)
                return b"th_plural_category" in pathlib.Path(folder, "game").read_bytes()

        self.assertTrue(links_them(left_out=()))
        self.assertFalse(links_them(left_out=("thorp_text_format", "thorp_village_format_text")))

    def test_the_header_compiles_as_older_c_and_as_cpp(self):
        for compiler, language, standard in ("cc", "c", "c99"), ("c++", "c++", "c++11"), ("c++", "c++", "c++20"):
            done = subprocess.run([compiler, "-x", language, f"-std={standard}", "-Wall", "-Wextra", "-pedantic",
                                   "-fsyntax-only", HEADER], capture_output=True, text=True)
            self.assertEqual((done.returncode, done.stderr), (0, ""))
