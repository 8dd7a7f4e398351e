// The packs and locks of each release open whole: what was stale is stale, and nothing else is.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import YAML from "yaml";
import {
  copyOfRelease,
  lockFindings,
  packsOf,
  workingCopyOfRelease,
} from "../../support/releases.js";
import { mangala, output, read, recordLittle, referenceLines, write } from "../../support/run.js";
import { imported, withTarget } from "../../support/xliff.js";

const withNewKeys = (findings) =>
  findings.map((line) => line.replace("NewToMangala", "BannerTitle")).sort();
const staleOnly = (findings) => findings.filter((line) => line.startsWith("stale-text"));

for (const release of [1, 2]) {
  const rows = referenceLines(`release-${release}/lock-findings.jsonl`);

  test(`every pack of release ${release} is recorded, with and without stale texts`, () => {
    const packsWhere = (holds) => [...new Set(rows.filter(holds).map(({ pack }) => pack))];
    assert.deepEqual(
      packsWhere(({ edits }) => edits.length === 0),
      packsOf(release),
    );
    assert.deepEqual(
      packsWhere(({ findings }) => staleOnly(findings).length > 0),
      packsOf(release),
    );
  });

  for (const { pack: name, edits, findings } of rows) {
    const state = edits.length > 0 ? "after a change of rule" : "as it was stored";
    test(`${name} of release ${release}, ${state}, has the stale texts that it had`, () => {
      const pack = workingCopyOfRelease(release, name, edits);
      // A change can make a lesson false, and `outdated-lock` waits until no error is left.
      const compared = edits.length > 0 ? staleOnly : (all) => all;
      // No release had rules.lock.
      assert.deepEqual(
        compared(lockFindings(pack)),
        compared(withNewKeys([...findings, "missing-lock"])),
      );
      // Each refuses a pack whose boards the change has broken, and then the lock must stay.
      recordLittle(pack);
      mangala(["upgrade", pack, "--run-engine"]);
      if (findings.length === 0) assert.deepEqual(lockFindings(pack), []);
      mangala(["accept", pack, "--run-engine"]);
      assert.deepEqual(staleOnly(lockFindings(pack)), staleOnly(withNewKeys(findings)));
      if (edits.length === 0) return;
      // A text that stayed stale through the upgrade is current again once the change is undone.
      const stored = workingCopyOfRelease(release, name);
      for (const [file] of edits) write(pack, file, read(stored, file));
      fs.rmSync(`${pack}/rules.lock`, { force: true });
      assert.deepEqual(staleOnly(lockFindings(pack)), staleOnly(lockFindings(stored)));
    });
  }
}

test("a file that release 2 exported comes back current, under today's keys", () => {
  const pack = copyOfRelease(2, "unfinished");
  const before = lockFindings(pack);
  const texts = {
    RuleDrawText1: "Sind alle {cells} Felder voll, endet das Spiel unentschieden.",
    RuleBlockingText1: "Fehlt dem Gegner nur ein Feld, droht er zu gewinnen.",
    NewToMangala: "Noch nie gespielt?",
  };
  const xliff = Object.entries(texts).reduce(
    (text, [key, target]) => withTarget(text, key, target),
    read(pack, "out-with-translator.xlf"),
  );
  assert.match(imported(pack, xliff).stdout, /^\S+de\.yaml: 3 texts written/);
  assert.equal(YAML.parse(read(pack, "texts/de.yaml")).BannerTitle, texts.NewToMangala);
  assert.deepEqual(
    lockFindings(pack),
    before.filter((line) => line !== "stale-text de RuleBlockingText1"),
  );
  output(["upgrade", pack]);
});
