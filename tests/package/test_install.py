"""The packages that CPack makes, and the runtime as one file."""
import shutil

from harness import BUILD, THORP
from studio import ANSWER, StudioTest


class Packages(StudioTest):
    def pack(self, generator, pattern):
        self.call("cpack", "-G", generator, "--config", BUILD / "CPackConfig.cmake", "-B", self.scratch / "packages")
        [package] = (self.scratch / "packages").glob(pattern)
        return package

    def assert_serves_a_game(self):
        self.configure()
        self.make()
        self.assertEqual(self.play(), ANSWER)
        notice = (self.prefix / "share/doc/thorp/THIRD-PARTY-NOTICES.txt").read_text()
        self.assertRegex(notice, r"(?s)xxHash.*Copyright.*Redistributions in binary form.*SUCH DAMAGE")

    def test_tarball(self):
        self.call("tar", "-xf", self.pack("TGZ", "thorp-*.tar.gz"), "-C", self.build.parent)
        [self.prefix] = self.scratch.glob("thorp-*")
        self.assert_serves_a_game()

    def test_deb(self):
        if not shutil.which("dpkg-shlibdeps"):
            self.skipTest("needs dpkg-dev")
        package = self.pack("DEB", "thorp_*.deb")
        self.assertRegex(self.call("dpkg-deb", "--field", package, "Depends"), "libjansson.*libutf8proc")
        self.call("dpkg-deb", "--extract", package, self.scratch / "root")
        self.prefix = self.scratch / "root/usr"
        self.assert_serves_a_game()

    def test_versions(self):
        self.install()
        self.edit("CMakeLists.txt", "Thorp REQUIRED", "Thorp 1.0 REQUIRED")
        self.configure()
        self.edit("CMakeLists.txt", "Thorp 1.0", "Thorp 2.0")
        self.assertIn("compatible", self.configure(succeeds=False))


class SingleFile(StudioTest):
    def test_needs_nothing_else(self):
        self.install()
        for name in "thorp.c", "thorp.h":
            shutil.copy(self.prefix / "share/thorp/single-file" / name, self.game)
        (self.game / "xxhash.h").write_text("#error the system's xxHash must not be needed\n")
        self.call(THORP, "bake", "content", "-o", "game.pack", "--header", "game_ids.h")
        for compiler in ["gcc", "-std=c11", "-O2"], ["clang"]:
            self.call(*compiler, "-Wall", "-Wextra", "-Werror", "-I.", "game.c", "thorp.c", "-o", "game")
            self.assertEqual(self.call("./game").strip(), ANSWER)
