import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { generated, root } from "../paths.mjs";
import { announce } from "../report.mjs";
import { outputOf, run } from "../run.mjs";
import { setUpWasmBindgen, WASM_TARGET } from "../setup/rust.mjs";
import { prepareForBindings, symbolsIn } from "./compiled.mjs";
import { hotPathFlags } from "./hot-path.mjs";
import { refuseLocalPaths } from "./local-paths.mjs";
import { writeCrateNotices } from "./notices.mjs";

// LLVM inlines a function marked `#[inline]` up to a cost of 325 even when it optimises for size, and most of the
// standard library is so marked. With its usual limit of 50 for those too, a wasm is 6% smaller and hardly slower.
const LESS_INLINING = "-Cllvm-args=-inlinehint-threshold=50";

// With them, an export returns an object as an `externref`, and Node 20 can abort when it optimises such a call.
const NO_REFERENCE_TYPES = "-Ctarget-feature=-reference-types";

// Every browser that Raystep runs in has SIMD. Without it the crate's lanes would be worked on one at a time.
const SIMD = "-Ctarget-feature=+simd128";

// What becomes a wasm: the package, the name of its library, a flag for the compiler, and where the results go.
// `tuning` gives more flags from the symbols of a first compilation.
export const CORE = {
  crate: "raystep",
  library: "raystep",
  flag: "-Copt-level=z",
  tuning: hotPathFlags,
  output: generated,
};
export const IMPORTER = {
  crate: "raystep-import",
  library: "raystep_import",
  flag: LESS_INLINING,
  output: join(generated, "import"),
};

export const wasmFileOf = ({ library, output }) => join(output, `${library}_bg.wasm`);
const glueFileOf = ({ library, output }) => join(output, `${library}.js`);

const WASM_OPT_FLAGS = [
  // Gzipped, the result is no larger than with -Oz.
  "-O3",
  // A second round finds half a kilobyte more.
  "-O3",
  // LLVM has already chosen what to inline. More makes the wasm larger, and its hot functions slower.
  "--one-caller-inline-max-function-size=15",
  "--flexible-inline-max-function-size=0",
  // Copies of one generic function end up side by side, where gzip finds what they share.
  "--reorder-functions-by-name",
  "--enable-bulk-memory",
  "--enable-simd",
  "--enable-nontrapping-float-to-int",
  // Lets small offsets fold into loads and stores. The first kilobyte is the far end of Rust's 1 MiB stack.
  "--low-memory-unused",
  "--strip-producers",
  "--strip-target-features",
];

/** Compiles a crate and writes its wasm, glue and licence notices to www/generated. */
export async function buildWasm(module) {
  await setUpWasmBindgen();
  announce(`Compiling ${module.crate} to WebAssembly`);
  const file = wasmFileOf(module);
  const metadata = await cargoMetadata();
  const crates = await linkedCrates(module, metadata.packages);
  // Panic messages hold source paths. Cargo already makes the workspace's own relative.
  const privateFolders = new Set([
    await outputOf("rustc", ["--print", "sysroot"]),
    ...crates.map(({ folder }) => dirname(folder)),
  ]);
  await compile(module, [...privateFolders], metadata.target_directory);
  await run("wasm-opt", [file, "-o", file, ...WASM_OPT_FLAGS]);

  const wasm = readFileSync(file);
  refuseLocalPaths(wasm, root, privateFolders);

  writeFileSync(join(module.output, "wasm-data.ts"), wasmModuleText(await gzip(wasm)));
  removeDefaultWasmUrl(module);
  writeCrateNotices(module.output, crates);
}

/** Zopfli writes an ordinary gzip stream, some 7 KB smaller than zlib's best. */
export function gzip(wasm) {
  return gzipAsync(wasm, { numiterations: 5 });
}

/** The module in which a wasm travels inside a script. */
export function wasmModuleText(gzipped) {
  return `export const gzippedWasm: string = "${Buffer.from(gzipped).toString("base64")}";\n`;
}

/** Not `wasm-pack build`: that makes the rlib too, so Cargo skips link-time optimisation and the wasm grows a tenth. */
async function compile({ crate, library, flag, tuning, output }, privateFolders, targetFolder) {
  const remaps = privateFolders.map((folder) => `--remap-path-prefix=${folder}=.`);
  const options = `-p ${crate} --lib --crate-type cdylib --release --features bindings`.split(" ");
  const rustc = (flags) =>
    run("cargo", ["rustc", ...options, "--target", WASM_TARGET, "--", ...flags], {
      // The encoded form allows spaces in paths.
      env: { CARGO_ENCODED_RUSTFLAGS: [...remaps, NO_REFERENCE_TYPES, SIMD].join("\x1f") },
    });
  const compiled = join(targetFolder, WASM_TARGET, "release", `${library}.wasm`);
  await rustc([flag]);
  if (tuning) await rustc([flag, ...tuning(await symbolsIn(compiled))]);

  const prepared = join(dirname(compiled), `${library}.prepared.wasm`);
  await prepareForBindings(compiled, prepared);
  await run("wasm-bindgen", [prepared, "--target", "web", "--out-dir", output, "--out-name", library]);
}

/** Bundlers take the glue's fallback URL for an asset and fail on it, but the wasm travels inside the module. */
function removeDefaultWasmUrl(module) {
  const file = glueFileOf(module);
  const glue = readFileSync(file, "utf8").replace(/\w+ = new URL\([^)]*import\.meta\.url\);/, "");
  if (glue.includes("import.meta")) throw new Error("The wasm-bindgen glue still refers to import.meta.");
  writeFileSync(file, glue);
}

async function cargoMetadata() {
  const options = "--format-version 1 --manifest-path crate/Cargo.toml --all-features".split(" ");
  return JSON.parse(await outputOf("cargo", ["metadata", ...options, "--filter-platform", WASM_TARGET]));
}

/** The third-party crates that can end up in the wasm. */
async function linkedCrates({ crate }, packages) {
  const treeOptions = `-p ${crate} --features bindings --edges normal,no-proc-macro --prefix none`.split(" ");
  const tree = (await outputOf("cargo", ["tree", ...treeOptions, "--target", WASM_TARGET])).split(/\r?\n/);
  const linked = new Set(tree.map((line) => line.split(" ", 2).join(" ")));
  return packages
    .filter(({ name, version, source }) => source && linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({ name, version, license, folder: dirname(manifest_path) }));
}
