// Compiling the program, which is a third of a short run.
import { readPart } from "./parts";

// A change of V8's settings makes each worker that starts after it compile Node's own scripts anew.
const firstWorker = new Promise((resolve) =>
  process.once("worker", (worker) => worker.once("online", resolve)),
);

export async function instantiate(imports: WebAssembly.Imports) {
  const code = readPart("mangala.wasm");
  const { setFlagsFromString } = await import("node:v8");
  await firstWorker;
  // By V8's own measure, optimising what is called often takes a short run longer than it saves. And
  // most functions are never called. Other releases may count differently, or lack the settings.
  if (/^1[123]\./.test(process.versions.v8))
    setFlagsFromString("--wasm-tiering-budget=200000000 --wasm-lazy-validation");
  return WebAssembly.instantiate(code, imports);
}
