#!/bin/sh
# Thorp.VERSION.nupkg: the C# binding and the native libraries. Making it needs no registry.
set -eu

build-rules/packages/shared/dotnet.sh --version >/dev/null # before the long step
build-rules/packages/shared/runtimes.sh

cp build-rules/packages/nuget/* runtime/bindings/csharp/*.cs build/packaging/runtimes/THIRD-PARTY-NOTICES.txt "$WORK"
for folder in build/packaging/runtimes/*/; do
    native=$WORK/runtimes/$(basename "$folder")/native
    mkdir -p "$native"
    cp "$folder"* "$native"
done

build-rules/packages/shared/dotnet.sh pack "$WORK" --output "$OUT" --verbosity quiet -property:Version="$VERSION" >&2
