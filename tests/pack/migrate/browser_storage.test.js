// Each file of tests/data/release-2/browser/ has what the second release's site `stored` in a
// browser after some play, and what that site had `shown` when it was opened again.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { ROOT, readJson } from "../../support/run.js";
import { openStored, shownGame, siteFolderOf } from "../../support/stored_games.js";

const FOLDER = path.join(ROOT, "tests/data/release-2/browser");

const linksIn = (page, selector) =>
  page.locator(selector).evaluateAll((links) => links.map(({ hash }) => hash));

for (const file of fs.readdirSync(FOLDER)) {
  const pack = path.basename(file, ".json");
  const { stored, shown } = readJson(FOLDER, file);

  test(`${pack}: the second release's progress, settings and games open whole`, async (t) => {
    const page = await openStored(t, siteFolderOf(pack), { pack, text: stored, route: "learn" });
    const done = await linksIn(page, "main a.mangala-done");
    await page.locator(".mangala-review-button").click();
    await page.locator(".mangala-review").waitFor();
    const root = page.locator("html");
    assert.deepEqual(
      [await root.getAttribute("lang"), await root.getAttribute("data-theme")],
      ["tr", "dark"],
    );
    assert.deepEqual([done, await linksIn(page, ".mangala-review a")], [shown.done, shown.review]);

    await page.locator("header select").selectOption("en");
    for (const [mode, game] of Object.entries(shown.games)) {
      await page.goto(new URL(`#/${mode}`, page.url()).href);
      assert.deepEqual(await shownGame(page), game, mode);
      // Now it is read from what today's site has stored.
      await page.reload();
      assert.deepEqual(await shownGame(page), game, `${mode}, reloaded`);
      if (mode === "practice")
        assert.equal(await page.getByRole("switch", { name: "Hints" }).isChecked(), false);
      await page.locator(".mangala-brand").click();
      await page.locator(".mangala-hero").waitFor();
    }
  });
}
