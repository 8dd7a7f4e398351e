// Decides whether a mutant changes how the game plays, without mangala. A difference is proof. In
// chess, finding none is only evidence, because the recorded games are a sample.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { read, readJson, scratch, write } from "../../support/run.js";
import { loadGame } from "./game.js";
import { run } from "./jobs.js";
import { readBoards, readGame, withPack } from "./pack.js";
import { createRecorder } from "./recorder.js";
import { mutated } from "./source.js";

const HERE = fileURLToPath(new URL(".", import.meta.url));

export const hashOf = (...parts) =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex");

const record = (subject) =>
  withPack(subject, undefined, async (pack) => {
    const settings = readGame(pack);
    const recorder = createRecorder(await loadGame(pack, settings));
    subject.playGames(recorder, readBoards(pack));
    const recording = JSON.stringify({ settings, steps: recorder.steps });
    return { adapter: read(pack, settings.adapter), recording };
  });

const replay = (subject, source, recordingFile) =>
  withPack(subject, source, async (pack) => {
    const args = ["--max-old-space-size=512", path.join(HERE, "replay.js"), pack, recordingFile];
    const { error, stdout, stderr } = await run(process.execPath, args, { timeout: 120_000 });
    if (/out of memory|invalid size/.test(stderr)) return { what: "runs out of memory" };
    assert.ok(!error, `the oracle failed:\n${stderr}`);
    return JSON.parse(stdout);
  });

/** Returns a function from a mutant's edit to its first difference, or null if it plays alike. */
export async function createOracle(subject, source, cache) {
  const { adapter, recording } = await record(subject);
  const folder = scratch();
  write(folder, "recording.json", recording);
  const recordingFile = path.join(folder, "recording.json");
  // A verdict also depends on which games are played, and on how they are compared.
  const context = hashOf(adapter, recording, read(HERE, "game.js"), read(HERE, "replay.js"));

  async function judge(text) {
    const file = `${hashOf(context, text)}.json`;
    if (!fs.existsSync(path.join(cache, file)))
      write(cache, file, JSON.stringify(await replay(subject, text, recordingFile)));
    return readJson(cache, file);
  }

  assert.equal(await judge(source), null, "the oracle finds a difference without a mutant");
  return (edit) => judge(mutated(source, edit));
}
