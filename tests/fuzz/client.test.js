import assert from "node:assert/strict";
import { test } from "node:test";
import { clientFuzzers } from "../support/fuzzing.js";

test("the client's fuzzer passes on its first seeds", () => {
  for (const fuzz of clientFuzzers()) for (const seed of [1, 2]) assert.ok(fuzz(seed) > 100);
});
