import instantiate from "../generated/raystep.js";
import { gzippedWasm as packedWasm } from "../generated/wasm-data.js";
import { inflateWasm } from "./inflate.js";

let starting: Promise<void> | undefined;
let started = false;
let memory: WebAssembly.Memory;
let doubles: Float64Array = new Float64Array();

/**
 * How the wasm comes out of the script that it travels in.
 * @internal
 */
export const packing: { unpack(base64: string): Promise<Uint8Array | ArrayBuffer> } = { unpack: inflateWasm };

/** Starts the WebAssembly module, which travels inside this one. Await it once before anything else; more calls are free. */
export function init(): Promise<void> {
  starting ??= start(() => packing.unpack(packedWasm));
  return starting;
}

/**
 * Starts it from a wasm's bytes, for a script that was built without the module inside.
 * @internal
 */
export function initFrom(wasm: Uint8Array): Promise<void> {
  starting ??= start(async () => wasm);
  return starting;
}

async function start(wasm: () => Promise<Uint8Array | ArrayBuffer>): Promise<void> {
  ({ memory } = await instantiate({ module_or_path: await wasm() }));
  started = true;
}

/** @internal */
export function checkStarted(): void {
  if (!started) throw new Error("Raystep has not started: call `await init()` first");
}

/**
 * The `f64` at a place in the module's memory.
 * @internal
 */
export function doubleAt(place: number): number {
  // A view is emptied whenever the memory grows. In V8, `in` tells so in a fraction of the time that `length` takes.
  return place in doubles ? (doubles[place] as number) : doubleAfterGrowth(place);
}

function doubleAfterGrowth(place: number): number {
  doubles = new Float64Array(memory.buffer);
  return doubles[place] as number;
}
