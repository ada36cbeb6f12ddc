# Writes OUTPUT: the file WASM as the module that wasm-bytes.d.ts declares.
file(READ "${WASM}" hex HEX)
file(WRITE "${OUTPUT}" "// Generated from thorp.wasm. Do not edit.\nexport const HEX = \"${hex}\";\n")
