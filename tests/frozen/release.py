"""What is asked of a release, in the same way when it is frozen and ever after."""
import hashlib
import json
import os
import re
import shlex
import subprocess

from harness import ROOT, THORP

# Each runs in the release's folder and prints JSON.
QUESTIONS = [
    "dump game.pack",
    "dump game.save",
    "solve game.pack lamp --json",
    "diff game.pack content --json",
    "simulate game.pack --runs 3 --days 5 --json",
]


def output(*command, cwd=None, stdin=""):
    return subprocess.run(list(map(str, command)), input=stdin, stdout=subprocess.PIPE, encoding="utf-8", check=True,
                          cwd=cwd).stdout


def ask(folder, question):
    return json.loads(output(THORP, *question.split(), cwd=folder))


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


def checksums(folder):
    files = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != "SHA256SUMS")
    return "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.relative_to(folder).as_posix()}\n"
                   for path in files)
