// Every shipped course, from the banner to its end. The moves and verdicts are the C++ engine's.
import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  BROWSER,
  control,
  expectAccessible,
  expectInView,
  expectOnScreen,
  LAPTOP,
  open,
  PHONE,
  playByTaps,
  screenshot,
  shows,
} from "../../support/browser.js";
import { bundleClient } from "../../support/client.js";
import { generate, LONG, PACKS, RUNS_LONG_TESTS, readJson } from "../../support/run.js";

/** Axe and resizing take most of the time. `ci/full long` does both at every step. */
const IS_THOROUGH = RUNS_LONG_TESTS && BROWSER === "chromium";

async function expectVerdict(page, name, attempt, status) {
  await page.locator(`.feedback.${status} strong`).waitFor();
  assert.equal(await page.locator(".feedback strong").textContent(), attempt.verdict.en);
  await shows(page, attempt.explanation.en);
  for (const viewport of IS_THOROUGH ? [LAPTOP, PHONE] : [PHONE]) {
    if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
    await expectOnScreen(page, ".task, .felt, .feedback, .feedback strong, .side .actions > *");
    await screenshot(page, `${name}-${status}-${viewport.width}`);
  }
}

async function take(page, api, name, lesson, withAxe) {
  await page.waitForURL(new RegExp(`#/learn/${lesson.id}$`));
  await page.locator(".notes.asking").waitFor();
  // A board of squares that are tapped one by one takes the whole width, and the page scrolls.
  if (api.viewDraft(lesson)) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await expectInView(page, ".task, .felt, .tray");
  } else await expectOnScreen(page, ".task, .felt, .side .actions > *");
  await screenshot(page, `${name}-asking`);
  // Of many moves, the last take the fewest taps.
  const wrong = lesson.moves[lesson.movesComplete === false ? "findLast" : "find"](
    ({ passes }) => !passes,
  );
  if (wrong) {
    await playByTaps(page, api, lesson, wrong.move);
    await expectVerdict(page, name, wrong, "failed");
    if (withAxe) await expectAccessible(page);
    await control(page, "Try again").click();
  }
  for (let turn = lesson; turn; ) {
    const right = turn.moves.findLast(({ passes }) => passes);
    await playByTaps(page, api, { ...lesson, ...turn }, right.move);
    await expectVerdict(page, name, right, right.next ? "asking" : "passed");
    turn = right.next;
  }
  if (!wrong && withAxe) await expectAccessible(page);
}

for (const pack of PACKS) {
  const out = generate(pack, "--target", "json,ts,site");
  const site = pathToFileURL(path.join(out, "site/index.html")).href;
  const [api, { rules }] = [bundleClient(out), readJson(out, "tutorial.json")];
  const course = rules.flatMap(({ lesson = [], practice }) => [lesson, practice].flat());
  const options = ["crossword", "duel", "ludo", "trax"].includes(pack) ? LONG : {};
  test(
    `${pack} in ${BROWSER}: first wrong and then right, to the end of the course`,
    options,
    async (t) => {
      const page = await open(t, site, { viewport: PHONE });
      await control(page, "Start tutorial").click();
      for (const lesson of course) {
        const withAxe = IS_THOROUGH || lesson === course[1];
        await take(page, api, `${BROWSER}-${pack}-${lesson.id}`, lesson, withAxe);
        if (lesson !== course.at(-1)) await control(page, "Next lesson").click();
      }
      await shows(page, "You have finished the course!");
      await expectOnScreen(page, ".finished");
      await expectAccessible(page);
      await control(page, "Learn").click();
      await page.reload();
      await shows(page, `${course.length} of ${course.length} done`);
      const missed = course.filter(({ moves }) => moves.some(({ passes }) => !passes));
      assert.equal(await page.locator(".review .item").count(), missed.length);
      await expectAccessible(page);
      await page.locator(".brand").click();
      await page.locator(".hero").waitFor();
      await shows(page, "You have finished the course!");
      assert.equal(await page.locator(".banner").count(), 0);
    },
  );
}
