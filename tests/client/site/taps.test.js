import assert from "node:assert/strict";
import { test } from "node:test";
import {
  cell,
  control,
  counts,
  doubleTap,
  marked,
  open,
  PHONE,
  play,
  shows,
  siteOf,
} from "../../support/browser.js";

const [mangala, trax] = ["mangala", "trax"].map(siteOf);
const boxOf = (page) => page.locator(".mangala-frame").boundingBox();

test("a double tap on Try again only tries again, and the board never moves", async (t) => {
  const page = await open(t, mangala, { route: "learn/extraTurn", viewport: PHONE });
  const [before, box] = [await counts(page), await boxOf(page)];
  await cell(page, 0).click();
  assert.deepEqual(await boxOf(page), box);
  await doubleTap(page, control(page, "Try again"));
  assert.deepEqual([await counts(page), await boxOf(page)], [before, box]);
  assert.equal(await page.locator(".mangala-feedback").count(), 0);
});

test("a double tap on a low Trax space lays no tile, and scrolls nothing", async (t) => {
  const page = await open(t, trax, { route: "learn/caves", viewport: PHONE });
  const box = await boxOf(page);
  await doubleTap(page, cell(page, "A5"));
  await shows(page, "Choose a tile for A5");
  assert.deepEqual(
    [await page.locator(".mangala-board .mangala-art-piece").count(), await boxOf(page)],
    [10, box],
  );
});

test("with reduced motion, a double click on a pit that earns an extra turn plays once", async (t) => {
  const page = await open(t, mangala, { route: "two-players" });
  await doubleTap(page, cell(page, 3));
  assert.deepEqual(await counts(page), [4, 4, 4, 1, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]);
  await cell(page, 3).click();
  assert.equal(await page.locator(".mangala-move").count(), 2);
});

test("a key that is held down plays once", async (t) => {
  const page = await open(t, mangala, { route: "two-players" });
  await cell(page, 3).focus();
  for (let i = 0; i < 3; i++) await page.keyboard.down("Enter");
  assert.equal(await page.locator(".mangala-move").count(), 1);
});

test("a resting pointer does not hide the reply, until it moves to another pit", async (t) => {
  // A bot left to chance may capture the pit that is pointed at below.
  const page = await open(t, `${mangala}?seed=1`, { route: "practice" });
  await play(page, 0);
  await shows(page, "The bot sowed");
  await shows(page, "Your turn");
  const { x, y, width } = await cell(page, 0).boundingBox();
  await page.mouse.move(x + width / 2 + 2, y + width / 2);
  assert.ok(Number((await marked(page, "played"))[0]) > 6);
  await cell(page, 1).hover();
  await cell(page, 2).hover();
  assert.deepEqual(await marked(page, "played"), ["2"]);
});
