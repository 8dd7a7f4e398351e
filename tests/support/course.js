// Takes a whole course on the site. The moves and verdicts are the C++ engine's, from tutorial.json.
import assert from "node:assert/strict";
import {
  BROWSER,
  click,
  control,
  expectAccessible,
  expectOnScreen,
  expectTappable,
  followHeader,
  LAPTOP,
  PHONE,
  playByTaps,
  screenshot,
  shows,
  startLesson,
} from "./browser.js";
import { bundleClient } from "./client.js";
import { RUNS_LONG_TESTS, readJson } from "./run.js";

/** Axe and resizing take most of the time. `ci/full long` does both at every step. */
const IS_THOROUGH = RUNS_LONG_TESTS && BROWSER === "chromium";

async function expectVerdict(page, name, attempt, status) {
  await page.locator(`.mangala-feedback.mangala-${status} .mangala-verdict`).waitFor();
  assert.equal(await page.locator(".mangala-verdict").textContent(), attempt.verdict.en);
  await shows(page, attempt.explanation.en);
  for (const viewport of IS_THOROUGH ? [LAPTOP, PHONE] : [PHONE]) {
    if (page.viewportSize().width !== viewport.width) await page.setViewportSize(viewport);
    await expectOnScreen(
      page,
      ".mangala-task, .mangala-frame, .mangala-feedback, .mangala-verdict, .mangala-actions .mangala-button",
    );
    await screenshot(page, `${name}-${status}-${viewport.width}`);
  }
}

async function take(page, api, name, lesson, withAxe, press) {
  await page.waitForURL(new RegExp(`#/learn/${lesson.id}$`));
  await page.locator(".mangala-lesson-asking").waitFor();
  await expectOnScreen(page, ".mangala-rule-text, .mangala-task, .mangala-frame");
  if (lesson.textKeys.length > 0) await page.locator(".mangala-rule-text").waitFor();
  await screenshot(page, `${name}-rule`);
  await startLesson(page, press);
  await expectOnScreen(
    page,
    ".mangala-task, .mangala-frame, .mangala-tray, .mangala-button:visible",
  );
  await expectTappable(page);
  await screenshot(page, `${name}-asking`);
  // Of many moves, the last take the fewest taps.
  const wrong = lesson.moves[lesson.movesComplete === false ? "findLast" : "find"](
    ({ passes }) => !passes,
  );
  if (wrong) {
    await playByTaps(page, api, lesson, wrong.move, press);
    await expectVerdict(page, name, wrong, "failed");
    if (withAxe) await expectAccessible(page);
    await press(control(page, "Try again"));
  }
  for (let turn = lesson; turn; ) {
    const right = turn.moves.findLast(({ passes }) => passes);
    await playByTaps(page, api, { ...lesson, ...turn }, right.move, press);
    await expectVerdict(page, name, right, right.next ? "asking" : "passed");
    turn = right.next;
  }
  if (!wrong && withAxe) await expectAccessible(page);
}

/** From the home page, each lesson is first failed and then passed. `out` has the JSON and the client. */
export async function takeCourse(page, out, press = click) {
  const [api, { id: pack, rules }] = [bundleClient(out), readJson(out, "tutorial.json")];
  const textOf = api.createTranslator("en");
  const steps = rules.flatMap(({ id, lesson = { id }, practice }) => [lesson, ...practice]);
  const course = steps.filter(({ moves }) => moves);

  await press(control(page, "Start tutorial"));
  for (const step of steps) {
    const withAxe = IS_THOROUGH || step === course[1];
    if (step.moves) await take(page, api, `${BROWSER}-${pack}-${step.id}`, step, withAxe, press);
    else await shows(page, textOf(rules.find(({ id }) => id === step.id).textKeys[0]));
    if (step === course.at(-1)) {
      await shows(page, "You have finished the course!");
      await expectOnScreen(page, ".mangala-finished");
    }
    if (step !== steps.at(-1)) await press(control(page, "Next lesson"));
  }
  await control(page, "Practice game").waitFor();
  await expectAccessible(page);
  await followHeader(page, "Learn");
  await page.reload();
  await shows(page, `${course.length} of ${course.length} done`);
  const missed = course.filter(({ moves }) => moves.some(({ passes }) => !passes));
  await shows(page, `To review: ${missed.length}`);
  await expectAccessible(page);
  await page.locator(".mangala-brand").click();
  await page.locator(".mangala-hero").waitFor();
  await shows(page, "You have finished the course!");
  assert.equal(await page.locator(".mangala-banner").count(), 0);
}
