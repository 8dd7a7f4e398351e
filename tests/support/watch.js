import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { BINARY } from "./run.js";

/** Starts `generate --watch`. `next()` waits for the end of a run, and gives what that printed. */
export function startWatch(pack, out, flags = [], binary = BINARY) {
  const child = spawn("sh", [
    "-c",
    'exec "$0" "$@" 2>&1',
    binary,
    "generate",
    pack,
    "--out",
    out,
    "--watch",
    ...flags,
  ]);
  const exit = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const limit = setTimeout(
    () => child.kill("SIGKILL"),
    Number(process.env.TEST_SECONDS ?? 90) * 1000,
  );
  return {
    async next() {
      for (let printed = ""; ; ) {
        const { value, done } = await lines.next();
        if (done) throw new Error(`the watch ended:\n${printed}`);
        if (value.startsWith("Watching")) return printed;
        printed += `${value}\n`;
      }
    },
    /** An edit may take two runs to be seen whole. */
    async until(holds) {
      while (!holds(await this.next()));
    },
    async stop(signal = "SIGINT") {
      clearTimeout(limit);
      child.kill(signal);
      return (await exit)[0];
    },
  };
}
