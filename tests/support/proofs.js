import { copyOfPack, output, write } from "./run.js";

let found;

/** Mangala, with puzzles whose proofs are large enough to be kept. */
export function packOfProofs(more = "") {
  found ??= output(["find", "--task", "best", "--count", "4", "--pieces", "19-20"]);
  const pack = copyOfPack();
  write(pack, "puzzles.yaml", found + more);
  return pack;
}
