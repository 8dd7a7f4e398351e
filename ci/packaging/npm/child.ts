// `Child` of src/base/system/child.h, on node:child_process.
import { type ChildProcess, type StdioOptions, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import spawn from "cross-spawn";
import { isWindows, systemPath } from "./paths";

/** In the order of `Wiring`, each with the descriptors for lines in and out. */
const WIRINGS: [StdioOptions, number, number][] = [
  [["pipe", "pipe", "inherit"], 0, 1],
  [["pipe", "pipe", "pipe"], 0, 1],
  [["ignore", "pipe", "pipe", "pipe", "pipe"], 3, 4],
];
const MOST_LOGGED = 1 << 17;
const MOMENT = 500;

export class Child {
  private readonly process: ChildProcess;
  private readonly input?: Writable;
  private readonly output?: Readable;
  private readonly news = new EventEmitter();
  private log = "";
  private isSent = false;

  constructor(command: string[], wiring: number, folder: string) {
    const [stdio, input, output] = WIRINGS[wiring] as (typeof WIRINGS)[number];
    this.process = spawn(command[0] ?? "", command.slice(1), {
      stdio,
      cwd: folder ? systemPath(folder) : undefined,
      // In a group of its own, to be ended whole.
      detached: !isWindows,
    });
    const streams = this.process.stdio as unknown as (Readable & Writable)[];
    const tell = () => this.news.emit("news");
    for (const [descriptor, stream] of streams.entries()) {
      // If it has stopped reading, what it printed, or how it ended, says why.
      stream?.on("error", tell);
      if (descriptor === output) stream?.on("readable", tell).on("close", tell);
      else if (descriptor !== input)
        stream?.setEncoding("utf8").on("data", (text) => {
          this.log = (this.log + text).slice(-MOST_LOGGED);
        });
    }
    this.process.on("exit", tell);
    [this.input, this.output] = [streams[input], streams[output]];
  }

  /** Why it did not start, if it did not. */
  async refusal(): Promise<string | undefined> {
    try {
      await once(this.process, "spawn");
      return undefined;
    } catch (error) {
      const { errno = 0, message } = error as NodeJS.ErrnoException;
      const words = getSystemErrorMap().get(errno)?.[1] ?? message;
      return words.charAt(0).toUpperCase() + words.slice(1);
    }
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
    if (!isHeard) return {};
    // Taken at once: a write that ends while the log is read is news for the next step.
    const { isSent } = this;
    this.isSent = false;
    return { value: { isSent, isAtEnd, log: await this.readLog() }, bytes };
  }

  async readLog(): Promise<string> {
    // What it logged before it answered is in another pipe, which this turn of the loop reads.
    await new Promise(setImmediate);
    const { log } = this;
    this.log = "";
    return Buffer.from(log).toString();
  }

  async ending() {
    const { process } = this;
    if (!(await this.until(MOMENT, () => (process.exitCode ?? process.signalCode) !== null)))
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
      // All of its group have ended.
    }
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
