// The functions that src/base/system/node/ calls by name. Each receives the request's bytes, and
// then its arguments.
import { constants, totalmem } from "node:os";
import { join } from "node:path";
import { isatty } from "node:tty";
import type { Child } from "./child";
import { readPart, unpack } from "./parts";
import { fromSystemPath, toSystemPath } from "./paths";

type Reply = { value?: unknown; bytes?: Buffer } | undefined;
export type Service = (bytes: Buffer, ...given: never[]) => Reply | Promise<Reply>;

const children = new Map<number, Child>();
const locks = new Map<number, () => void>();
const terminals = [0, 1, 2].map(isatty);
let lastHandle = 0;

function tidyUp(): void {
  for (const child of children.values()) child.kill();
  for (const release of locks.values()) release();
}

function endBy(signal: NodeJS.Signals): void {
  tidyUp();
  process.removeAllListeners(signal);
  try {
    process.kill(process.pid, signal);
  } finally {
    process.exit(128 + (constants.signals[signal] ?? 0));
  }
}

const ignore = () => {};

function write(bytes: Buffer, descriptor: number): Promise<Reply> {
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  // Node pipes each worker's output here, and a pipe throws an error that nothing else listens to.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return new Promise((resolve) =>
    stream.write(bytes, (error) => {
      // The reader has closed the pipe, as in `mangala … | head`.
      if ((error as NodeJS.ErrnoException | undefined)?.code === "EPIPE") endBy("SIGPIPE");
      resolve({ value: !error });
    }),
  );
}

async function start(command: string[], wiring: number, folder: string): Promise<Reply> {
  const child = new (await import("./child")).Child(command, wiring, folder);
  const id = ++lastHandle;
  children.set(id, child);
  return { value: (await child.refusal()) ?? id };
}

async function lock(folder: string, notice: string): Promise<Reply> {
  const { lockFolder } = await import("./locks");
  const id = ++lastHandle;
  await lockFolder(toSystemPath(folder), () => process.stderr.write(notice)).then(
    (release) => locks.set(id, release),
    // A folder that does not exist is not locked.
    () => {},
  );
  return { value: id };
}

export function servicesFor(askStop: () => void): Record<string, Service> {
  let input: AsyncIterator<Buffer> | undefined;
  let caught: string[] = [];
  const endingSignals = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
  for (const signal of endingSignals)
    process.on(signal, () => {
      // Node undoes `nohup`, so ignore SIGHUP if the run has no terminal.
      if (signal === "SIGHUP" && !terminals.includes(true)) return;
      if (caught.includes(signal)) askStop();
      else endBy(signal);
      caught = [];
    });
  process.on("exit", tidyUp);

  return {
    machine: () => ({
      value: {
        terminals,
        memory: totalmem(),
        node: [process.execPath],
        esbuild: join(__dirname, "esbuild/lib/main.js"),
      },
    }),
    icuData: async (_, name: string) => ({
      bytes: name === "core" ? readPart("icu-core.dat") : await unpack(`icu-${name}.dat`),
    }),
    fromSystemPath: (_, path: string) => ({ value: fromSystemPath(path) }),
    toSystemPath: (_, path: string) => ({ value: toSystemPath(path) }),
    catchStop: (_, isForAnySignal: boolean) => {
      caught = isForAnySignal ? [...endingSignals] : ["SIGINT"];
      return {};
    },
    write,
    read: async () => {
      input ??= process.stdin[Symbol.asyncIterator]();
      return { bytes: (await input.next().catch(() => undefined))?.value };
    },
    lock: (_, folder: string, notice: string) => lock(folder, notice),
    unlock: (_, id: number) => {
      locks.get(id)?.();
      return { value: locks.delete(id) };
    },
    start: (_, command: string[], wiring: number, folder: string) => start(command, wiring, folder),
    step: (lines, id: number, wantsOutput: boolean, milliseconds: number) =>
      children.get(id)?.step(lines, wantsOutput, milliseconds),
    readLog: async (_, id: number) => ({ value: await children.get(id)?.readLog() }),
    ending: async (_, id: number) => ({ value: await children.get(id)?.ending() }),
    end: async (_, id: number) => {
      await children.get(id)?.end();
      return { value: children.delete(id) };
    },
  };
}
