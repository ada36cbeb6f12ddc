#!/usr/bin/env python3
"""thorp-VERSION.vsix: the VS Code extension with the tool for Node. It is a zip file with two lists in XML."""
import json
import mimetypes
import os
import pathlib
import shutil
import subprocess
import sys
import xml.etree.ElementTree as xml
import zipfile
from typing import Any

VERSION = os.environ["VERSION"]
WORK = pathlib.Path(os.environ["WORK"])
OUT = pathlib.Path(os.environ["OUT"])


def gather(folder: pathlib.Path) -> dict[str, Any]:
    """Fills the extension's folder, and returns its package.json."""
    shutil.copytree("compiler/editor", folder, ignore=shutil.ignore_patterns("node_modules", "tsconfig.json"))
    shutil.copy("build-rules/packages/vsix/README.md", folder)
    subprocess.run(["build-rules/packages/shared/node-tool.sh", folder], check=True)
    subprocess.run(["npm", "ci", "--omit=dev", "--ignore-scripts", "--no-bin-links", "--no-audit", "--no-fund"],
                   cwd=folder, stdout=sys.stderr, check=True)
    for lock in "package-lock.json", "node_modules/.package-lock.json":
        (folder / lock).unlink()

    package: dict[str, Any] = json.loads((folder / "package.json").read_text("utf-8")) | {"version": VERSION}
    (folder / "package.json").write_text(json.dumps(package, indent=2) + "\n", "utf-8")
    return package


def manifest(package: dict[str, Any]) -> xml.Element:
    root = xml.Element("PackageManifest", Version="2.0.0",
                       xmlns="http://schemas.microsoft.com/developer/vsx-schema/2011")
    about = xml.SubElement(root, "Metadata")
    xml.SubElement(about, "Identity", Language="en-US", Id=package["name"], Version=VERSION,
                   Publisher=package["publisher"])
    xml.SubElement(about, "DisplayName").text = package["displayName"]
    xml.SubElement(about, "Description").text = package["description"]
    xml.SubElement(about, "Categories").text = ",".join(package["categories"])
    properties = xml.SubElement(about, "Properties")
    for name, value in ("Engine", package["engines"]["vscode"]), ("ExtensionKind", "workspace"):
        xml.SubElement(properties, "Property", Id=f"Microsoft.VisualStudio.Code.{name}", Value=value)

    xml.SubElement(xml.SubElement(root, "Installation"), "InstallationTarget", Id="Microsoft.VisualStudio.Code")
    xml.SubElement(root, "Dependencies")
    assets = xml.SubElement(root, "Assets")
    for kind, file in ("Code.Manifest", "package.json"), ("Services.Content.Details", "README.md"):
        xml.SubElement(assets, "Asset", Type=f"Microsoft.VisualStudio.{kind}", Path=f"extension/{file}",
                       Addressable="true")
    return root


def content_types(files: list[pathlib.Path]) -> xml.Element:
    root = xml.Element("Types", xmlns="http://schemas.openxmlformats.org/package/2006/content-types")
    known = mimetypes.types_map | {".vsixmanifest": "text/xml"}
    for ending in sorted({".vsixmanifest", *(file.suffix.lower() for file in files if file.suffix)}):
        xml.SubElement(root, "Default", Extension=ending, ContentType=known.get(ending, "application/octet-stream"))
    return root


def main() -> None:
    package = gather(WORK / "extension")
    files = sorted(path for path in WORK.rglob("*") if path.is_file())
    with zipfile.ZipFile(OUT / f"thorp-{VERSION}.vsix", "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, root in ("extension.vsixmanifest", manifest(package)), ("[Content_Types].xml", content_types(files)):
            archive.writestr(name, xml.tostring(root, "utf-8", xml_declaration=True))
        for file in files:
            archive.write(file, file.relative_to(WORK))


if __name__ == "__main__":
    main()
