// UPDATE=1 draws the pictures of docs/looks.md again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { output, ROOT, read, write } from "../support/run.js";
import { tablePack } from "../support/tables.js";

const page = read(ROOT, "docs/looks.md");
const examples = [
  ...page.matchAll(
    /```yaml\n([^`]*)```\n\n```js\n([^`]*)```\n\n<img src="(images\/layout-\w+\.svg)"/g,
  ),
];

test("every picture of a layout comes after its look and its pieces", () => {
  assert.equal(examples.length, page.split("images/layout-").length - 1);
});

for (const [, look, code, file] of examples) {
  test(`${file} shows the look and the pieces above it`, () => {
    const pieces = new Function(`return { ${code} }`)().getPieces();
    const players = Math.max(2, ...pieces.map(({ ofPlayer = 0 }) => ofPlayer));
    const pack = tablePack(look, { shown: { pieces } }, { players });
    const picture = output(["picture", "start", "--game", pack]);
    if (process.env.UPDATE) write(ROOT, `docs/${file}`, picture);
    else assert.equal(read(ROOT, "docs", file), picture);
  });
}
