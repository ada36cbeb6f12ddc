#!/bin/sh
# Runs conda-forge's .NET 8, or without micromamba the `dotnet` on the PATH. It reports to no one, looks for no
# update, and leaves no server running. Exits with 77 if there is neither.
set -eu
root=$(cd "$(dirname "$0")/../../.." && pwd)

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1 DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1
export NuGetAudit=false NUGET_CERT_REVOCATION_MODE=offline
export DOTNET_NOLOGO=1 DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_ADD_GLOBAL_TOOLS_TO_PATH=false
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_CLI_HOME="$root/build/packaging/dotnet-home"
mkdir -p "$DOTNET_CLI_HOME"

if ! command -v micromamba >/dev/null && command -v dotnet >/dev/null; then
    exec dotnet "$@"
fi
DOTNET_ROOT=$("$root/build-rules/conda-program.sh" dotnet-sdk=8)/lib/dotnet
export DOTNET_ROOT
exec "$DOTNET_ROOT/dotnet" "$@"
