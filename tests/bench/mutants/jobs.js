// Runs programs, a few at a time.
import { execFile } from "node:child_process";

export const CONCURRENCY = 2;

/** Resolves to `{ error, stdout, stderr }`, because a failure is an ordinary result here. */
export const run = (program, args, options) =>
  new Promise((resolve) => {
    execFile(program, args, { maxBuffer: 1 << 28, ...options }, (error, stdout, stderr) =>
      resolve({ error, stdout, stderr }),
    );
  });

export async function mapConcurrently(items, job) {
  const results = [];
  const queue = items.entries();
  const work = async () => {
    for (const [i, item] of queue) results[i] = await job(item);
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, work));
  return results;
}
