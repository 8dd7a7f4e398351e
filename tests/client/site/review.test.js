// The review page, and pages under `generate --watch`.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import YAML from "yaml";
import { BROWSER, expectAccessible, open, screenshot } from "../../support/browser.js";
import { changeRemainder, quickPack } from "../../support/editing.js";
import { starterPack } from "../../support/external.js";
import { copyOfRelease } from "../../support/releases.js";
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
import { exported, imported, packWithDraft, withTarget } from "../../support/xliff.js";

const urlOf = (out, target) => pathToFileURL(path.join(out, target, "index.html")).href;

/** The page of a pack that may have errors. */
function reviewOf(pack) {
  const out = scratch();
  mangala(["generate", pack, "--out", out, "--target", "review"]);
  return urlOf(out, "review");
}

const shownKeys = async (page) => (await page.locator("tr[id]:visible th").allInnerTexts()).sort();
const shownColumns = async (page) =>
  (await page.locator(".heads:visible").first().locator("th:visible").allInnerTexts()).slice(1);
const sourcesOf = (page, key, language) =>
  page.locator(`#${key} [data-column=${language}] dd`).allTextContents();
const LACKS_WORDS = /texts\.lock does not have the source text/;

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
    /^stale.*remainder was emptySide, now owner/s,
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

test("one language shows the texts, the counts and the work of that language's XLIFF", async (t) => {
  const pack = packWithDraft("de", "tictactoe");
  write(pack, "texts/de.yaml", "GameTitle: Drei gewinnt\nRuleWinningTitle: Gewinnen\n");
  output(["accept", pack]);
  setText(pack, "en", "GameTitle", "Three in a row");
  setText(pack, "en", "HintWin", "Takes the game");
  output(["accept", pack]);
  const page = await open(t, reviewOf(pack));
  const box = page.getByLabel("Show only what needs a look");
  for (const language of ["tr", "de"]) {
    const units = [
      ...exported(pack, language).matchAll(/<trans-unit id="(.*?)".*?<target state="(.*?)"/gs),
    ];
    const work = units.filter(([, , state]) => state !== "translated");
    const keysOf = (some) => some.map(([, key]) => key).sort();
    await page.getByLabel("Language").selectOption(language);
    await box.uncheck();
    assert.deepEqual(await shownKeys(page), keysOf(units));
    assert.deepEqual(await shownColumns(page), ["en", language]);
    assert.equal(await page.locator("td:visible").count(), 2 * units.length);
    assert.match(
      await page.locator("li:visible").innerText(),
      new RegExp(`^${language} .* ${work.length} left to do of ${units.length} texts`),
    );
    await box.check();
    assert.deepEqual(await shownKeys(page), keysOf(work));
    assert.equal(await page.locator("section:visible:not(:has(tr[id]:visible))").count(), 0);
  }
  await expectAccessible(page);
  await page.getByLabel("Language").selectOption("en");
  assert.deepEqual(await shownKeys(page), []);
  assert.match(await page.locator("li:visible").innerText(), /nothing left to do/);
});

