// What an app can change and hear: styles, events, the board and the loading of languages.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import {
  control,
  expectAccessible,
  open,
  PHONE,
  serve,
  shows,
  siteOf,
} from "../../support/browser.js";
import { section } from "../../support/pages.js";
import { openApp, project } from "../../support/react_app.js";
import { read, readJson, write } from "../../support/run.js";
import { bundle, SNIPPETS, tapCell } from "../../support/screens.js";

const mangala = project("mangala");
const using = (snippet, name, props) =>
  `${SNIPPETS[snippet].replace("export default ", "")}export default () => <main><${name} ${props} /></main>;`;
const styleOf = (locator, name) =>
  locator.evaluate((each, key) => getComputedStyle(each)[key], name);

test("a style sheet's classes and variables win though it comes first, and its resets do not", async (t) => {
  const page = await openApp(
    t,
    mangala,
    `import { LessonScreen } from "./tutorial/react";
const css = ${JSON.stringify(`${SNIPPETS["src/brand.css"]} main button { background: red } h1 { letter-spacing: -2px }`)};
export default () => <main><style>{css}</style><LessonScreen id="extraTurn" theme={{ accent: "green" }} /></main>;`,
  );
  await tapCell(page, 0);
  const retry = page.getByTestId("retry");
  assert.deepEqual(
    [
      await styleOf(retry, "backgroundColor"),
      await styleOf(page.getByRole("heading"), "letterSpacing"),
      await styleOf(retry, "borderRadius"),
      await styleOf(retry, "fontFamily"),
      await styleOf(page.getByTestId("cell-1"), "backgroundColor"),
      await styleOf(page.locator(".mangala-lesson"), "height"),
    ],
    [
      "rgb(91, 43, 214)",
      "normal",
      "0px",
      "Georgia, serif",
      "rgba(0, 0, 0, 0)",
      `${PHONE.height - 64}px`,
    ],
  );
});

