"""What is asked of a release, in the same way when it is frozen and ever after."""
import hashlib
import json
import os
import re
import shlex
import subprocess

from harness import ROOT, THORP

# Each runs in the release's folder and prints JSON. A release may list its own in questions.txt.
QUESTIONS = [
    "dump game.pack",
    "dump game.save",
    "solve game.pack lamp --json",
    "diff game.pack content --json",
    "simulate game.pack --runs 3 --days 5 --json",
]


def output(*command, cwd=None, stdin="", status=0):
    done = subprocess.run(list(map(str, command)), input=stdin, capture_output=True, encoding="utf-8", cwd=cwd)
    if done.returncode != status:
        raise AssertionError(f"{shlex.join(done.args)} exited with {done.returncode}:\n{done.stderr}")
    return done.stdout


def has_add_on(folder):
    return (folder / "add-on").is_dir()


def has_older(folder):
    return (folder / "older").is_dir()


def questions(folder):
    own = folder / "questions.txt"
    return own.read_text("utf-8").splitlines() if own.exists() else QUESTIONS


def words_of(question):
    return question.removeprefix("! ").split()


def ask(folder, question):
    """One that starts with `!` must exit with 1."""
    return json.loads(output(THORP, *words_of(question), cwd=folder, status=int(question.startswith("! "))))


def play(folder, source, script, more=""):
    text = (folder / script).read_text("utf-8")
    options = text.split("\n")[0].split()[3:]
    return output(THORP, "play", source, *options, "--json", "--script", "-", cwd=folder, stdin=text + more)


def flags():
    commands = re.findall(r"^  ([a-z]+) ", output(THORP, "--help"), re.MULTILINE)
    return {command: re.findall(r"^ +(?:-\w, )?(--[a-z-]+)", output(THORP, command, "--help"), re.MULTILINE)
            for command in commands}


def compile_c(source, header_folder, program):
    library = os.environ.get("THORP_LIBRARY", ROOT / "build/release/runtime/libthorp.a")
    output(*shlex.split(os.environ.get("THORP_CC", "cc")), "-std=c11", "-Wall", "-Werror", "-I", header_folder, source,
           library, "-o", program)


def run_program(program, folder, pack):
    """It runs beside itself, where it may write."""
    more = [folder / "add-on.pack", folder / "linked.save"] if has_add_on(folder) else []
    return output(program, pack, folder / "game.save", *more, cwd=program.parent)


def checksums(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != "SHA256SUMS")
    return "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(folder).as_posix()}\n"
                   for path in files)
