"""The Unity package, unpacked outside the checkout. Mono and the stand-ins in unity/ take Unity's place."""
import json
import os
import re
import shutil
import tarfile
import xml.etree.ElementTree as xml

from harness import ROOT
from packages import PackageTest, package

HERE = ROOT / "tests/package/unity"
PACK = "package/Samples~/Ferry/ferry.pack"
EDITED = """field: ''
warning: No pack in this project has the ID "quay".
field: 'c0036f0733a6feaa (in no pack)'
error: package/README.md: it is another kind of file
field: 'quay'
field: ''
field: 'quay'
package/Runtime/link.xml
"""
PLAYED = """Are you coming across? [I'll take the bow.] [On the next tide.] [Walk away]
Are you coming across? [quay] [Next day]
Are you coming across? [I'll take the bow.] [On the next tide.] [Walk away]
You: I'll take the bow. [Next day]
Are you coming across? [I'll take the bow.] [On the next tide.] [Walk away]
"""


class Unity(PackageTest):
    def setUp(self):
        super().setUp()
        (self.tarball,) = package("unity")
        with tarfile.open(self.tarball) as archive:
            self.names = archive.getnames()
        self.call("tar", "-xf", self.tarball)
        self.root = self.dir / "package"
        self.plugins = self.root / "Runtime/Plugins"

    def read_json(self, pattern):
        (path,) = self.root.glob(pattern)
        return json.loads(path.read_text("utf-8"))

    def compile_all(self, *symbols):
        """One assembly for each definition, as Unity would make them, and one for the game."""
        runtime, editor = self.read_json("Runtime/*.asmdef"), self.read_json("Editor/*.asmdef")
        own = [entry["define"] for entry in runtime["versionDefines"]]
        assemblies = {"Engine.dll": [HERE / "StandIns.cs"], runtime["name"] + ".dll": self.root.glob("Runtime/**/*.cs")}
        if "UNITY_EDITOR" in symbols:
            assemblies[editor["name"] + ".dll"] = self.root.glob("Editor/*.cs")
        assemblies["Session.exe"] = [HERE / "Session.cs", *self.root.glob("Samples~/*/*.cs")]
        references = []
        for name, sources in assemblies.items():
            self.call("mcs", "-langversion:7.2", "-warn:4", "-warnaserror", f"-out:{name}", *references, *sources,
                      "-target:exe" if name.endswith(".exe") else "-target:library",
                      "-define:" + ";".join(["UNITY_5_3_OR_NEWER", *own, *symbols]))
            references.append(f"-reference:{name}")

    def test_the_manifest_and_definitions_agree(self):
        manifest, runtime = self.read_json("package.json"), self.read_json("Runtime/*.asmdef")
        self.assertEqual(self.tarball.name, f"{manifest['name']}-{manifest['version']}.tgz")
        self.assertIn(manifest["version"], self.thorp("--version").stdout)
        self.assertTrue((self.root / manifest["samples"][0]["path"] / "ferry.pack").exists())
        self.assertEqual(runtime["versionDefines"][0]["name"], manifest["name"])
        self.assertNotEqual(runtime["name"].lower(), "thorp")
        self.assertEqual(self.read_json("Editor/*.asmdef")["references"], [runtime["name"]])
        self.assertEqual(xml.parse(self.root / "Runtime/link.xml").find("assembly").get("fullname"), runtime["name"])
        self.assertIn("xxHash", (self.root / "Third Party Notices.md").read_text("utf-8"))
        self.assert_has_no_licence([*self.names, *manifest])

    def test_each_asset_has_a_meta_file_with_a_lasting_guid(self):
        seen = {name for name in self.names if not re.search(r"^package$|~$|~/[^/]*$", name)}
        metas = {name for name in seen if name.endswith(".meta")}
        self.assertEqual(metas, {f"{name}.meta" for name in seen - metas})
        guids = {name: re.search(r"^guid: ([0-9a-f]{32})$", (self.dir / name).read_text("utf-8"), re.MULTILINE)[1]
                 for name in metas}
        self.assertEqual(len(set(guids.values())), len(metas))
        # Games' files refer to these two, so they may never change.
        self.assertEqual(guids["package/Runtime/PackAsset.cs.meta"], "e372fc1fb38c5405a65496ea56094b01")
        self.assertEqual(guids["package/Editor/PackImporter.cs.meta"], "3b43c0344bc25c82aeeb3a088135e27d")

    def test_each_plugin_is_for_its_own_platforms(self):
        expected = {"Linux/libthorp.so": ("ELF.*x86-64", "Editor Linux64"),
                    "Windows/thorp.dll": (r"PE32\+.*DLL", "Editor Win64"),
                    "Source/thorp.c": (None, "Android WebGL iOS tvOS"),
                    "Source/thorp.h": (None, "Android WebGL iOS tvOS")}
        if shutil.which("micromamba") or shutil.which("zig"):
            expected["macOS/libthorp.dylib"] = ("(?s)universal.*arm64.*x86_64", "Editor OSXUniversal")
        self.assertEqual(len(list(self.plugins.glob("*/*.meta"))), len(expected))
        for name, (kind, platforms) in expected.items():
            meta = (self.plugins / f"{name}.meta").read_text("utf-8")
            self.assertEqual(re.findall(r"(\w+)\n +second:\n +enabled: 1", meta), platforms.split())
            if kind:
                self.assert_is_library(self.plugins / name, kind)

    def test_importing_inspecting_and_playing_in_the_editor(self):
        self.compile_all("UNITY_EDITOR", "UNITY_ANDROID", "ENABLE_IL2CPP")
        output = self.call("mono", "Session.exe", PACK, env={**os.environ, "LD_LIBRARY_PATH": f"{self.plugins}/Linux"})
        self.assertEqual(output, EDITED + PLAYED)

    def test_playing_with_the_source_linked_in(self):
        """Mono finds `__Internal` among the symbols of the process."""
        self.call("cc", "-shared", "-fPIC", self.plugins / "Source/thorp.c", "-o", "linked.so")
        for platform in ["UNITY_IOS"], ["UNITY_ANDROID", "ENABLE_IL2CPP"]:
            self.compile_all(*platform)
            output = self.call("mono", "Session.exe", PACK, env={**os.environ, "LD_PRELOAD": f"{self.dir}/linked.so"})
            self.assertEqual(output, PLAYED)
