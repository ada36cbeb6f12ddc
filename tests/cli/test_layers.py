"""Each folder of the compiler and of the runtime includes only from itself and from those before it."""
import functools
import re
import unittest

from harness import ROOT

COMPILER = ["base", "platform", "diagnostics", "source", "model", "check", "emit", "driver", "tools", "cli"]
RUNTIME = ["include", "format", "src/base", "src/platform", "src/pack", "src/rules", "src/scenario", "src/save",
           "src/text", "link", "wording", "bindings", "web", "examples"]

# All of the runtime that the compiler may include, and what three of its layers may besides.
SHARED = ["include", "format", "link"]
ALSO_SHARED = {"compiler/model": ["src/pack"], "compiler/platform": ["src/platform"], "compiler/tools": ["wording"]}

RUNTIME_LAYERS = [f"runtime/{name}" for name in RUNTIME]
COMPILER_LAYERS = [f"compiler/{name}" for name in COMPILER]

PROCESS_WIDE = re.compile(r"\b(?:stdin|stdout|stderr)\b|\b(?:printf|puts|putchar|perror|exit|_Exit|abort)\(")


def sources(folder):
    return sorted(path for path in (ROOT / folder).rglob("*") if path.suffix in (".c", ".h", ".def"))


@functools.cache
def layer_of(path):
    return next((layer for layer in RUNTIME_LAYERS + COMPILER_LAYERS if ROOT / layer in path.parents), None)


def may_use(layer):
    if layer in RUNTIME_LAYERS:
        return RUNTIME_LAYERS[:RUNTIME_LAYERS.index(layer) + 1]
    shared = SHARED + ALSO_SHARED.get(layer, [])
    return [f"runtime/{name}" for name in shared] + COMPILER_LAYERS[:COMPILER_LAYERS.index(layer) + 1]


def included_by(path):
    """The project's own files among them: the others are the system's, or generated."""
    folders = [path.parent, ROOT / "runtime", ROOT / "runtime/include", ROOT / "compiler"]
    for name in re.findall(r'^\s*#\s*include\s*["<](.*)[">]', path.read_text("utf-8"), re.MULTILINE):
        found = [(folder / name).resolve() for folder in folders if (folder / name).is_file()]
        yield from found[:1]


class Layers(unittest.TestCase):
    files = sources("compiler") + sources("runtime")

    def test_every_source_is_in_a_layer(self):
        self.assertEqual([str(path) for path in self.files if not layer_of(path)], [])

    def test_no_include_reaches_a_later_layer(self):
        includes = [(path, used) for path in self.files if layer_of(path) for used in included_by(path)]
        self.assertGreater(len(includes), len(self.files))
        self.assertEqual([f"{path.relative_to(ROOT)} includes {used.relative_to(ROOT)}" for path, used in includes
                          if layer_of(used) not in may_use(layer_of(path))], [])

    def test_the_tools_neither_exit_nor_use_the_standard_streams(self):
        self.assertEqual([f"{path.relative_to(ROOT)}: {word}" for path in sources("compiler/tools")
                          for word in PROCESS_WIDE.findall(path.read_text("utf-8"))], [])
