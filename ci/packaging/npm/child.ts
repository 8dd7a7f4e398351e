// Implements `Child` of src/base/system/child.h with node:child_process.
import { type ChildProcess, type StdioOptions, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import spawn from "cross-spawn";
import { isWindows, toSystemPath } from "./paths";

/** Indexed by `Wiring`: the stdio setting, and the child's input and output descriptors. */
const WIRINGS: [StdioOptions, number, number][] = [
  [["pipe", "pipe", "inherit"], 0, 1],
  [["pipe", "pipe", "pipe"], 0, 1],
  [["ignore", "pipe", "pipe", "pipe", "pipe"], 3, 4],
];
const MOST_LOGGED = 1 << 17;
/** How long to wait for a child to exit by itself. */
const EXIT_WAIT_MS = 500;

function reasonOf({ errno, code, message }: NodeJS.ErrnoException): string {
  // cross-spawn makes an error of its own, whose `errno` is a name.
  const errors = [...getSystemErrorMap()];
  const words =
    errors.find(([number, [name]]) => number === errno || name === code)?.[1][1] ?? message;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * Starts a shell that kills the process group when its input ends, as it does however our own
 * process ends. Windows needs none, because Node there ends its children when it is ended.
 */
function guardFor(group: number | undefined): ChildProcess | undefined {
  if (isWindows || group === undefined) return undefined;
  const stdio: StdioOptions = ["pipe", "ignore", "ignore"];
  return spawn("/bin/sh", ["-c", `read line; kill -9 -${group}`], { stdio, detached: true });
}

export class Child {
  private readonly process: ChildProcess;
  private readonly input?: Writable;
  private readonly output?: Readable;
  private readonly news = new EventEmitter();
  private log = "";
  private isSent = false;
  private readonly guard?: ChildProcess;
  /** Why the child could not start. On Windows this is known only after it seems to have. */
  private whyNotStarted?: string;

  constructor(command: string[], wiring: number, folder: string) {
    const [stdio, input, output] = WIRINGS[wiring] as (typeof WIRINGS)[number];
    this.process = spawn(command[0] ?? "", command.slice(1), {
      stdio,
      cwd: folder ? toSystemPath(folder) : undefined,
      // Start a new process group, so that the child's descendants can be killed too.
      detached: !isWindows,
    });
    const streams = this.process.stdio as unknown as (Readable & Writable)[];
    const tell = () => this.news.emit("news");
    for (const [descriptor, stream] of streams.entries()) {
      // Ignore write errors. If the child stops reading, its log or exit status explains why.
      stream?.on("error", tell);
      if (descriptor === output) stream?.on("readable", tell).on("close", tell);
      else if (descriptor !== input)
        stream?.setEncoding("utf8").on("data", (text) => {
          this.log = (this.log + text).slice(-MOST_LOGGED);
        });
    }
    this.process.on("exit", tell).on("error", (error) => {
      this.whyNotStarted = reasonOf(error);
      tell();
    });
    this.guard = guardFor(this.process.pid);
    [this.input, this.output] = [streams[input], streams[output]];
  }

  /** Resolves to the reason that the child could not start, or to undefined if it started. */
  async refusal(): Promise<string | undefined> {
    await once(this.process, "spawn").catch(() => {});
    return this.whyNotStarted;
  }

  async step(lines: Buffer, wantsOutput: boolean, milliseconds: number) {
    if (lines.length > 0)
      this.input?.write(lines, () => {
        this.isSent = true;
        this.news.emit("news");
      });
    let bytes: Buffer | undefined;
    let isAtEnd = false;
    const isHeard = await this.until(milliseconds, () => {
      bytes = (wantsOutput && this.output?.read()) || undefined;
      isAtEnd = wantsOutput && !bytes && this.output?.closed === true;
      return bytes !== undefined || isAtEnd || this.isSent;
    });
    if (isAtEnd) await this.ending();
    if (this.whyNotStarted) return { value: this.whyNotStarted };
    if (!isHeard) return {};
    // Read the flag before waiting: a write that finishes later is reported by the next step.
    const { isSent } = this;
    this.isSent = false;
    return { value: { isSent, isAtEnd, log: await this.readLog() }, bytes };
  }

  async readLog(): Promise<string> {
    // The log uses another pipe. Wait one turn of the event loop, so that earlier output arrives.
    await new Promise(setImmediate);
    const { log } = this;
    this.log = "";
    return Buffer.from(log).toString();
  }

  async ending() {
    const { process } = this;
    if (!(await this.until(EXIT_WAIT_MS, () => (process.exitCode ?? process.signalCode) !== null)))
      return null;
    const signal = process.signalCode && constants.signals[process.signalCode];
    return { isBySignal: signal !== null, number: signal ?? process.exitCode };
  }

  async end(): Promise<void> {
    this.input?.end();
    await this.ending();
    this.kill();
    for (const stream of this.process.stdio) stream?.destroy();
  }

  kill(): void {
    const { pid, exitCode } = this.process;
    if (pid === undefined) return;
    if (isWindows && exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    try {
      if (!isWindows) process.kill(-pid, "SIGKILL");
    } catch {
      // Every process in the group has already exited.
    }
    this.guard?.kill("SIGKILL");
  }

  private until(milliseconds: number, holds: () => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      const finish = (isSo: boolean) => {
        clearTimeout(timer);
        this.news.off("news", look);
        resolve(isSo);
      };
      const look = () => holds() && finish(true);
      const timer = setTimeout(finish, milliseconds, false);
      this.news.on("news", look);
      look();
    });
  }
}
