// UPDATE=1 rewrites the output that follows the commands of each page.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { brokenLinks, follow, section } from "../support/pages.js";
import { ROOT, read, scratch, write } from "../support/run.js";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...["docs", "docs/reference"].flatMap((folder) =>
    fs
      .readdirSync(path.join(ROOT, folder))
      .filter((name) => name.endsWith(".md"))
      .map((name) => `${folder}/${name}`),
  ),
];

for (const page of PAGES) {
  test(`${page} shows real output and exit codes, and its links lead somewhere`, () => {
    const text = read(ROOT, page);
    const { real, wrongExits } = follow(text);
    if (process.env.UPDATE) write(ROOT, page, real);
    else assert.equal(text, real);
    assert.deepEqual([wrongExits, brokenLinks(path.join(ROOT, page))], [[], []]);
  });
}

test("a wrong exit code is noticed, also inside a pipeline", () => {
  const right = ["mangala perft start 1", "mangala outcome start 6 | head -1 # exits with 2"];
  const wrong = [
    "mangala outcome start 6 | head -1",
    "mangala perft start 1 # exits with 1",
    "mangala perft start 1 | grep 7",
  ];
  const block = [...right, ...wrong].map((command) => `$ ${command}\n`).join("");
  assert.deepEqual(
    follow(`\`\`\`console\n${block}\`\`\`\n`).wrongExits,
    [2, 0, 1].map((code, i) => `$ ${wrong[i]} → ${code}`),
  );
});

test("a link to a missing file or heading is noticed", () => {
  const folder = scratch();
  write(folder, "b.md", "# A `bare` run, again\n```sh\n# comment\n```\n");
  const wrong = ["c.md", "b.md#comment", "#a-bare-run-again"];
  const links = ["b.md#a-bare-run-again", "#top", ...wrong].map((link) => `[text](${link})`);
  write(folder, "a.md", `# Top\n${links.join("\n")}\n<img src="d.svg">`);
  assert.deepEqual(brokenLinks(path.join(folder, "a.md")), [...wrong, "d.svg"]);
});

test("a link is followed from the folder of its own page", () => {
  const folder = scratch();
  write(folder, "a.md", "# Top\n");
  write(folder, "reference/b.md", "[right](../a.md#top) [wrong](a.md#top)");
  assert.deepEqual(brokenLinks(path.join(folder, "reference/b.md")), ["a.md#top"]);
});

test("a section has its subsections, and ends at the next heading of its level", () => {
  const recipes = section("ci.md", "Recipes");
  assert.match(recipes, /^### pre-commit$/m);
  assert.doesNotMatch(recipes, /^## Report formats$/m);
  assert.throws(() => section("ci.md", "No such heading"), /has no heading/);
});
