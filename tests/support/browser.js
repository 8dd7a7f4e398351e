import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { generate } from "./run.js";

export const PHONE = { width: 360, height: 640 };
/** What a browser leaves of a screen 768 high. */
export const LAPTOP = { width: 1366, height: 620 };

const findProgram = (...names) =>
  execSync(names.map((name) => `command -v ${name}`).join(" || "), { encoding: "utf8" }).trim();

const BROWSERS = {
  chromium: {
    launch: () =>
      chromium.launch({
        executablePath:
          process.env.CHROMIUM ??
          findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
        args: [
          ...["--disable-gpu", "--disable-quic"],
          // These let two pages on 127.0.0.1 reach each other by WebRTC.
          ...[
            "--allow-loopback-in-peer-connection",
            "--disable-features=WebRtcHideLocalIpsWithMdns",
          ],
        ],
      }),
    options: { reducedMotion: "reduce" },
  },
  // Mozilla's own build, over WebDriver BiDi. That cannot emulate media features, so a setting does.
  // From 1.65, Playwright sends a command that Firefox ESR lacks, so package.json holds it back.
  firefox: {
    launch: () =>
      firefox.launch({
        channel: "moz-firefox",
        executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
        firefoxUserPrefs: {
          "ui.prefersReducedMotion": 1,
          "media.peerconnection.ice.loopback": true,
          "media.peerconnection.ice.obfuscate_host_addresses": false,
        },
      }),
    options: {},
  },
};
/** ci/full runs some of the tests again in Firefox. */
export const BROWSER = process.env.TEST_BROWSER ?? "chromium";
const running = {};
after(() => Promise.all(Object.values(running).map(async (browser) => (await browser).close())));

export const siteOf = (pack) =>
  pathToFileURL(path.join(generate(pack, "--target", "site"), "site/index.html")).href;

