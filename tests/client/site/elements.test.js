// The custom elements, in a plain page and in Vue. `ci/full apps` builds the docs' Vue app with Vite.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import {
  cell,
  choice,
  control,
  expectAccessible,
  open,
  PHONE,
  serve,
  shows,
} from "../../support/browser.js";
import { nimPack } from "../../support/external.js";
import {
  copyOfPack,
  filesIn,
  generate,
  HOSTILE,
  output,
  ROOT,
  read,
  scratch,
  setText,
  write,
} from "../../support/run.js";
import { SNIPPETS } from "../../support/screens.js";

const SCRIPT = '<script src="tutorial/element/mangala.js"></script>';

async function openPage(t, pack, body, options) {
  const folder = scratch();
  const files = filesIn(generate(pack, "--target", "element"));
  assert.deepEqual(
    Object.keys(files).filter((name) => name.includes("/")),
    ["element/mangala.js"],
  );
  write(folder, "tutorial/element/mangala.js", files["element/mangala.js"]);
  fs.copyFileSync(
    path.join(ROOT, "tests/node_modules/vue/dist/vue.global.js"),
    path.join(folder, "vue.js"),
  );
  const head =
    '<!doctype html><html lang="en"><title>Page</title><meta name="viewport" content="width=device-width">';
  write(folder, "index.html", `${head}<body style="margin:0">${body}`);
  const before = (page) =>
    page.addInitScript(() => {
      globalThis.events = [];
      addEventListener("mangala-event", ({ detail }) =>
        events.push(`${detail.type} ${detail.lesson ?? detail.game}`),
      );
    });
  return open(t, await serve(t, folder), { viewport: PHONE, before, ...options });
}

test("the docs' page runs the course, raises its events once, and keeps the progress", async (t) => {
  const page = await openPage(t, "mangala", `<main>${SNIPPETS["index.html"]}</main>`);
  await expectAccessible(page);
  await control(page, "Start tutorial").click();
  await cell(page, 0).click();
  await expectAccessible(page);
  await control(page, "Next lesson").click();
  await control(page, "Learn").click();
  assert.deepEqual(await page.evaluate(() => events), [
    "start board",
    "move board",
    "pass board",
    "start reachStore",
  ]);
  await page.reload();
  await shows(page, "1 of 22 done");
  assert.deepEqual(
    await page.evaluate(() => Object.keys(globalThis).filter((name) => /mangala/i.test(name))),
    [],
  );
});

test("each element follows its attributes, and says what is wrong with one", async (t) => {
  const page = await openPage(
    t,
    "mangala",
    `<main lang="tr"><mangala-lesson lesson="nonsense"></mangala-lesson><mangala-rules language="en" theme="dark"></mangala-rules><mangala-game mode="two-players"></mangala-game></main>${SCRIPT}${SCRIPT}`,
  );
  await shows(page, 'has no lesson "nonsense"');
  await shows(page, "Each player has 5 minutes");
  await shows(page, "Sıra 1. oyuncuda");
  const lesson = page.locator("mangala-lesson");
  const set = (name, value) =>
    lesson.evaluate((each, pair) => each.setAttribute(...pair), [name, value]);
  await lesson.evaluate((each) => Object.assign(each, { lesson: "extraTurn" }) && null);
  await lesson.getByTestId("cell-3").click();
  await shows(page, "Aferin!");
  await set("language", "en");
  await shows(page, "Well done!");
});

test("in Vue, the docs' component hears a pass and moves on", async (t) => {
  const [, setup, template] =
    /<script setup>\n.*?\n(.*?)<\/script>.*<template>(.*)<\/template>/s.exec(
      SNIPPETS["src/App.vue"],
    );
  const app = `const { createApp, ref } = Vue;
const app = createApp({ template: ${JSON.stringify(template)}, setup() { ${setup}; return { lesson, passed, note }; } });
app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith("mangala-");
app.mount("#app");`;
  const page = await openPage(
    t,
    "mangala",
    `${SCRIPT}<div id="app"></div><script src="vue.js"></script><script>${app}</script>`,
  );
  await cell(page, 3).click();
  await shows(page, "Passed: extraTurn");
  await control(page, "Next lesson").click();
  await shows(page, "Extra turn · Exercise 1");
  await expectAccessible(page);
});

for (const asCommand of [false, true]) {
  test(`the one script holds a team's ${asCommand ? "command's answers" : "module"}`, async (t) => {
    const page = await openPage(
      t,
      nimPack("", { asCommand }),
      `${SCRIPT}<main><mangala-lesson lesson="last"></mangala-lesson></main>`,
    );
    await choice(page, 2).click();
    await shows(page, "1 move left");
  });
}

test("a text cannot end the script, even where the script is inlined", async (t) => {
  const pack = copyOfPack("kalah");
  for (const language of ["en", "tr"]) setText(pack, language, "RuleExtraTurnTitle", HOSTILE);
  output(["accept", pack]);
  const script = read(generate(pack, "--target", "element"), "element/mangala.js");
  const page = await openPage(
    t,
    pack,
    `<script>${script}</script><main><mangala-lesson lesson="extraTurn"></mangala-lesson></main>`,
  );
  assert.equal(await page.getByRole("heading").textContent(), HOSTILE);
});

test("two games on one page that share a saved game show the same moves", async (t) => {
  const page = await openPage(
    t,
    "tictactoe",
    `${SCRIPT}<main>${'<mangala-game mode="two-players"></mangala-game>'.repeat(2)}</main>`,
  );
  await cell(page, 4).first().click();
  await page.locator("mangala-game").last().getByText("Player 2 to move").first().waitFor();
});
