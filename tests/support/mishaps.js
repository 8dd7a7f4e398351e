// Runs of mangala that meet a full disk, a kill, or someone who saves a file meanwhile.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { nimPack } from "./external.js";
import { BINARY } from "./run.js";

/** No file may grow past so many KiB. */
export const withSizeLimit = (kibibytes, args) =>
  spawnSync("bash", ["-c", `ulimit -f ${kibibytes}; exec "$@"`, "-", BINARY, ...args], {
    encoding: "utf8",
  });

/** Kills the run just before its nth rename. False if it ends without making so many. */
export function killedAtRename(nth, args) {
  const injection = `inject=/^rename:signal=KILL:when=${nth}`;
  const { status, signal, stderr } = spawnSync(
    "strace",
    ["-f", "-o", "/dev/null", "-e", "trace=/^rename", "-e", injection, BINARY, ...args],
    // LeakSanitizer cannot run under strace.
    {
      encoding: "utf8",
      env: { ...process.env, MANGALA_NO_CACHE: "1", ASAN_OPTIONS: "detect_leaks=0" },
    },
  );
  assert.ok(status === 0 || signal === "SIGKILL", stderr);
  return status !== 0;
}

/** A pack whose engine, as it starts, waits for as long as the pack has a file named `gate`. */
export const gatedPack = (afterwards = "") =>
  nimPack(`import fs from "node:fs";
if (fs.existsSync("gate")) fs.writeFileSync("waiting", "");
while (fs.existsSync("gate")) await new Promise((resolve) => setTimeout(resolve, 20));
${afterwards}`);

/** Runs a command on a `gatedPack`, and calls `meanwhile` once the command has read the pack. */
export async function interrupted(pack, args, meanwhile) {
  const [gate, waiting] = ["gate", "waiting"].map((name) => path.join(pack, name));
  fs.writeFileSync(gate, "");
  const child = spawn(BINARY, args, { stdio: ["ignore", "ignore", "pipe"] });
  const ended = Promise.all([once(child, "exit"), text(child.stderr)]);
  try {
    while (!fs.existsSync(waiting) && child.exitCode === null) await sleep(20);
    fs.rmSync(waiting);
    await meanwhile();
  } finally {
    fs.rmSync(gate);
  }
  const [[status], stderr] = await ended;
  return { status, stderr };
}
