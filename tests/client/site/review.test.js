// The review page, and pages under `generate --watch`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSER, expectAccessible, open, screenshot } from "../../support/browser.js";
import { changeRemainder, quickPack } from "../../support/editing.js";
import { starterPack } from "../../support/external.js";
import {
  edit,
  generate,
  HOSTILE,
  mangala,
  output,
  PACKS,
  ROOT,
  read,
  scratch,
  setText,
  write,
} from "../../support/run.js";
import { startWatch } from "../../support/watch.js";
import { packWithDraft } from "../../support/xliff.js";

const urlOf = (out, target) => pathToFileURL(path.join(out, target, "index.html")).href;

test("on a phone, a change of rule shows both its before and its after", async (t) => {
  const [pack, out] = [starterPack(), scratch()];
  edit(pack, "engine.mjs", "options.captures &&", "false &&");
  mangala(["generate", pack, "--out", out, "--target", "review"]);
  const page = await open(t, urlOf(out, "review"));
  await page.setViewportSize({ width: 360, height: 640 });
  const after = await page.locator(".change td").last().boundingBox();
  assert.ok(after.x + after.width <= 360);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await expectAccessible(page);
});

test("the review page is written while texts are stale, and says what made each so", async (t) => {
  const [pack, out] = [packWithDraft("ar"), scratch()];
  write(pack, "texts/ar.yaml", "GameTitle: منقلة\n");
  changeRemainder(pack);
  setText(pack, "tr", "RuleBoardTitle", HOSTILE);
  setText(pack, "tr", "RuleClockTitle", "{Süre");
  const { status, stderr } = mangala(["generate", pack, "--out", out, "--target", "ts,review"]);
  assert.deepEqual([status, fs.existsSync(path.join(out, "index.ts"))], [1, false]);
  assert.ok(fs.existsSync(path.join(out, "review")), stderr);

  const page = await open(t, urlOf(out, "review"));
  const cell = (key, column) => page.locator(`#${key} td`).nth(column);
  assert.match(
    await cell("RuleEndOfGameText1", 1).innerText(),
    /^stale.*`remainder` was emptySide, now owner/s,
  );
  assert.match(
    await cell("RuleEvenCaptureText2", 1).innerText(),
    /^current\s+Bu örnekte 4 taş eder/,
  );
  assert.match(await cell("RuleClockTitle", 1).innerText(), /^error/);
  assert.equal(await cell("RuleBoardTitle", 1).locator("p").first().textContent(), HOSTILE);
  assert.equal(await cell("RuleBoardTitle", 2).innerText(), "missing");
  assert.equal(await cell("GameTitle", 2).locator("p").getAttribute("dir"), "rtl");
  assert.ok((await page.locator("section:has(#RuleEndOfGameText1) svg").count()) >= 3);
  await screenshot(page, "review");
});

test("each game's review has every text, and the box hides those that need no look", async (t) => {
  for (const name of PACKS) {
    const out = generate(name, "--target", "review");
    const rows = read(out, "review/index.html").match(/(?<=<tr id=")[^"]+/g);
    assert.deepEqual(
      rows.sort(),
      read(ROOT, "content", name, "texts/en.yaml")
        .match(/^\w+(?=:)/gm)
        .sort(),
    );
  }
  const pack = quickPack("tictactoe");
  setText(pack, "tr", "GameTitle", "Üç taş");
  const page = await open(t, urlOf(generate(pack, "--target", "review"), "review"));
  await expectAccessible(page);
  await page.getByLabel("Show only what needs a look").check();
  assert.deepEqual(await page.locator("tr[id]:visible th").allInnerTexts(), ["GameTitle"]);
});

for (const target of ["site", "review"]) {
  test(`in ${BROWSER}, an open ${target} reloads after an edit, and tells of errors`, async (t) => {
    const [pack, out] = [quickPack("tictactoe"), scratch()];
    const watch = startWatch(pack, out, ["--target", target]);
    t.after(() => watch.stop());
    await watch.next();
    const page = await open(t, urlOf(out, target));
    const rules = read(pack, "rules.yaml");
    write(pack, "rules.yaml", "rules: [");
    await page.locator("#mangala-failure").waitFor();
    setText(pack, "en", "GameTitle", "Three in a row");
    setText(pack, "tr", "GameTitle", "Üç taş");
    write(pack, "rules.yaml", rules);
    await page.locator("h1", { hasText: "Three in a row" }).waitFor();
    assert.equal(await page.locator("#mangala-failure").count(), 0);
  });
}

test(`in ${BROWSER}, an open site shows an edit that makes a text stale, under a bar`, async (t) => {
  const [pack, out] = [quickPack("tictactoe"), scratch()];
  const watch = startWatch(pack, out, ["--target", "site"]);
  t.after(() => watch.stop());
  await watch.next();
  const page = await open(t, urlOf(out, "site"));
  const bar = page.getByRole("alert");
  setText(pack, "en", "GameTitle", "Three in a row");
  await page.locator("h1", { hasText: "Three in a row" }).waitFor();
  assert.match(await bar.innerText(), /^Preview only.*tr\.yaml: `GameTitle` may no longer be/s);
  await expectAccessible(page);
  await screenshot(page, "preview");
  output(["accept", pack, "--all"]);
  await bar.waitFor({ state: "detached" });
  await page.locator("h1", { hasText: "Three in a row" }).waitFor();
  assert.equal(await bar.count(), 0);
});
