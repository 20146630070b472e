import assert from "node:assert/strict";
import { test } from "node:test";
import { erasePanicPlaces } from "../../scripts/build/compiled.mjs";

const BASE = 1 << 20;
const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);

test("the build erases the places that panics name, and no other constant", () => {
  const text = Buffer.from("src/lib.rs\0a message\0see main.rs for more\0\0\0");
  const [panic, samePanicFile] = [words(BASE, 10, 12, 5), words(BASE, 10, 40, 9)];
  const others = Buffer.concat([
    words(BASE + 11, 9, 1, 1),
    // Text that only holds a file's name, and a name that no line and column follow.
    words(BASE + 25, 7, 1, 1),
    words(BASE, 10, BASE + 11, 9),
  ]);
  const constants = Buffer.concat([text, panic, samePanicFile, others]);

  erasePanicPlaces(constants, BASE);

  assert.deepEqual(constants, Buffer.concat([Buffer.alloc(10), text.subarray(10), Buffer.alloc(32), others]));
});
