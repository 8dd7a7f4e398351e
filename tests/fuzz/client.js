// node tests/fuzz/client.js SECONDS. A failure names its input.
import { clientFuzzers } from "../support/fuzzing.js";

const fuzzers = clientFuzzers();
const end = Date.now() + 1000 * Number(process.argv[2]);
let tried = 0;
for (let seed = 1; Date.now() < end; seed++) for (const fuzz of fuzzers) tried += fuzz(seed);
console.log(`${tried} inputs`);
