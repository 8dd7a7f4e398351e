// Node has no flock. A folder's lock is a folder under the temporary one, with a single file in it
// that is named for its holder's process.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

function isRunning(id: number): boolean {
  try {
    return process.kill(id, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** Only an empty lock can be removed, so two runs that both find a dead holder do no harm. */
function release(lock: string, holder: string): void {
  fs.rmSync(path.join(lock, holder), { force: true });
  try {
    fs.rmdirSync(lock);
  } catch {
    // Another run has it by now.
  }
}

/** Resolves, once the folder is ours, to the function that lets it go. */
export async function lockFolder(folder: string, onWait: () => void): Promise<() => void> {
  const holder = String(process.pid);
  const digest = createHash("sha256").update(fs.realpathSync.native(folder)).digest("hex");
  const lock = path.join(os.tmpdir(), `mangala-lock-${digest.slice(0, 32)}`);
  // It is made whole and then renamed, so that no run sees a lock without its holder.
  const ready = fs.mkdtempSync(`${lock}-`);
  fs.writeFileSync(path.join(ready, holder), "");
  try {
    for (let waits = 0; ; await sleep(20)) {
      try {
        fs.renameSync(ready, lock);
        return () => release(lock, holder);
      } catch {
        const other = holderOf(lock);
        if (other === holder || !isRunning(Number(other))) release(lock, other ?? holder);
        else if (waits++ === 0) onWait();
      }
    }
  } finally {
    fs.rmSync(ready, { recursive: true, force: true });
  }
}

function holderOf(lock: string): string | undefined {
  try {
    return fs.readdirSync(lock)[0];
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}
