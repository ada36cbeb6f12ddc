"""Reads the manual's pages, and follows them as a reader would.

A page needs no markup for this. Each block is fenced, and its language says what is done with it:

    sh       is run, but for the lines that build or test Thorp itself
    text     straight after an `sh` block, is what that prints. A line `…` stands for any lines, and a line that
             starts with `> ` is typed at a terminal
    diff     is applied to the file that is named before it
    others   are saved, if the paragraph before ends with a file's name and a colon, as in "Save this as `a.json`:"

test_manual.py checks the snippets that are not saved.
"""
import dataclasses
import os
import pathlib
import pty
import re
import shlex
import subprocess
import termios

from harness import BUILD, ROOT, THORP, ToolTest

FENCE = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
OWN_BUILD = re.compile(r"^(build-rules/|tests/|\.ci/|cmake |ctest |cpack ).*\n", re.MULTILINE)
TYPED = re.compile(r"^> (.*\n)", re.MULTILINE)


@dataclasses.dataclass
class Block:
    place: str
    language: str
    code: str
    file: str  # where the page says to put it, or ""
    section: str  # the nearest heading above it that starts with `## `, or ""
    output: str = None  # what the page says that it prints


def anchor_of(heading):
    """As GitHub makes it."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


class Page:
    def __init__(self, path):
        self.path = path
        self.name = path.relative_to(ROOT).as_posix()
        self.text = path.read_text("utf-8")
        self.prose = FENCE.sub("", self.text)

    def blocks(self, *languages):
        found, end, section = [], 0, ""
        for fence in FENCE.finditer(self.text):
            before, end = self.text[end:fence.start()], fence.end()
            if fence[1] == "text" and found and found[-1].language == "sh" and not before.strip():
                found[-1].output = fence[2]
                continue
            line = self.text.count("\n", 0, fence.start()) + 1
            file = re.search(r"`([\w/]+\.\w+)`:\s*$", before)
            section = [section, *re.findall(r"(?m)^## (.*)", before)][-1]
            found.append(Block(f"{self.name}:{line}", fence[1], fence[2], file[1] if file else "", section))
        return [block for block in found if not languages or block.language in languages]

    def snippets(self, language):
        return [block for block in self.blocks(language) if not block.file]

    def spans(self):
        """The code within sentences and tables."""
        return [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", self.prose)]

    def links(self):
        return re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]+`", "", self.prose))

    def anchors(self):
        return {anchor_of(heading) for heading in re.findall(r"^#+ (.*)", self.prose, re.MULTILINE)}


PAGES = {path.stem: Page(path) for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


def cached(variable, default):
    """A setting of the build under test."""
    cache = BUILD / "CMakeCache.txt"
    found = cache.exists() and re.search(rf"^{variable}:\w+=(.*)", cache.read_text("utf-8"), re.MULTILINE)
    return found[1] if found else default


def shows(shown, printed):
    pattern = "".join(r"(?:.*\n)*?" if line == "…" else re.escape(line) + "\n" for line in shown.splitlines())
    return re.fullmatch(pattern, re.sub(r"[ \r]+$", "", printed, flags=re.MULTILINE)) is not None


class ReaderTest(ToolTest):
    """A shell that keeps its folder and variables from block to block, with `thorp` and a strict `cc` at hand."""

    def setUp(self):
        super().setUp()
        compiler = shlex.quote(cached("CMAKE_C_COMPILER", "/usr/bin/cc"))
        flags = cached("CMAKE_C_FLAGS", "") + " -std=c11 -Wall -Wextra -Werror"
        self.write("bin/cc", f'#!/bin/sh\nexec {compiler} {flags} "$@"\n').chmod(0o755)
        (self.dir / "bin/thorp").symlink_to(pathlib.Path(THORP).resolve())
        self.environment = dict(os.environ, HOME=str(self.dir), NO_COLOR="1", TERM="xterm",
                                PATH=f"{self.dir / 'bin'}:{os.environ['PATH']}")
        self.enter("checkout")

    def enter(self, name):
        """Moves to a new folder that has the checkout's sources and build."""
        self.here = self.dir / name
        (self.here / "build").mkdir(parents=True)
        (self.here / "build/release").symlink_to(BUILD.resolve())
        for folder in "build-rules", "runtime", "tests":
            (self.here / folder).symlink_to(ROOT / folder)

    def shell(self, script, typed=""):
        """Returns the exit status, and all that the screen would show."""
        state = self.dir / "state"
        words = ["bash", "-e", "-o", "pipefail", "-c", f"trap 'env -0 > {shlex.quote(str(state))}' EXIT\n{script}"]
        if typed:
            status, printed = self.at_a_terminal(words, typed)
        else:
            done = subprocess.run(words, cwd=self.here, env=self.environment, timeout=600, stdin=subprocess.DEVNULL,
                                  stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8")
            status, printed = done.returncode, done.stdout
        self.environment = dict(entry.split("=", 1) for entry in os.fsdecode(state.read_bytes()).split("\0") if entry)
        self.here = pathlib.Path(self.environment["PWD"])
        return status, printed

    def at_a_terminal(self, words, typed):
        """Types all the lines at once with the echo off, and then puts each after its prompt."""
        keyboard, terminal = pty.openpty()
        modes = termios.tcgetattr(terminal)
        modes[3] &= ~termios.ECHO
        termios.tcsetattr(terminal, termios.TCSANOW, modes)
        os.write(keyboard, typed.encode() + modes[6][termios.VEOF])
        with subprocess.Popen(words, cwd=self.here, env=self.environment, stdin=terminal, stdout=terminal,
                              stderr=terminal) as shell, open(keyboard, "rb", buffering=0) as screen:
            os.close(terminal)
            printed = b""
            try:
                while chunk := screen.read(65536):
                    printed += chunk
            except OSError:  # how Linux says that the other side has closed
                pass
        lines = iter(typed.splitlines())
        return shell.returncode, re.sub(r"(?m)^> ", lambda _: f"> {next(lines, '')}\n", printed.decode())

    def run_block(self, block):
        # With --watch a bake would never end. test_bake.py tries that.
        script = OWN_BUILD.sub("", block.code).replace(" --watch", "")
        if not script:
            return
        status, printed = self.shell(script, "".join(TYPED.findall(block.output or "")))
        report = f"{block.place}\n{script}printed:\n{printed[-6000:]}"
        self.assertEqual(status, 1 if ": error: " in (block.output or "") else 0, report)
        if block.output is not None:
            self.assertTrue(shows(block.output, printed), report)

    def apply(self, block):
        path = self.here / block.file
        text, lines = path.read_text("utf-8"), block.code.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        self.assertEqual(text.count(old), 1, block.place)
        path.write_text(text.replace(old, new), "utf-8")

    def follow(self, page, sections=None):
        for block in page.blocks():
            if sections and block.section not in sections:
                continue
            if block.language == "sh":
                self.run_block(block)
            elif block.language == "diff":
                self.apply(block)
            elif block.file:
                self.write(self.here / block.file, block.code)
