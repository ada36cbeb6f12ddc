"""The NuGet package, restored from a folder into projects outside the checkout, and run on .NET 8."""
import json
import os
import shutil
import zipfile

from harness import ROOT
from manual import PAGES
from packages import PackageTest, need_micromamba, package
from transcripts import TRANSCRIPTS, lines_of

HERE = ROOT / "tests/package/nuget"
LIBRARIES = {"linux-x64/native/libthorp.so": "ELF.*x86-64", "linux-arm64/native/libthorp.so": "ELF.*aarch64",
             "osx-x64/native/libthorp.dylib": "Mach-O.*x86_64", "osx-arm64/native/libthorp.dylib": "Mach-O.*arm64",
             "win-x64/native/thorp.dll": r"PE32\+.*DLL.*x86-64"}
PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net8.0</TargetFramework>
    <TreatWarningsAsErrors>true</TreatWarningsAsErrors>
    {}
  </PropertyGroup>
  <ItemGroup>{}</ItemGroup>
</Project>
"""
PROGRAM = "<OutputType>Exe</OutputType>"
STRICT = "<Nullable>enable</Nullable><ImplicitUsings>enable</ImplicitUsings>"
JSON_NET = '<Reference Include="$(MSBuildToolsPath)/Newtonsoft.Json.dll" />'  # the SDK's own copy


def setUpModule():
    need_micromamba("dotnet-sdk")


class NuGet(PackageTest):
    def setUp(self):
        super().setUp()
        (self.package,) = package("nuget")
        (self.dir / "packages").mkdir()
        shutil.copy(self.package, self.dir / "packages")
        (config,) = PAGES["csharp"].blocks("xml")
        self.write("nuget.config", config.code.replace("<packageSources>", "<packageSources><clear />"))
        (self.reference,) = [span for span in PAGES["csharp"].spans() if span.startswith("<PackageReference")]

    def dotnet(self, *words, stdin=""):
        return self.call(ROOT / "build-rules/packages/shared/dotnet.sh", *words, stdin=stdin,
                         env={**os.environ, "NUGET_PACKAGES": str(self.dir / "restored"), "LC_ALL": "C.UTF-8"})

    def build(self, properties, items, *sources):
        self.write("game/Game.csproj", PROJECT.format(properties, items))
        for source in sources:
            shutil.copy(source, self.dir / "game")
        self.dotnet("build", "game", "--configuration", "Release", "--output", "out")

    def test_what_it_holds(self):
        with zipfile.ZipFile(self.package) as archive:
            archive.extractall(self.dir)
            names = archive.namelist()
        self.assertEqual({name for name in names if name.endswith((".dll", ".so", ".dylib"))},
                         {"lib/net8.0/Thorp.Binding.dll", "lib/netstandard2.1/Thorp.Binding.dll",
                          *(f"runtimes/{name}" for name in LIBRARIES)})
        for name, kind in LIBRARIES.items():
            self.assert_is_library(self.dir / "runtimes" / name, kind)
        self.assertIn("xxHash", (self.dir / "THIRD-PARTY-NOTICES.txt").read_text("utf-8"))
        self.assert_has_no_licence([*names, (self.dir / "Thorp.nuspec").read_text("utf-8")])

    def test_transcripts_pass(self):
        self.build(PROGRAM, self.reference, ROOT / "tests/csharp/Player.cs")
        for transcript in {transcript.content: transcript for transcript in TRANSCRIPTS}.values():
            self.thorp("bake", transcript.content, "-o", "game.pack")
            output = self.dotnet("out/Game.dll", "game.pack", *transcript.options, stdin="\n".join(transcript.commands))
            transcript.check([json.loads(line) for line in lines_of(output)])

    def test_the_cases_and_the_manuals_script_for_godot(self):
        self.thorp("bake", ROOT / "tests/csharp/town", "-o", "town.pack")
        self.thorp("bake", ROOT / "build-rules/example/content", "-o", "game.pack")
        script, printed = [block for block in PAGES["csharp"].blocks() if block.section == "Godot"]
        self.write("game/Valley.cs", script.code)
        self.write("game/Checks.cs", "#nullable disable\n" + (ROOT / "tests/csharp/Checks.cs").read_text("utf-8"))
        self.build(PROGRAM + "<Nullable>enable</Nullable>", self.reference + JSON_NET, *HERE.glob("*.cs"))

        output = self.dotnet("out/Game.dll")
        self.assertEqual(output.count("passed"), (HERE / "Cases.cs").read_text("utf-8").count("public static void"))
        self.assertIn(printed.code, output)

    def test_the_loose_sources_compile_with_nullable_on(self):
        self.build(STRICT, "", *(ROOT / "runtime/bindings/csharp").glob("*.cs"))
