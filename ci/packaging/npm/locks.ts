// Node has no flock. So a lock is a folder in the system's temporary folder, which holds one file
// named after the owner's process id.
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

/** Removes the lock only if it is then empty, so two runs can both clear a dead owner safely. */
function release(lock: string, holder: string): void {
  fs.rmSync(path.join(lock, holder), { force: true });
  try {
    fs.rmdirSync(lock);
  } catch {
    // Another run has taken the lock in the meantime.
  }
}

/** Waits for the folder's lock, and resolves to a function that releases the lock. */
export async function lockFolder(folder: string, onWait: () => void): Promise<() => void> {
  const holder = String(process.pid);
  const digest = createHash("sha256").update(fs.realpathSync.native(folder)).digest("hex");
  const lock = path.join(os.tmpdir(), `mangala-lock-${digest.slice(0, 32)}`);
  // Prepare the lock under another name and rename it, so that no run sees a lock with no owner.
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
