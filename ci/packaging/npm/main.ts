#!/usr/bin/env node
// The npm package's command. It runs the C++ on a worker, and serves its requests on this thread.
import { totalmem } from "node:os";
import { instantiate } from "./compile";
import { fromSystemPath } from "./paths";
import { type Service, servicesFor } from "./services";

/** Emscripten's module, with the exports of src/base/system/node/. */
interface Program {
  ENV: Record<string, string | undefined>;
  wasmMemory: WebAssembly.Memory;
  _mangalaRoom(request: number, isForBytes: boolean, size: number): number;
  _mangalaAnswer(request: number): void;
  _mangalaAskStop(): void;
}

const services: Record<string, Service> = servicesFor(() => program._mangalaAskStop());

/** Makes a new view each time, since memory can grow. Addresses past 2 GiB arrive as negative. */
const memoryAt = (address: number, size: number) =>
  Buffer.from(program.wasmMemory.buffer, address >>> 0, size);

function fail(error: unknown): never {
  console.error("mangala: the WebAssembly program failed:", error);
  process.exit(2);
}

async function serve(request: number, text: string, bytes: Buffer): Promise<void> {
  const [name, given]: [string, never[]] = JSON.parse(text);
  const { value = null, bytes: answer } = (await services[name]?.(bytes, ...given)) ?? {};
  for (const [part, isForBytes] of [
    [Buffer.from(JSON.stringify(value)), false],
    [answer ?? Buffer.alloc(0), true],
  ] as const)
    part.copy(memoryAt(program._mangalaRoom(request, isForBytes, part.length), part.length));
  program._mangalaAnswer(request);
}

/**
 * When one thread grows the memory, V8 tells the others too late, and they crash if they copy to the
 * new part. So the memory starts as large as it can. Untouched pages take no RAM, but Windows and
 * `ulimit -d` count them. So ask for at most half of the machine's memory, or for little if refused.
 */
function reserveMemory(): WebAssembly.Memory {
  const [pageBytes, maximum, fewPages] = [2 ** 16, 2 ** 16, 2 ** 12];
  const memoryOf = (initial: number) => new WebAssembly.Memory({ initial, maximum, shared: true });
  try {
    return memoryOf(Math.min(maximum - 1, Math.floor(totalmem() / 2 / pageBytes)));
  } catch {
    return memoryOf(fewPages);
  }
}

const program = {
  thisProgram: "mangala",
  wasmMemory: reserveMemory(),
  arguments: process.argv.slice(2),
  instantiateWasm(imports: WebAssembly.Imports, receive: (...made: unknown[]) => void) {
    instantiate(imports).then(({ instance, module }) => receive(instance, module), fail);
  },
  preRun() {
    const cache = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA;
    Object.assign(program.ENV, { HOME: "" }, process.env, {
      XDG_CACHE_HOME: cache && fromSystemPath(cache),
    });
  },
  onRequest(request: number, text: number, textSize: number, bytes: number, bytesSize: number) {
    const copy = Buffer.from(memoryAt(bytes, bytesSize));
    serve(request, memoryAt(text, textSize).toString(), copy).catch(fail);
  },
  // Idle workers and an unread stdin would keep Node running.
  onExit: (status: number) => process.exit(status),
} as unknown as Program;

process.on("uncaughtException", fail);
require("./program.js")(program);
