import assert from "node:assert/strict";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { test } from "node:test";
import { coloursAt, galleryPack, SAMPLES, sample } from "../../support/art.js";
import { expectAccessible, open, PHONE, screenshot, serve } from "../../support/browser.js";
import { only } from "../../support/editing.js";
import { openApp, project } from "../../support/react_app.js";
import { diagnostics, edit, filesIn, generate, output, write } from "../../support/run.js";

/** Checks the two halves of the image in each column of a gallery's top row. */
async function expectGallery(page, picture, halves = Object.values(SAMPLES)) {
  const points = halves.flatMap((_, i) => [0.3, 0.7].map((x) => [(i + x) / halves.length, 0.25]));
  assert.deepEqual(await coloursAt(page, picture, points), halves.flat());
  // The image keeps its proportions, so it leaves the top of its square empty.
  assert.deepEqual(await coloursAt(page, picture, [[0.3 / halves.length, 0.1]]), ["other"]);
}

const boardApp = (platform) => `import { START } from "./tutorial";
import { Board } from "./tutorial/${platform}";
export default () => <div id="board"><Board board={START.board} /></div>;`;

/** Opens a picture as a document of its own, where a script in it would run. */
async function openPicture(t, pack, folder) {
  write(folder, "picture.svg", output(["picture", "start", "--game", pack]));
  return open(t, `file://${folder}/picture.svg`);
}

test("files as editors save them show in a picture, the review, the site and the elements", async (t) => {
  const pack = galleryPack();
  const out = generate(pack, "--target", "site,review,element");
  write(
    out,
    "index.html",
    '<!doctype html><script src="element/mangala.js"></script><mangala-rules></mangala-rules>',
  );
  const root = await serve(t, out);
  const page = await open(t, `${root}site/`, { root });
  await expectGallery(page, page.locator(".mangala-picture"));
  assert.equal(await page.locator("image").count(), 8);
  assert.equal(await page.locator("use").count(), 16);
  await page.goto(root);
  await expectGallery(page, page.locator(".mangala-picture").first());
  await page.goto(`${root}review/`);
  await expectGallery(page, page.locator("figure svg").last());
  write(
    out,
    "index.html",
    `<!doctype html><img src="data:image/svg+xml;base64,${btoa(output(["picture", "start", "--game", pack]))}">`,
  );
  await page.goto(root);
  await expectGallery(page, page.locator("img"));
});

for (const platform of ["react", "react-native"])
  test(`the same files show in ${platform}`, async (t) => {
    const pack = galleryPack();
    write(
      pack,
      "art/board.svg",
      '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="gray"/></svg>',
    );
    edit(pack, "look.yaml", "margin: [0, 0]", "margin: [0, 0], round: 4, image: art/board.svg");
    const page = await openApp(t, project(pack), boardApp(platform), {
      viewport: { width: 900, height: 600 },
    });
    await screenshot(page, `art-${platform}`);
    await expectGallery(page, page.locator("#board svg[viewBox]").first());
    // A phone cannot decode an SVG, so React Native must draw its elements.
    const encoded = await page.locator('image[href^="data:image/svg"]').count();
    assert.equal(encoded, platform === "react" ? 5 : 0);
  });

