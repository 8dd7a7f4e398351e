import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { generate } from "./run.js";

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ??
    execSync("command -v chromium || command -v chromium-browser || command -v google-chrome", {
      encoding: "utf8",
    }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

export const siteOf = (pack) =>
  pathToFileURL(path.join(generate(pack, "--target", "site"), "site/index.html")).href;

/** Opens a site for one test, which fails on a console error or a request to anywhere else. */
export async function open(t, url, { route = "", before = () => {}, ...options } = {}) {
  const context = await browser.newContext({
    locale: "en-US",
    reducedMotion: "reduce",
    ...options,
  });
  const page = await context.newPage();
  const problems = [];
  page.setDefaultTimeout(20_000);
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(`a dialog opened: ${dialog.message()}`));
  page.on(
    "request",
    (request) => request.url().startsWith(new URL(".", url).href) || problems.push(request.url()),
  );
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await before(page);
  await page.goto(`${url}#/${route}`);
  return page;
}

export const cell = (page, index) => page.locator(`.live [data-cell="${index}"]`);
export const playable = (page) => page.locator('.live [aria-disabled="false"]');
export const control = (page, name) =>
  page.getByRole("link", { name }).or(page.getByRole("button", { name })).first();
export const counts = async (page) =>
  (await page.locator(".live .count").allTextContents()).map(Number);
export const shows = (page, text) => page.locator("main").getByText(text).first().waitFor();

/** Also checks that the page does not scroll sideways. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    globalThis.axe.run({ preload: false, resultTypes: ["violations"] }),
  );
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    page.url(),
  );
}