/** Serves a folder for one test, and gives its address. */
export async function serve(t, folder) {
  const types = { ".js": "text/javascript", ".css": "text/css" };
  const server = http.createServer((request, response) => {
    const file = path.join(folder, request.url.replace(/\/$/, "/index.html"));
    response.setHeader("content-type", types[path.extname(file)] ?? "text/html; charset=utf-8");
    response.end(fs.existsSync(file) ? fs.readFileSync(file) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The page sees this many milliseconds between clicks, however fast or slow the machine is. */
function paceClicks(milliseconds) {
  let now = 0;
  const stamp = (event) => {
    now += globalThis.clickGap ?? milliseconds;
    Object.defineProperty(event, "timeStamp", { value: now });
  };
  addEventListener("click", stamp, true);
}

/** Two taps on one spot, a tenth of a second apart. */
export async function doubleTap(page, locator) {
  const { x, y, width, height } = await locator.boundingBox();
  for (const gap of [1000, 100]) {
    await page.evaluate((clickGap) => Object.assign(globalThis, { clickGap }) && null, gap);
    await page.mouse.click(x + width / 2, y + height / 2);
  }
  await page.evaluate(() => delete globalThis.clickGap);
}

/**
 * Opens a site for one test, which fails on a console error or a request to anywhere else.
 * `servers` are further addresses that the page may ask. They may be down, or refuse a request.
 */
export async function open(
  t,
  url,
  {
    route = "",
    before = () => {},
    browser = BROWSER,
    root = new URL(".", url).href,
    servers = [],
    ...options
  } = {},
) {
  running[browser] ??= BROWSERS[browser].launch();
  const context = await (await running[browser]).newContext({
    locale: "en-US",
    ...BROWSERS[browser].options,
    ...options,
  });
  const page = await context.newPage();
  const problems = [];
  page.setDefaultTimeout(20_000);
  const isAboutServer = (message) =>
    servers.some((server) =>
      `${message.location().url} ${message.text()}`.includes(new URL(server).host),
    );
  page.on("console", (message) => {
    if (message.type() === "error" && !isAboutServer(message)) problems.push(message.text());
  });
  page.on("websocket", (socket) => {
    if (!servers.some((server) => socket.url().replace(/^ws/, "http").startsWith(server)))
      problems.push(socket.url());
  });
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(`a dialog opened: ${dialog.message()}`));
  page.on("request", (request) => {
    if (![root, "data:", ...servers].some((start) => request.url().startsWith(start)))
      problems.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(problems, []);
  });
  await page.addInitScript(paceClicks, 1000);
  await before(page);
  await page.goto(`${url}#/${route}`);
  // The site draws itself once its language has loaded.
  if (await page.locator('script[src="pack.js"]').count())
    await page.locator("main, #mangala-engine-failure").first().waitFor();
  return page;
}

/** Time passes only when the test says so, and the bot's choices are the same on every run. */
export async function holdTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.addInitScript(() => {
    let state = 7;
    Math.random = () => {
      state = (state * 48271) % 2147483647;
      return state / 2147483647;
    };
  });
}

export const cell = (page, index) => page.getByTestId(`cell-${index}`);
export const choice = (page, move) => page.getByTestId(`choice-${move}`);
export const playable = (page) => page.locator(".mangala-playable");
export const textsOf = (page, part) => page.locator(`.mangala-${part}`).allTextContents();
export const labelsOf = (page, part) =>
  page.locator(`.mangala-${part}`).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
export const control = (page, name) =>
  page.getByRole("link", { name }).or(page.getByRole("button", { name })).first();
export const counts = async (page) =>
  (await page.locator(".mangala-board .mangala-art-count").allTextContents()).map(Number);
export const shows = (page, text) => page.locator("main").getByText(text).first().waitFor();
export const marked = (page, mark) =>
  page
    .locator(`.mangala-board .mangala-mark-${mark}`)
    .evaluateAll((all) => all.map((each) => each.dataset.testid.slice(5)));

/** A move that is a cell's index, or a space and a tile. */
export async function play(page, move) {
  await cell(page, typeof move === "number" ? move : move.slice(0, -1)).click();
  if (typeof move === "string") await choice(page, move).click();
}

export const click = (locator) => locator.click();

/** Reaches the element with Tab, or among cells with the arrow keys, and presses Enter. */
export async function pressByKeys(locator) {
  for (let presses = 0; presses < 100; presses++) {
    const key = await locator.evaluate((wanted) => {
      const here = document.activeElement;
      if (here === wanted) return "Enter";
      if (![here, wanted].every((each) => each.matches(".mangala-cell"))) return "Tab";
      const [from, to] = [here, wanted].map((each) => each.getBoundingClientRect());
      if (Math.abs(to.y - from.y) > 5) return to.y > from.y ? "ArrowDown" : "ArrowUp";
      return to.x > from.x ? "ArrowRight" : "ArrowLeft";
    });
    await locator.page().keyboard.press(key);
    if (key === "Enter") return;
  }
  assert.fail(`the keyboard does not reach ${locator}`);
}

export const draftButton = (page, id) => page.getByTestId(`button-${id}`);

/** Passes the rule's own step, where a lesson has one. */
export async function startLesson(page, press = click) {
  await page.getByTestId("solution").or(page.getByTestId("uncover")).waitFor();
  if (await page.getByTestId("uncover").count()) await press(page.getByTestId("uncover"));
}

/** Follows a link of the header, which on a phone may be folded away. */
export async function followHeader(page, name) {
  if (await page.locator(".mangala-menu").isVisible()) await page.locator(".mangala-menu").click();
  await page.locator("header").getByRole("link", { name }).click();
}

/** The taps that make a move of the crossword game: a tile and then its square, one by one. */
export function tapsToDraft(api, { board, player }, move) {
  const { type, played } = api.getMoveOutcome(board, move);
  const rack = [...api.getView(board, player).racks[player - 1]];
  const take = (tile) => {
    const slot = rack.indexOf(tile);
    rack[slot] = "";
    return { cell: 225 + slot };
  };
  if (type === "swap")
    return [{ button: "swap" }, ...[...move.slice(5)].map(take), { button: "confirm" }];
  const laying = played.flatMap(({ tile: { letter, score }, position: cell }) =>
    score > 0 ? [take(letter), { cell }] : [take("?"), { cell }, { button: letter.toUpperCase() }],
  );
  return [...laying, { button: type }];
}

/** Any move of any game, by the taps that its generated client asks for. */
export async function playByTaps(page, api, { board, player }, move, press = click) {
  if (api.viewDraft({ board, player })) {
    for (const tap of tapsToDraft(api, { board, player }, move))
      await (tap.button ? draftButton(page, tap.button) : cell(page, tap.cell)).click();
    return;
  }
  const taps = api.getTaps(board, api.getLegalMoves(board, player), player);
  const { cells, target, follow } = taps.find((tap) => tap.move === move);
  const [tapped, plain] = [[], [cells[0], target]];
  let selection = {};
  while (selection.move === undefined) {
    const id = follow ? follow(tapped).next[0] : plain[tapped.length];
    if (id === undefined) return press(choice(page, move));
    tapped.push(id);
    await press(cell(page, id));
    selection = api.selectCell(taps, selection, id);
  }
}

/** Each of these is whole on the screen and inside the notes, with nothing scrolled. */
export async function expectOnScreen(page, selector) {
  const cut = await page.locator(selector).evaluateAll((elements) => {
    const isCut = (element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const notes = element.parentElement
        .closest(".mangala-log, .mangala-notes")
        ?.getBoundingClientRect();
      return top < 0 || bottom + scrollY > Math.min(innerHeight, notes?.bottom ?? Infinity) + 1;
    };
    return elements.length === 0
      ? ["nothing"]
      : elements.filter(isCut).map((each) => each.outerHTML);
  });
  assert.deepEqual(cut, [], `${page.url()} at ${JSON.stringify(page.viewportSize())}`);
}

/** A cell is large enough for a finger, or can be enlarged, or its move has a button. */
export async function expectTappable(page) {
  const isTappable = await page.evaluate(
    () =>
      document.querySelector(".mangala-zoom, .mangala-rolls") !== null ||
      Array.from(document.querySelectorAll(".mangala-playable")).every(
        (each) => each.offsetWidth >= 23,
      ),
  );
  assert.ok(isTappable, page.url());
}

/**
 * Gives a function that lists what `read` has found on the board since, without repeats.
 * `read` runs in the page at each change, since a slow machine would look too late.
 */
export async function watchBoard(page, read) {
  const seen = await page.locator(".mangala-board").evaluateHandle(
    (board, readInPage) => {
      const found = new Set();
      new MutationObserver(() => found.add(readInPage(board))).observe(board, {
        childList: true,
        characterData: true,
        subtree: true,
      });
      return found;
    },
    await page.evaluateHandle(`(${read})`),
  );
  return () => seen.evaluate((found) => [...found]);
}

export const countFlying = (board) => board.querySelectorAll(".mangala-art-flying").length;

/** With SCREENSHOTS set to a folder, saves one there. */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`) });
}

/** No finding of axe's, however minor. Also checks that the page does not scroll sideways. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.evaluate(`${axe.source};0`);
  const violations = await page.evaluate(async () => {
    const found = await globalThis.axe.run({ preload: false, resultTypes: ["violations"] });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
  assert.deepEqual(violations, [], page.url());
  assert.ok(
    await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
    page.url(),
  );
}
