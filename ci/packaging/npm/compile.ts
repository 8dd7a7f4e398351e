// Compiles the WebAssembly, which takes a third of a short run.
import { readPart } from "./parts";

// Change V8's flags only after the first worker has started, because a worker that starts after the
// change has to recompile Node's built-in scripts.
const firstWorker = new Promise((resolve) =>
  process.once("worker", (worker) => worker.once("online", resolve)),
);

export async function instantiate(imports: WebAssembly.Imports) {
  const code = readPart("mangala.wasm");
  const { setFlagsFromString } = await import("node:v8");
  await firstWorker;
  // Optimise later than V8's default, which costs a short run more than it saves. Validate lazily,
  // because most functions are never called. Other V8 versions may treat these flags differently.
  if (/^1[123]\./.test(process.versions.v8))
    setFlagsFromString("--wasm-tiering-budget=200000000 --wasm-lazy-validation");
  return WebAssembly.instantiate(code, imports);
}
