import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  cell,
  control,
  expectAccessible,
  open,
  PHONE,
  shows,
  siteOf,
} from "../../support/browser.js";
import {
  copyOfPack,
  edit,
  filesIn,
  generate,
  HOSTILE,
  output,
  PACKS,
  read,
  setText,
  write,
} from "../../support/run.js";

const site = siteOf("mangala");
const ROUTES = ["", "rules", "learn", "learn/sowing", "practice", "two-players"];

for (const [name, options] of Object.entries({
  "light, desktop": {},
  "dark, phone, Turkish": { colorScheme: "dark", viewport: PHONE, locale: "tr" },
})) {
  test(`every page is accessible, fits, and offers the rules: ${name}`, async (t) => {
    const page = await open(t, site, options);
    for (const route of ROUTES) {
      await page.goto(`${site}#/${route}`);
      await page.reload();
      if (options.viewport && route.includes("/")) await control(page, "Menü").click();
      await control(page, /How to play|Nasıl oynanır/).waitFor();
      await expectAccessible(page);
    }
    assert.equal(
      await page.locator("html").getAttribute("data-theme"),
      options.colorScheme ?? "light",
    );
  });
}

test("the rules come in order with their boards, and Try it opens the lesson", async (t) => {
  const page = await open(t, site, { route: "rules" });
  assert.equal(await page.locator(".mangala-rule").count(), 7);
  assert.equal(await page.locator(".mangala-rule").nth(1).getByRole("img").count(), 6);
  await control(page, /Try it\s*: Extra turn/).click();
  await shows(page, "Earn an extra turn");
});

test("a visit to the Mangala site downloads one language, and at most 60 kB gzipped", async (t) => {
  const files = [];
  const before = (page) =>
    page.on("request", (request) => files.push(new URL(request.url()).pathname));
  const page = await open(t, site, { before, locale: "tr" });
  for (const route of [...ROUTES, "puzzles"]) await page.goto(`${site}#/${route}`);
  await shows(page, "Bulmacalar");
  assert.deepEqual(
    files.filter((file) => file.includes("/texts/")).map((file) => path.basename(file)),
    ["tr.js"],
  );
  const bytes = files.reduce((sum, file) => sum + gzipSync(read(file), { level: 9 }).length, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes <= 60_000, `${bytes} bytes`);
});

test("each site is under 300 kB, and works from a sub-path", async (t) => {
  const sites = Object.fromEntries(
    PACKS.map((name) => [name, filesIn(generate(name, "--target", "site"))]),
  );
  const server = http.createServer((request, response) => {
    const [, name, file] = /^\/deep\/(\w+)\/(.*)/.exec(request.url);
    response.setHeader(
      "content-type",
      { js: "text/javascript", css: "text/css" }[file.split(".")[1]] ?? "text/html",
    );
    response.end(sites[name][`site/${file || "index.html"}`]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  for (const name of PACKS) {
    // One of them carries a word list.
    const most = name === "crossword" ? 600_000 : 300_000;
    assert.ok(Buffer.byteLength(Object.values(sites[name]).join("")) < most);
    await shows(
      await open(t, `http://127.0.0.1:${server.address().port}/deep/${name}/`, {
        route: "learn/nonsense",
      }),
      "0 of",
    );
  }
});

for (const [name, [script, isSaved]] of Object.entries({
  blocked: [
    () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("{") }),
    false,
  ],
  damaged: [
    () =>
      localStorage.setItem(
        "mangala:mangala",
        '{"completed":3,"settings":{"language":[],"theme":0}}',
      ),
    true,
  ],
  newer: [() => localStorage.setItem("mangala:mangala", '{"format":99}'), false],
})) {
  test(`${name} storage breaks nothing, and a failure to save is said`, async (t) => {
    const page = await open(t, site, {
      route: "learn/board",
      before: (opening) => opening.addInitScript(script),
    });
    await cell(page, 0).click();
    await shows(page, "Well done!");
    assert.equal(await page.getByText("cannot be saved").isVisible(), !isSaved);
  });
}

test("a right-to-left language turns the page, but not the board", async (t) => {
  const pack = copyOfPack();
  edit(pack, "game.yaml", "tr]", "tr, he]");
  write(pack, "texts/he.yaml", read(pack, "texts/tr.yaml"));
  const page = await open(t, siteOf(pack), { route: "learn/board", locale: "he" });
  const xOf = async (locator) => (await locator.boundingBox()).x;
  assert.ok(
    (await xOf(page.locator(".mangala-brand"))) > (await xOf(page.locator(".mangala-theme"))),
  );
  assert.ok((await xOf(cell(page, 0))) < (await xOf(cell(page, 5))));
});

test("markup in a text is shown as text, in the site and in the pictures", async (t) => {
  const pack = copyOfPack();
  for (const key of ["GameTitle", "Tagline", "RuleBoardTitle", "RuleBoardText1", "HintExtraTurn"]) {
    for (const language of ["en", "tr"]) setText(pack, language, key, HOSTILE);
  }
  output(["accept", pack]);
  const url = siteOf(pack);
  const page = await open(t, url);
  for (const [route, selector] of [
    ["", "h1"],
    ["learn/board", "h1"],
    ["practice", ".mangala-hint-key .mangala-text"],
  ]) {
    await page.goto(`${url}#/${route}`);
    await page.reload();
    assert.equal(await page.locator(selector).textContent(), HOSTILE);
    assert.equal(await page.locator("img, main script").count(), 0);
  }
  const svg = read(generate(pack, "--target", "svg"), "svg/en/board-1-before.svg");
  const texts = await page.evaluate((source) => {
    const picture = new DOMParser().parseFromString(source, "image/svg+xml");
    return ["title", "desc", "script, parsererror"].map(
      (name) => picture.querySelector(name)?.textContent ?? null,
    );
  }, svg);
  assert.deepEqual(texts, [`${HOSTILE} – Before`, HOSTILE, null]);
});

test("a learner who is player 2 has the bottom row, under their name", async (t) => {
  const pack = copyOfPack();
  write(pack, "puzzles.yaml", "[{ id: p, board: start, player: 2, task: extraTurn }]");
  const page = await open(t, siteOf(pack), { route: "puzzles/p" });
  const [own, other] = await Promise.all([7, 0].map((index) => cell(page, index).boundingBox()));
  assert.ok(own.y > other.y && own.x < other.x);
  assert.ok(
    (await page.locator(".mangala-art-sideName", { hasText: "You" }).boundingBox()).y > own.y,
  );
  await cell(page, 10).click();
  await shows(page, "Well done!");
  assert.match(
    await page.locator(".mangala-board .mangala-legend").textContent(),
    /Path.*Played.*Ends here/,
  );
});

test("a look restyles the site, and its text stays text", async (t) => {
  const pack = copyOfPack("tictactoe");
  const pieces = { x: { shapes: [{ text: HOSTILE, fill: "cross" }] } };
  write(pack, "look.yaml", JSON.stringify({ pieces, colours: { cross: "#010203" } }));
  const page = await open(t, siteOf(pack), { route: "two-players" });
  await cell(page, 4).click();
  const piece = page.locator(".mangala-board .mangala-art-piece text");
  assert.deepEqual(
    [await piece.textContent(), await piece.getAttribute("fill")],
    [HOSTILE, "#010203"],
  );
  assert.equal(await page.locator("img, main script").count(), 0);
});
