#!/usr/bin/env python3
"""com.thorp.runtime-VERSION.tgz: the C# binding, the libraries and the one-file runtime, in the layout of UPM."""
import json
import os
import shutil
import struct
import subprocess
import tarfile
import uuid
from pathlib import Path

RUNTIMES = Path("build/packaging/runtimes")
SAMPLE_CONTENT = Path("build-rules/example/content")

# The platforms that each plug-in is for, with its settings there, as a .meta file names them.
Platforms = dict[str, dict[str, str]]
FROM_SOURCE: Platforms = {"Android: Android": {}, "WebGL: WebGL": {}, "iPhone: iOS": {}, "tvOS: tvOS": {}}
PLUGINS: dict[str, Platforms] = {
    "libthorp.so": {"Editor: Editor": {"CPU": "x86_64", "OS": "Linux"}, "Standalone: Linux64": {"CPU": "x86_64"}},
    "thorp.dll": {"Editor: Editor": {"CPU": "x86_64", "OS": "Windows"}, "Standalone: Win64": {"CPU": "x86_64"}},
    "libthorp.dylib": {"Editor: Editor": {"CPU": "AnyCPU", "OS": "OSX"}, "Standalone: OSXUniversal": {"CPU": "AnyCPU"}},
    "thorp.c": FROM_SOURCE,
    "thorp.h": FROM_SOURCE,
}


def write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def universal(libraries: list[bytes]) -> bytes:
    """Joins Mach-O files as lipo does, since Unity wants one for both processors."""
    page_bits = 14
    page = 1 << page_bits
    header, body = struct.pack(">II", 0xCAFEBABE, len(libraries)), b""
    for library in libraries:
        body += bytes(-len(body) % page)
        processor, subtype = struct.unpack_from("<II", library, 4)
        header += struct.pack(">5I", processor, subtype, page + len(body), len(library), page_bits)
        body += library
    return header.ljust(page, b"\0") + body


def add_plugins(plugins: Path) -> None:
    for folder, name in [("Linux", "linux-x64/libthorp.so"), ("Windows", "win-x64/thorp.dll"),
                         ("Source", "thorp.c"), ("Source", "thorp.h")]:
        if (source := RUNTIMES / name).exists():
            write(plugins / folder / source.name, source.read_bytes())
    if macos := sorted(RUNTIMES.glob("osx-*/libthorp.dylib")):
        write(plugins / "macOS/libthorp.dylib", universal([path.read_bytes() for path in macos]))


def add_sample(sample: Path) -> None:
    shutil.copytree(SAMPLE_CONTENT, sample / "Content~")  # which Unity passes over, and so adds no .meta to
    subprocess.run(["build-rules/packages/shared/tool.sh", "bake", str(SAMPLE_CONTENT), "-o", sample / "ferry.pack"],
                   check=True, stdout=subprocess.DEVNULL)


def plugin_importer(platforms: Platforms) -> list[str]:
    lines = ["PluginImporter:", "  serializedVersion: 2", "  isPreloaded: 0", "  platformData:",
             "  - first:", "      Any:", "    second:", "      enabled: 0", "      settings: {}"]
    for platform, settings in platforms.items():
        if platform.startswith("Editor"):
            settings = {**settings, "DefaultValueInitialized": "true"}
        lines += ["  - first:", f"      {platform}", "    second:", "      enabled: 1",
                  "      settings:" if settings else "      settings: {}",
                  *(f"        {key}: {value}" for key, value in settings.items())]
    return lines


def add_meta_files(package: Path, name: str) -> None:
    """A GUID comes from the path, so a game's references survive an update for as long as no file is moved."""
    for path in sorted(package.rglob("*")):
        if any(part.endswith("~") for part in (path.name, path.parent.name)):
            continue
        guid = uuid.uuid5(uuid.NAMESPACE_URL, f"{name}/{path.relative_to(package).as_posix()}")
        lines = ["fileFormatVersion: 2", f"guid: {guid.hex}"]
        if path.is_dir():
            lines.append("folderAsset: yes")
        elif path.name in PLUGINS:
            lines += plugin_importer(PLUGINS[path.name])
        Path(f"{path}.meta").write_text("\n".join(lines) + "\n", "utf-8")


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def main() -> None:
    version, package = os.environ["VERSION"], Path(os.environ["WORK"]) / "package"
    subprocess.run(["build-rules/packages/shared/runtimes.sh"], check=True)

    shutil.copytree("runtime/bindings/unity", package)
    shutil.copytree("runtime/bindings/csharp", package / "Runtime/Binding")
    shutil.copy(RUNTIMES / "THIRD-PARTY-NOTICES.txt", package / "Third Party Notices.md")
    add_plugins(package / "Runtime/Plugins")
    add_sample(package / "Samples~/Ferry")
    manifest = json.loads((package / "package.json").read_text("utf-8")) | {"version": version}
    (package / "package.json").write_text(json.dumps(manifest, indent=2) + "\n", "utf-8")
    add_meta_files(package, manifest["name"])

    with tarfile.open(Path(os.environ["OUT"]) / f"{manifest['name']}-{version}.tgz", "w:gz") as archive:
        archive.add(package, "package", filter=without_owner)


if __name__ == "__main__":
    main()
