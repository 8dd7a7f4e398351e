// The figures of "Recorded games" in docs/performance.md.
// node tests/bench/recording.js [PATTERN]
import fs from "node:fs";
import { chessPack, starterPack } from "../support/external.js";
import { BINARY, copyOf, copyOfPack, output, PACKS, read } from "../support/run.js";
import { median, seconds } from "../support/timing.js";

const wanted = new RegExp(process.argv[2] ?? "");

const makers = {
  ...Object.fromEntries(PACKS.map((name) => [name, () => copyOfPack(name)])),
  starter: starterPack,
  chess: chessPack,
};

for (const [name, make] of Object.entries(makers).filter(([each]) => wanted.test(each))) {
  const pack = make();
  fs.rmSync(`${pack}/rules.lock`);
  const unrecorded = copyOf(pack);
  // A `possible` law about a rare move holds only with the recorded games.
  const rules = read(pack, "rules.yaml").replace(/^ *- \{.*\b(possible|optional):.*\n/gm, "");
  fs.writeFileSync(`${unrecorded}/rules.yaml`, rules);
  fs.rmSync(`${unrecorded}/texts.lock`);
  const recording = seconds(BINARY, "accept", pack).toFixed(1);
  const moves = read(pack, "rules.lock").match(/^[1-9]\d*\. /gm).length;
  output(["check", pack, "--strict"]);
  const rounds = Array.from({ length: name === "chess" ? 7 : 21 }, () =>
    [unrecorded, pack].map((each) => seconds(BINARY, "check", each, "--no-cache")),
  );
  const [without, withLock] = [0, 1].map((i) => median(rounds.map((round) => round[i])).toFixed(3));
  console.log(`| ${name} | ${moves} | ${recording} s | ${without} s | ${withLock} s |`);
}
