// The crate is compiled with every export. Each script then gets a copy that is cut down to what it calls: a game
// has no use for the playground's session, and a figure has none for a game's classes.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { generated } from "../paths.mjs";
import { bundling } from "./options.mjs";
import { CORE, gzip, wasmFileOf, wasmModuleText } from "./wasm.mjs";

/** Cutting and packing take seconds, so their results are kept here, by content, until the wasm is compiled again. */
export const LEAN_FOLDER = join(generated, "lean");

/** A plugin that gives a script `gzipped` as its wasm. With none, it has no wasm inside. */
export function carrying(gzipped = new Uint8Array()) {
  return {
    name: "carrying-wasm",
    setup(build) {
      build.onLoad({ filter: /generated[\\/]wasm-data\.ts$/ }, () => ({
        contents: wasmModuleText(gzipped),
        loader: "ts",
      }));
      // These two kinds of line would keep every class of the glue, whether or not it is used.
      build.onLoad({ filter: /generated[\\/]raystep\.js$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8"))
          .replace(/^if \(Symbol\.dispose\).*$/gm, "")
          .replaceAll("new FinalizationRegistry(", "/* @__PURE__ */ $&"),
      }));
    },
  };
}

/** The wasm that these entries need, with all that they load later, and the plugin that puts it inside them. */
export async function wasmForEntries(entryPoints) {
  const options = { ...bundling(carrying()), entryPoints, format: "esm", minify: true, outdir: "unwritten" };
  const { outputFiles } = await esbuild.build({ ...options, write: false });
  const wasm = await wasmFor(outputFiles.map(({ text }) => text).join("\n"));
  return { wasm, plugin: carrying(await kept([wasm, "gzip"], () => gzip(wasm))) };
}

/** The wasm without the exports that `code` never names. */
export function wasmFor(code) {
  const whole = readFileSync(wasmFileOf(CORE));
  const named = new Set(code.match(/[\w$]+/g));
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(whole)).map(({ name }) => name);
  const unused = exports.filter((name) => !named.has(name));
  return kept([whole, ...unused], () => without(whole, unused));
}

/** What `make` gave the last time that it had these ingredients. */
export async function kept(ingredients, make) {
  const hash = createHash("sha256");
  for (const ingredient of ingredients) hash.update(ingredient);
  const file = join(LEAN_FOLDER, hash.digest("hex"));
  if (!existsSync(file)) {
    mkdirSync(LEAN_FOLDER, { recursive: true });
    writeFileSync(file, await make());
  }
  return readFileSync(file);
}

async function without(wasm, exports) {
  const { default: binaryen } = await import("binaryen");
  const module = binaryen.readBinary(wasm);
  const { MutableGlobals, SignExt, NontrappingFPToInt, BulkMemory, BulkMemoryOpt, Multivalue, SIMD128 } =
    binaryen.Features;
  module.setFeatures(MutableGlobals | SignExt | NontrappingFPToInt | BulkMemory | BulkMemoryOpt | Multivalue | SIMD128);
  for (const name of exports) module.removeExport(name);
  module.runPasses(["remove-unused-module-elements"]);
  // Written as stack code, as wasm-opt writes it, which is smaller.
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  const lean = module.emitBinary();
  module.dispose();
  return lean;
}
