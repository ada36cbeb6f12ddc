/** thorp.wasm, as two hexadecimal digits for each byte. */
export const HEX: string;
