import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { root } from "../paths.mjs";
import { runAll } from "../report.mjs";
import { run } from "../run.mjs";
import { setUpChrome, setUpChromeDriver, setUpFirefox } from "../setup/browsers.mjs";
import { setUpRust, setUpWasmPack } from "../setup/rust.mjs";
import { findProgram } from "../setup/tool-cache.mjs";

// The runner's own 20 seconds, for a whole suite, is too little for a debug build on a busy machine.
const BROWSER_TIMEOUT_SECONDS = 300;

// The browsers try the package's build, which has SIMD. This is the one that a Rust game gets by default.
const WITHOUT_SIMD = { RUSTFLAGS: "-Ctarget-feature=-simd128" };

// Chrome otherwise spends its start on update and sync servers.
const QUIET_CHROME = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];

export async function testNatively() {
  await setUpRust();
  await runRustTests("cargo", ["test", "--workspace"]);
}

export async function testInWasm() {
  await setUpWasmPack();
  await runAll({
    "wasm in Node": () =>
      runRustTests("wasm-pack", ["test", "--mode", "no-install", "--node", "--test", "node"], WITHOUT_SIMD),
    "wasm in Chrome": testInChrome,
    "wasm in Firefox": testInFirefox,
  });
}

async function testInChrome() {
  const binary = await setUpChrome();
  await setUpChromeDriver();
  const driver = findProgram("chromedriver");
  const driverOptions = driver ? ["--chromedriver", driver] : [];
  await testInBrowser("chrome", driverOptions, { "goog:chromeOptions": { binary, args: QUIET_CHROME } });
}

async function testInFirefox() {
  const { binary, driver } = await setUpFirefox();
  await testInBrowser("firefox", ["--geckodriver", driver], { "moz:firefoxOptions": { binary } });
}

async function testInBrowser(browser, driverOptions, capabilities) {
  const capabilitiesFile = join(root, "target", `webdriver-${browser}.json`);
  mkdirSync(join(root, "target"), { recursive: true });
  writeFileSync(capabilitiesFile, JSON.stringify(capabilities));
  // In its normal mode wasm-pack downloads a missing driver.
  const mode = driverOptions.length > 0 ? "no-install" : "normal";
  const options = ["--mode", mode, "--headless", `--${browser}`, ...driverOptions];
  await runRustTests("wasm-pack", ["test", ...options, "--test", "browser"], {
    WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilitiesFile,
    WASM_BINDGEN_TEST_TIMEOUT: String(BROWSER_TIMEOUT_SECONDS),
  });
}

/** Both runners exit with success when they find no test, as when a suite is set up for the wrong host. */
async function runRustTests(program, args, env = {}) {
  const { stdout } = await run(program, args, { env, stdout: ["inherit", "pipe"] });
  if (!/test result: ok\. [1-9]\d* passed/.test(stripVTControlCharacters(stdout))) {
    throw new Error(`\`${program} ${args.join(" ")}\` ran no tests.`);
  }
}