test(`in ${BROWSER}, the choices outlast an edit under --watch, and travel as a link`, async (t) => {
  const [pack, out] = [packWithDraft("de", "tictactoe"), scratch()];
  const watch = startWatch(pack, out, ["--target", "review"]);
  t.after(() => watch.stop());
  await watch.next();
  const page = await open(t, urlOf(out, "review"));
  await page.getByLabel("Language").selectOption("tr");
  await page.getByLabel("Show only what needs a look").check();
  setText(pack, "en", "GameTitle", "Three in a row");
  await page.locator("h1", { hasText: "Three in a row" }).waitFor();
  await page.waitForLoadState();
  const link = page.url().replace(/#.*/, "");
  assert.equal(link, `${urlOf(out, "review")}?lang=tr&todo=1`);
  for (const each of [page, await open(t, link)]) {
    assert.equal(await each.getByLabel("Language").inputValue(), "tr");
    assert.deepEqual(await shownKeys(each), ["GameTitle"]);
    assert.deepEqual(await shownColumns(each), ["en", "tr"]);
  }
  const astray = await open(t, `${urlOf(out, "review")}?lang=${encodeURIComponent('"]{}<b>')}`);
  assert.ok(await astray.getByText("a language that the pack does not have").isVisible());
  assert.deepEqual(await shownColumns(astray), ["en", "tr", "de"]);
});

test("each stale translation shows the source that it was made from, as text", async (t) => {
  const pack = packWithDraft("de", "tictactoe");
  const versions = [
    "Mark a free square now",
    `Mark any ${HOSTILE.replace("\u2028", "")}`,
    "Mark one square",
  ];
  const key = "menu";
  setText(pack, "en", key, versions[0]);
  setText(pack, "tr", key, "Boş bir kareyi işaretle");
  output(["accept", pack, "--all"]);
  setText(pack, "en", key, versions[1]);
  write(pack, "texts/de.yaml", `${key}: Markiere ein Feld\n`);
  output(["accept", pack]);
  setText(pack, "en", key, versions[2]);
  output(["accept", pack]);
  const url = reviewOf(pack);
  assert.equal(
    fs.readFileSync(new URL(url), "utf8"),
    fs.readFileSync(new URL(reviewOf(pack)), "utf8"),
  );

  const page = await open(t, `${url}?todo=1`);
  assert.deepEqual(await sourcesOf(page, key, "tr"), [versions[0], versions[2]]);
  assert.deepEqual(await sourcesOf(page, key, "de"), [versions[1], versions[2]]);
  const marked = (tag) => page.locator(`#${key} [data-column=tr] ${tag}`).allTextContents();
  assert.deepEqual([await marked("del"), await marked("ins")], [["a free", "now"], ["one"]]);

  await page.getByLabel("Language").selectOption("tr");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  for (const cell of await page.locator("td:visible, dd:visible").all()) {
    const { x, width } = await cell.boundingBox();
    assert.ok(x + width <= 360);
  }

  output(["accept", pack, key, "--lang", "tr"]);
  setText(pack, "en", key, versions[0]);
  assert.deepEqual(await sourcesOf(await open(t, reviewOf(pack)), key, "tr"), [
    versions[2],
    versions[0],
  ]);
});

test("an imported translation shows the source that was in its file", async (t) => {
  const pack = packWithDraft("de", "tictactoe");
  const before = YAML.parse(read(pack, "texts/en.yaml"));
  let xliff = withTarget(exported(pack, "de"), "GameTitle", "Drei gewinnt");
  xliff = withTarget(xliff, "HintWin", "Gewinnt", "needs-review-translation");
  xliff = withTarget(xliff, "HintBlock", "Blockiert", "needs-review-translation");
  for (const key of ["GameTitle", "HintWin"]) setText(pack, "en", key, `New ${key}`);
  assert.equal(imported(pack, xliff).status, 0);
  const page = await open(t, reviewOf(pack));
  for (const key of ["GameTitle", "HintWin"])
    assert.deepEqual(await sourcesOf(page, key, "de"), [before[key], `New ${key}`]);
  assert.match(
    await page.locator("#HintBlock [data-column=de]").innerText(),
    /^stale.*unfinished$/s,
  );
});

for (const release of [1, 2]) {
  test(`a lock of release ${release} lacks the old words, and gains those that it still can`, async (t) => {
    const pack = copyOfRelease(release, "tictactoe");
    const before = YAML.parse(read(pack, "texts/en.yaml"));
    setText(pack, "en", "GameTitle", "Three in a row");
    const cell = (page) => page.locator("#GameTitle [data-column=tr]").innerText();
    assert.match(await cell(await open(t, reviewOf(pack))), LACKS_WORDS);

    output(["upgrade", pack]);
    setText(pack, "en", "HintWin", "Takes the game");
    const page = await open(t, reviewOf(pack));
    assert.match(await cell(page), LACKS_WORDS);
    assert.deepEqual(await sourcesOf(page, "HintWin", "tr"), [before.HintWin, "Takes the game"]);
    assert.equal(await page.locator("td.stale").count(), 2);
  });
}

test("a lock without source texts is not behind, and `accept` adds them", () => {
  const pack = quickPack("tictactoe");
  output(["accept", pack]);
  const whole = read(pack, "texts.lock");
  edit(pack, "texts.lock", /,"sourceText":".*"(?=}$)/gm, "");
  output(["check", pack, "--strict"]);
  output(["accept", pack]);
  assert.equal(read(pack, "texts.lock"), whole);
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