test("every class and variable that the docs call stable is in use", async (t) => {
  const docs = section("shipping.md", "Your style sheet");
  const site = siteOf("mangala");
  const page = await open(t, site, { route: "learn/extraTurn" });
  const seen = new Set();
  const look = async (on = page) => {
    await on.locator(".mangala-title").first().waitFor();
    const lists = await on
      .locator("[class]")
      .evaluateAll((all) => all.flatMap((each) => [...each.classList]));
    for (const name of lists) seen.add(name);
  };
  for (const id of ["hint", "cell-0", "retry", "cell-3"]) {
    await page.getByTestId(id).click();
    await look();
  }
  const styles = await page.evaluate(
    () =>
      [...document.adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText).join() +
      document.body.innerHTML,
  );
  for (const route of ["practice", "rules"]) {
    await page.goto(`${site}#/${route}`);
    await page.reload();
    await page.locator(".mangala-seat, .mangala-rule").first().waitFor();
    await look();
  }
  const trax = await open(t, siteOf("trax"), { route: "learn/caves" });
  await tapCell(trax, "B3");
  await look(trax);
  await look(await openApp(t, mangala, SNIPPETS["src/App.tsx"]));
  const named = (pattern) => docs.match(pattern);
  assert.deepEqual(
    named(/(?<=`)mangala-[\w-]+/g).filter((name) => !seen.has(name)),
    [],
  );
  assert.deepEqual(
    named(/--mangala-[\w-]+/g).filter((name) => !styles.includes(`var(${name}`)),
    [],
  );
});

test("a lesson gives the docs' events, once each, even in strict mode", async (t) => {
  const before = (page) =>
    page.addInitScript(() => {
      globalThis.sent = [];
      navigator.sendBeacon = (_, text) => sent.push(JSON.parse(text));
    });
  const page = await openApp(t, mangala, using("src/Tracked.tsx", "Tracked", 'id="extraTurn"'), {
    before,
  });
  for (const id of ["cell-0", "retry", "cell-3", "retry", "hint", "hint", "solution"])
    await page.getByTestId(id).click();
  const documented = section("shipping.md", "Events")
    .match(/^\{ "type".*/gm)
    .map((line) => JSON.parse(line));
  const lesson = "extraTurn";
  assert.deepEqual(await page.evaluate(() => sent), [
    ...documented,
    { type: "hint", step: 1, lesson },
    { type: "hint", step: 2, lesson },
    { type: "solution", lesson },
  ]);
});

test("the docs' own board shows each position, and finishes a lesson", async (t) => {
  const page = await openApp(t, mangala, using("src/OwnBoard.tsx", "OwnBoard", 'id="extraTurn"'));
  assert.equal(await page.locator("main svg .mangala-art-hollow").count(), 0);
  await page.getByTitle("You: Pit 4, 4 stones").click();
  await shows(page, "Well done!");
  assert.equal(await page.getByTitle("You: Pit 5, 5 stones").textContent(), "5");
});

test("an app's board is given no secret, in a game or in the rules", async (t) => {
  const page = await openApp(
    t,
    project("crossword"),
    `import { GameScreen, RulesScreen } from "./tutorial/react";
const renderBoard = ({ board, viewer }) => <output>{board.racks.filter((_, i) => i + 1 !== viewer).join("") + board.bag}</output>;
export default () => <main><GameScreen renderBoard={renderBoard} /><RulesScreen renderBoard={renderBoard} /></main>;`,
  );
  await shows(page, "The bot drew 7 tiles");
  const given = await page.locator("output").allTextContents();
  assert.ok(given.length > 10);
  assert.deepEqual(
    given.filter((text) => /[A-Z]/.test(text)),
    [],
  );
});

test("the lazy screens download only the language in use", async (t) => {
  write(mangala, "LazyLesson.tsx", SNIPPETS["src/LazyLesson.tsx"]);
  write(
    mangala,
    "lazy.tsx",
    `import { createRoot } from "react-dom/client"; import Lazy from "./LazyLesson";
const root = createRoot(document.querySelector("main"));
globalThis.show = (language) => root.render(<Lazy id="extraTurn" language={language} />);`,
  );
  const flags = ["--bundle", "--splitting", "--format=esm", "--jsx=automatic", "--charset=utf8"];
  execFileSync("esbuild", ["lazy.tsx", ...flags, "--outdir=lazy", "--log-level=error"], {
    cwd: mangala,
  });
  write(
    mangala,
    "lazy/index.html",
    '<!doctype html><main></main><script type="module" src="lazy.js"></script>',
  );
  const scripts = [];
  const before = (page) =>
    page.on("request", (request) => scripts.push(path.basename(request.url())));
  const page = await open(t, await serve(t, path.join(mangala, "lazy")), { before });
  const languages = () =>
    ["en", "tr"].filter((code) =>
      scripts
        .filter((name) => name.endsWith(".js"))
        .some((name) =>
          read(mangala, "lazy", name).includes(
            readJson(mangala, `tutorial/texts/${code}.json`).Tagline,
          ),
        ),
    );
  await page.evaluate(() => show("tr-TR"));
  await tapCell(page, 3);
  await shows(page, "Aferin!");
  assert.deepEqual(languages(), ["tr"]);
  await page.evaluate(() => show("en"));
  await shows(page, "Well done!");
  assert.deepEqual(languages(), ["en", "tr"]);

  // The Turkish module now fails as it loads, so the source language stands in.
  await page.route(/\/tr-.*js$/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "throw 0" }),
  );
  await page.reload();
  await page.evaluate(() => show("tr"));
  await shows(page, "Earn an extra turn");
});

test("a team's test under jsdom can click twice in a row, and logs nothing", () => {
  write(
    mangala,
    "jsdom.tsx",
    `import { act } from "react"; import { createRoot } from "react-dom/client"; import { LessonScreen } from "./tutorial/react";
act(() => createRoot(document.querySelector("main")).render(<LessonScreen id="extraTurn" />));
for (const id of ["hint", "hint", "hint"])
  act(() => document.querySelector(\`[data-testid=\${id}]\`).dispatchEvent(new window.MouseEvent("click", { bubbles: true, detail: 1 })));
process.stdout.write(document.querySelector(".mangala-hint").textContent);`,
  );
  const script = bundle(mangala, "jsdom.tsx", "jsdom.cjs", "--platform=node");
  const setUp = `const { window } = new (require("jsdom").JSDOM)("<main></main>");
Object.assign(globalThis, { window, document: window.document, navigator: window.navigator, getComputedStyle: window.getComputedStyle, IS_REACT_ACT_ENVIRONMENT: true });
console.error = (...words) => { throw new Error(words.join(" ")); };
require(process.argv[1]); process.exit();`;
  assert.equal(
    execFileSync("node", ["-e", setUp, script], { cwd: mangala, encoding: "utf8" }),
    "Play pit 4.",
  );
});

test("the screens keep their styles under a strict content security policy", async (t) => {
  const site = siteOf("mangala");
  const file = new URL(site).pathname;
  write(
    path.dirname(file),
    "strict.html",
    read(file).replace(
      "<head>",
      `<head><meta http-equiv="Content-Security-Policy" content="default-src 'self'; img-src data:">`,
    ),
  );
  const page = await open(t, `${await serve(t, path.dirname(file))}strict.html`, {
    route: "learn/extraTurn",
  });
  assert.equal(await styleOf(page.getByTestId("cell-3"), "position"), "absolute");
  await control(page, "Hint").click();
  await expectAccessible(page);
});

test("a pass is saved again after a write has failed", async (t) => {
  const page = await openApp(
    t,
    mangala,
    `import { LessonScreen } from "./tutorial/react";
const storage = { getItem: () => globalThis.saved, setItem(_, text) { if (!globalThis.hasRoom) throw new Error("full"); globalThis.saved = text; } };
export default () => <main><LessonScreen id="extraTurn" storage={storage} /></main>;`,
  );
  await tapCell(page, 3);
  await shows(page, "cannot be saved");
  await page.evaluate("globalThis.hasRoom = true");
  await page.getByTestId("retry").click();
  await tapCell(page, 3);
  assert.deepEqual(JSON.parse(await page.evaluate(() => saved)).completed, ["extraTurn"]);
});
