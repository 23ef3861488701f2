import { buildName, wasmPieces } from "./wasm.generated.js";

let compiled: WebAssembly.Module | undefined;

/** The kernels' binary, from the text that scripts/build-wasm.js makes of it. */
function embeddedWasm(): Uint8Array<ArrayBuffer> {
  const binary = new TextEncoder().encode(wasmPieces.join(""));
  let length = 0;
  for (let i = 0; i < binary.length; i++) {
    const code = binary[i];
    binary[length++] = (code < 120 ? code : (code - 120) * 80 + binary[++i]) - 43;
  }
  return binary.subarray(0, length);
}

/** For a runtime that may not compile wasm: takes the module of `pencilcheck/pencilcheck.wasm`. Call it before the first check. */
export function init(module: WebAssembly.Module): void {
  if (Object.prototype.toString.call(module) !== "[object WebAssembly.Module]")
    throw new TypeError("init takes a compiled WebAssembly.Module, not the bytes or the path of one");
  // Other kernels could give wrong verdicts.
  if (WebAssembly.Module.customSections(module, buildName).length === 0)
    throw new TypeError("init takes the pencilcheck.wasm of this very release, and this module is another");
  compiled = module;
}

export function compiledWasm(): WebAssembly.Module {
  try {
    return (compiled ??= new WebAssembly.Module(embeddedWasm()));
  } catch (cause) {
    const advice = "where that is forbidden, pass the module of pencilcheck/pencilcheck.wasm to init first";
    throw new Error(`pencilcheck cannot compile its wasm (${(cause as Error).message}); ${advice}`, { cause });
  }
}
