// The site in a WebView, against a stand-in for each platform's bridge.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, control, open, PHONE, shows, siteOf } from "../../support/browser.js";

const site = siteOf("mangala");

/** Each stand-in is installed before the page's scripts, and takes only a string, as its `this`. */
const BRIDGES = {
  iOS: "globalThis.webkit = { messageHandlers: { mangala: bridge('postMessage') } }",
  // Flutter on iOS has WebKit's handlers too, under the channel's name.
  Flutter:
    "globalThis.webkit = { messageHandlers: {} }; globalThis.mangalaHost = bridge('postMessage')",
  Android: "globalThis.mangalaHost = bridge('postMessage')",
  Unity: "globalThis.Unity = bridge('call')",
};

/** The host answers `ready` with `settings()`, and keeps the last progress in `host.saved`. */
async function openHosted(t, platform, settings, { stored, ...options } = {}) {
  const host = { saved: null, events: [] };
  async function before(page) {
    await page.exposeFunction("receive", async (text) => {
      const message = JSON.parse(
        platform === "Unity" ? decodeURIComponent(text.replaceAll("+", " ")) : text,
      );
      if (message.type === "progress") host.saved = message.progress;
      else if (message.type !== "ready") host.events.push(message);
      else if (settings)
        await page.evaluate(`mangala.configure(${JSON.stringify(settings(host))})`);
    });
    await page.addInitScript(`const bridge = (name) => { const self = { [name](text) {
      if (this !== self || typeof text !== "string") throw new TypeError("The bridge was misused");
      globalThis.lastCall = receive(text);
    } }; return self; }; ${BRIDGES[platform]}`);
    if (stored)
      await page.addInitScript((text) => localStorage.setItem("mangala:mangala", text), stored);
  }
  const page = await open(t, site, { viewport: PHONE, before, ...options });
  const settled = () => page.evaluate(() => lastCall);
  await settled();
  return { page, host, settled };
}

for (const platform of Object.keys(BRIDGES)) {
  test(`${platform}: the host sets language and theme, hears events, and keeps the progress`, async (t) => {
    const { page, host, settled } = await openHosted(t, platform, ({ saved }) => ({
      language: "tr-TR",
      theme: "dark",
      progress: saved,
    }));
    await control(page, "Derslere başla").click();
    await cell(page, 0).click();
    await shows(page, "Aferin!");
    await settled();
    assert.deepEqual(
      host.events.map(({ type }) => type),
      ["start", "move", "pass"],
    );
    assert.deepEqual(JSON.parse(host.saved).completed, ["board"]);
    await page.goto(`${site}#/learn`);
    await page.reload();
    await shows(page, "Tamamlanan: 1 / 22");
    assert.deepEqual(
      await page.evaluate(() => [
        document.documentElement.dataset.theme,
        localStorage.length,
        document.querySelector("header select, [role=switch]"),
      ]),
      ["dark", 0, null],
    );
  });
}

const ONE_DONE = '{"completed":["board"],"format":1}';

test("with no progress of its own, the host takes over the WebView's", async (t) => {
  const { page, host, settled } = await openHosted(t, "Android", () => ({ progress: null }), {
    stored: ONE_DONE,
  });
  await shows(page, "1 of 22 done");
  await settled();
  assert.equal(host.saved, ONE_DONE);
});

test("a host that passes no progress is sent none", async (t) => {
  const { page, host, settled } = await openHosted(t, "iOS", undefined, { route: "learn/board" });
  await cell(page, 0).click();
  await settled();
  assert.deepEqual(
    [host.saved, host.events.length, await page.evaluate(() => localStorage.length)],
    [null, 3, 1],
  );
});

test("another learner gets nothing of the last one's game", async (t) => {
  const { page, host, settled } = await openHosted(t, "Unity", () => ({ progress: "" }), {
    route: "two-players",
    stored: ONE_DONE,
  });
  await cell(page, 0).click();
  await settled();
  assert.doesNotMatch(host.saved, /completed/);
  host.saved = "the next learner's";
  await page.evaluate(() => mangala.configure({ progress: "" }));
  await shows(page, "Player 1 to move");
  await settled();
  assert.equal(host.saved, "the next learner's");
  await assert.rejects(
    page.evaluate(() => mangala.configure({ progress: {} })),
    /takes an object with .*, and not \{"progress":\{\}\}/,
  );
});

test("the address sets language and theme before any message", async (t) => {
  const page = await open(t, `${site}?language=tr&theme=dark`);
  await shows(page, "Derslere başla");
  assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
});

test("passing the same progress again leaves the lesson as it is", async (t) => {
  const { page, host, settled } = await openHosted(t, "iOS", () => ({ progress: ONE_DONE }), {
    route: "learn/extraTurn",
  });
  await control(page, "Hint").click();
  await settled();
  await page.evaluate((progress) => mangala.configure({ theme: "dark", progress }), host.saved);
  await page.locator("[data-theme=dark] .mangala-hint").waitFor();
  await settled();
  assert.deepEqual(
    host.events.map(({ type }) => type),
    ["start", "hint"],
  );
});

test("Unity's decoding of a message leaves a plus and a percent sign whole", async (t) => {
  const stored = '{"settings":{"move":"Qh5+ %41"}}';
  const { host, settled } = await openHosted(t, "Unity", () => ({ progress: null }), { stored });
  await settled();
  assert.equal(host.saved, stored);
});
