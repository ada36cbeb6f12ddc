#!/usr/bin/env python3
"""thorp-VERSION-PLATFORM: the tool as one file that needs no other package. thorp-runtime-VERSION.zip: the runtime as
one file. THORP_PLATFORMS may name the platforms to build."""
import os
import shutil
import subprocess
import sys
import tarfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NOTICES = "THIRD-PARTY-NOTICES.txt"
NOT_RUN = "This build for macOS was linked on Linux. It has not been run, and is not signed by a developer."


@dataclass(frozen=True)
class Platform:
    preset: str
    program: str = "thorp"
    strip: str = ""
    c_library: tuple[str, str] | None = None  # the name and the Debian package of one that is linked in
    needs_zig: bool = False


PLATFORMS = {
    "linux-x64": Platform("static", strip="strip", c_library=("musl", "musl")),
    "windows-x64": Platform("windows", "thorp.exe", "x86_64-w64-mingw32-strip", ("MinGW-w64", "mingw-w64-common")),
    "macos-arm64": Platform("macos-arm64", needs_zig=True),
    "macos-x64": Platform("macos-x64", needs_zig=True),
}


def run(*words: str | Path) -> None:
    subprocess.run(words, cwd=ROOT, check=True, stdout=sys.stderr)


def find_zig() -> bool:
    """Tells the macOS presets where it is."""
    zig = subprocess.check_output([ROOT / "build-rules/packages/shared/zig.sh"], encoding="utf-8").strip()
    cache = str(ROOT / "build/packaging/zig-cache")
    os.environ.update(ZIG=zig, ZIG_GLOBAL_CACHE_DIR=cache, ZIG_LOCAL_CACHE_DIR=cache)
    return bool(zig)


def build(preset: str, folder: Path, *settings: str) -> None:
    run("cmake", "--preset", preset, "-B", folder, "--log-level=WARNING", "-Wno-deprecated", *settings)
    run("cmake", "--build", folder, "--target", "thorp", "thorp_single_file")


def notices(platform: Platform, built: Path) -> bytes:
    words: list[str | Path] = [ROOT / "build-rules/packages/shared/notices.sh", built]
    if platform.c_library:
        name, package = platform.c_library
        words += [name, f"/usr/share/doc/{package}/copyright"]
    return subprocess.check_output(words)


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "", ""
    return entry


def write_zip(folder: Path, out: Path) -> None:
    shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name)


def pack_tool(platform: Platform, built: Path, folder: Path, out: Path) -> None:
    """Gathers an archive's files in `folder`, and names it after that."""
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(ROOT / "README.md", folder)
    shutil.copy(built / platform.program, folder)
    if platform.strip:
        run(platform.strip, folder / platform.program)
    (folder / NOTICES).write_bytes(notices(platform, built))
    if platform.needs_zig:
        (folder / "NOT-TESTED.txt").write_text(NOT_RUN + "\n", "utf-8")
        print(f"{folder.name}: {NOT_RUN}", file=sys.stderr)

    if platform.program.endswith(".exe"):
        write_zip(folder, out)
    else:
        with tarfile.open(out / f"{folder.name}.tar.gz", "w:gz") as archive:
            archive.add(folder, folder.name, filter=without_owner)


def main() -> None:
    version, work, out = os.environ["VERSION"], Path(os.environ["WORK"]), Path(os.environ["OUT"])
    asked = os.environ.get("THORP_PLATFORMS", "").split()
    if unknown := [name for name in asked if name not in PLATFORMS]:
        sys.exit(f"THORP_PLATFORMS: there is no platform '{unknown[0]}'. The platforms are: {' '.join(PLATFORMS)}")

    run("build-rules/fetch-libraries.sh")
    for name in dict.fromkeys(asked or PLATFORMS):
        platform = PLATFORMS[name]
        if platform.needs_zig and not find_zig():
            if asked:
                sys.exit(f"{name} needs zig, or micromamba to get it from conda-forge.")
            print(f"Leaving out {name}, which needs zig.", file=sys.stderr)
            continue
        built = ROOT / "build" / platform.preset
        build(platform.preset, built)
        pack_tool(platform, built, work / f"thorp-{version}-{name}", out)
    write_zip(Path(shutil.copytree(built / "single-file", work / f"thorp-runtime-{version}")), out)


if __name__ == "__main__":
    try:
        main()
    except (subprocess.CalledProcessError, OSError) as fault:
        sys.exit(f"archives: {fault}")