test("an SVG with scripts and outside links runs nothing and fetches nothing", async (t) => {
  const requests = [];
  const server = http.createServer((request, response) =>
    response.end(`${requests.push(request.url)}`),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  const other = `http://127.0.0.1:${server.address().port}`;
  const hostile = `<?xml-stylesheet href="${other}/sheet"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 2 1" onload="fetch('${other}/onload')">
<script>fetch("${other}/script")</script>
<style>@import "${other}/import"; .a { fill: #f00; cursor: u\\72l(${other}/cursor), auto; mask-image: none }</style>
<image href="${other}/image" width="1" height="1"/><image xlinkHref="${other}/prop" style="href:${other}/style" width="1" height="1"/>
<image width="1" height="1"><set attributeName="href" to="${other}/set"/></image>
<use xlink:href="${other}/use#a"/>
<foreignObject width="1" height="1"><img xmlns="http://www.w3.org/1999/xhtml" src="${other}/img"/></foreignObject>
<a href="javascript:fetch('${other}/link')"><rect class="a" width="1" height="1" stroke="url(${other}/paint#a)"/></a>
<rect x="1" width="1" height="1" fill="#00f"/>
</svg>`;
  const pack = galleryPack(
    ["hostile.svg"],
    "page: { logo: art/hostile.svg, icon: art/hostile.svg }\n",
  );
  write(pack, "art/hostile.svg", hostile);
  assert.match(
    only("outside-link", diagnostics(pack))[0].message,
    /links to `http.*\/import` and 4 more/,
  );
  const out = generate(pack, "--target", "site");
  const site = await open(t, await serve(t, path.join(out, "site")));
  await expectGallery(site, site.locator(".mangala-picture"), [["red", "blue"]]);
  // The site has no image as a file, and the address that it uses instead is inert as a page too.
  assert.deepEqual(
    Object.keys(filesIn(out)).filter((name) => /\.svg$/.test(name)),
    [],
  );
  await site.goto(await site.locator("image").getAttribute("href"));
  const picture = await openPicture(t, pack, out);
  await picture.locator("use").first().click();
  const native = await openApp(t, project(pack), boardApp("react-native"));
  await expectGallery(native, native.locator("#board svg").first(), [["red", "blue"]]);
  assert.deepEqual(requests, []);

  // The file as it was given does reach the server, so the test could see a request.
  write(out, "hostile.svg", hostile);
  const control = await picture.context().newPage();
  await control.goto(`file://${out}/hostile.svg`);
  assert.ok(requests.includes("/image"));
});

test("the site has the look's board, logo, icon, font and style sheet", async (t) => {
  const pack = galleryPack(
    ["figma.svg"],
    `cells: { square: { shapes: [{ text: "7", y: 38, size: 10, fill: ink }] } }
page: { logo: art/lossless.webp, icon: art/Piece.PNG, font: art/Boxes.woff2, css: art/site.css }\n`,
  );
  edit(pack, "look.yaml", "margin: [0, 0]", "margin: [0, 0], round: 40, image: art/lossy.webp");
  write(pack, "art/site.css", '\uFEFF.mangala-top { background: url("inkscape%20şah.svg?v=2") }');
  const page = await open(
    t,
    await serve(t, path.join(generate(pack, "--target", "site"), "site")),
    { viewport: PHONE },
  );
  assert.equal(
    await page.getByRole("heading", { name: "Relay", level: 1 }).getByRole("img").count(),
    1,
  );
  const logo = page.getByRole("link", { name: "Relay" }).getByRole("img");
  assert.deepEqual(await coloursAt(page, logo, [[0.2, 0.5]]), ["yellow"]);
  const icon = await page.locator("link[rel=icon]").getAttribute("href");
  assert.equal(icon, `data:image/png;base64,${sample("Piece.PNG").toString("base64")}`);
  // The wide image covers the tall board, whose round corner shows the page.
  const points = [
    [0.01, 0.005],
    [0.3, 0.03],
    [0.7, 0.99],
  ];
  assert.deepEqual(await coloursAt(page, page.locator(".mangala-picture"), points), [
    "white",
    "blue",
    "green",
  ]);
  assert.deepEqual(await coloursAt(page, page.locator(".mangala-top"), [[0.01, 0.5]]), ["green"]);
  // Each digit of the font is two ems wide.
  await page.evaluate(() => document.fonts.ready);
  const width = await page
    .locator("text")
    .first()
    .evaluate((text) => text.getComputedTextLength());
  assert.equal(Math.round(width), 20);
  await screenshot(page, "art-page");
  await page.addStyleTag({ content: ".mangala-top { background: none }" });
  await expectAccessible(page);
});
