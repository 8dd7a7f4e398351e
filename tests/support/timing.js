// For the benchmarks. No test measures time.
import { spawnSync } from "node:child_process";

/** The wall time of a command that must succeed. */
export function seconds(binary, ...words) {
  const start = performance.now();
  const { status, stdout } = spawnSync(binary, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(`${binary} ${words.join(" ")} gave ${status}\n${stdout}`);
  return (performance.now() - start) / 1000;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
