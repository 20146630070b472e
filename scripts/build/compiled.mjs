// The wasm as rustc writes it, which still has its functions' symbols.

import { readFileSync, writeFileSync } from "node:fs";

/** The standard library's functions that begin a panic. */
const PANICS = /4core.*(9panicking|_fail(ed)?(17h|$)|panic_already)|5alloc.*(capacity_overflow|handle_(alloc_)?error)/;

const PLACE_BYTES = 16;
const MOST_LINES = 100_000;
/** The compiler ends such a name with a zero byte. */
const RUST_FILE = /^[ -~]+\.rs\0$/;

export async function symbolsIn(file) {
  const { module, functions } = await open(file);
  module.dispose();
  return functions.map(({ name }) => name);
}

/** Writes a copy for wasm-bindgen to read. */
export async function prepareForBindings(file, copy) {
  const { binaryen, module, functions } = await open(file);
  // A panic ends in a trap anyway. Without its message, none of the code that words one is needed.
  for (const { reference, name } of functions)
    if (PANICS.test(name)) binaryen.Function.setBody(reference, module.unreachable());
  // The standard library claims reference types whatever the flags say, and wasm-bindgen goes by that claim.
  module.setFeatures(module.getFeatures() & ~binaryen.Features.ReferenceTypes);
  binaryen.setDebugInfo(true);
  const wasm = Buffer.from(module.emitBinary());
  const { name, offset, data } = module.getDataSegmentInfo(module.getDataSegmentByIndex(0));
  const start = wasm.indexOf(Buffer.from(data));
  if (name !== ".rodata" || start < 0) throw new Error("The wasm's read-only data was not found.");
  erasePanicPlaces(wasm.subarray(start, start + data.byteLength), offset);
  writeFileSync(copy, wasm);
  binaryen.setDebugInfo(false);
  module.dispose();
}

/**
 * Zeroes the place in the source that each panic would have named: the address and length of a file's name, a line and a
 * column. `constants` are the module's read-only data, which start at the address `base`.
 */
export function erasePanicPlaces(constants, base) {
  const erased = [];
  for (let place = 0; place + PLACE_BYTES <= constants.length; place += 4) {
    const start = constants.readUInt32LE(place) - base;
    const end = start + constants.readUInt32LE(place + 4);
    const isInFile = [8, 12].every((part) => constants.readUInt32LE(place + part) < MOST_LINES);
    const isName = () => RUST_FILE.test(constants.toString("latin1", start, end + 1));
    if (start >= 0 && end < constants.length && isInFile && isName())
      erased.push([place, place + PLACE_BYTES], [start, end]);
  }
  for (const [start, end] of erased) constants.fill(0, start, end);
}

async function open(file) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(readFileSync(file));
  const functions = Array.from({ length: module.getNumFunctions() }, (_, place) => {
    const reference = module.getFunctionByIndex(place);
    return { reference, name: binaryen.Function.getName(reference) };
  });
  return { binaryen, module, functions };
}
