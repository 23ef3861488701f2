import { wasmPieces } from "./wasm.generated.js";

/** The kernels' binary, from the text that scripts/build-wasm.js makes of it. */
export function embeddedWasm(): Uint8Array<ArrayBuffer> {
  const binary = new TextEncoder().encode(wasmPieces.join(""));
  let length = 0;
  for (let i = 0; i < binary.length; i++) {
    const code = binary[i];
    binary[length++] = (code < 120 ? code : (code - 120) * 80 + binary[++i]) - 43;
  }
  return binary.subarray(0, length);
}
