"""Whatever goes wrong during a bake, the output is the old pack or the new one, and whole."""
import itertools
import os
import resource
import signal
import subprocess

from harness import SCHOOL, THORP, ToolTest

OLD = b"the old pack"


class Mishaps(ToolTest):
    def setUp(self):
        super().setUp()
        self.pack = self.dir / "out.pack"
        self.assertEqual(self.bake(SCHOOL).returncode, 0)
        self.new = self.pack.read_bytes()

    def bake(self, folder, **mishap):
        self.pack.write_bytes(OLD)
        settings = {name: str(number) for name, number in mishap.items()}
        return subprocess.run([THORP, "bake", folder, "-o", self.pack, "--threads", "1"], capture_output=True,
                              encoding="utf-8", env={"LD_PRELOAD": os.environ["MISHAPS"], **settings}, timeout=60)

    def fail_each_allocation(self, folder):
        for number in itertools.count():
            done = self.bake(folder, FAIL_ALLOCATION=number)
            if "[an allocation failed]" not in done.stderr:
                self.assertGreater(number, 20)
                return
            yield done, f"allocation {number}: {done.stderr}"

    def test_each_allocation_failing_in_turn(self):
        for done, context in self.fail_each_allocation(SCHOOL):
            self.assertIn(done.returncode, (0, 1), context)
            if done.returncode == 0:
                self.assertEqual(self.pack.read_bytes(), self.new, context)
            else:
                self.assertIn("memory", done.stderr, context)
                self.assertIn(self.pack.read_bytes(), (OLD, self.new), context)
            self.assertEqual(os.listdir(self.dir), ["out.pack"], context)

    def test_each_allocation_failing_while_errors_are_reported(self):
        self.write("c/a.json", '{"villagers": ["baker", "baker"], "stast": []}')
        self.write("c/b.json", '{"villagers": [“baker”]}'.encode("utf-16"))
        for done, context in self.fail_each_allocation(self.dir / "c"):
            self.assertEqual((done.returncode, self.pack.read_bytes()), (1, OLD), context)

    def test_a_file_past_the_limit_is_refused_in_little_memory(self):
        os.truncate(self.write("c/big.json", "{}"), 1 << 40)
        done = self.thorp("check", "c", status=1,
                          preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20)))
        self.assertIn("limit of 256 MiB", done.stderr)

    def moments(self):
        return [*range(0, len(self.new), 997), len(self.new) - 1]

    def test_a_full_disk(self):
        for size in self.moments():
            done = self.bake(SCHOOL, FULL_AFTER=size)
            self.assertEqual((done.returncode, self.pack.read_bytes()), (1, OLD))
            self.assertIn("out.pack: No space left", done.stderr)
            self.assertEqual(os.listdir(self.dir), ["out.pack"])

    def test_a_bake_killed_midway(self):
        for size in self.moments():
            done = self.bake(SCHOOL, KILL_AFTER=size)
            self.assertEqual((done.returncode, self.pack.read_bytes()), (-signal.SIGKILL, OLD))
            self.assertEqual(len(os.listdir(self.dir)), 2)
        self.assertEqual([name for name in os.listdir(self.dir) if not name.startswith(".")], ["out.pack"])
        self.bake(SCHOOL)
        self.assertEqual((self.pack.read_bytes(), os.listdir(self.dir)), (self.new, ["out.pack"]))

    def stop_midway(self):
        bake = subprocess.Popen([THORP, "bake", SCHOOL, "-o", self.pack], stdout=subprocess.DEVNULL,
                                env={"LD_PRELOAD": os.environ["MISHAPS"], "STOP_AFTER": "100"})
        self.addCleanup(bake.kill)
        self.assertTrue(os.WIFSTOPPED(os.waitpid(bake.pid, os.WUNTRACED)[1]))
        return bake

    def test_a_write_clears_up_after_the_dead_and_leaves_the_living_alone(self):
        self.pack.chmod(0o600)
        first, living, last = [self.stop_midway() for _ in range(3)]
        self.assertEqual([path.stat().st_mode & 0o777 for path in self.dir.iterdir()], [0o600] * 4)
        for dead in first, last:
            dead.kill()
            dead.wait()
        self.assertEqual(self.bake(SCHOOL).returncode, 0)
        self.assertEqual(len(os.listdir(self.dir)), 2)
        self.pack.write_bytes(OLD)
        living.send_signal(signal.SIGCONT)
        self.assertEqual((living.wait(), self.pack.read_bytes(), os.listdir(self.dir)), (0, self.new, ["out.pack"]))
