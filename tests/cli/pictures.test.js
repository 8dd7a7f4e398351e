import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  copyWithoutPuzzles,
  filesIn,
  generate,
  output,
  PACKS,
  ROOT,
  read,
} from "../support/run.js";

const picturesOf = (name) =>
  Object.entries(filesIn(generate(copyWithoutPuzzles(name), "--target", "svg"))).filter(([file]) =>
    file.endsWith(".svg"),
  );
const countOf = (svg, pattern) => svg.split(pattern).length - 1;

for (const name of PACKS) {
  test(`${name}: pictures are well-formed plain SVG, with a title and a description`, () => {
    for (const [file, svg] of picturesOf(name)) {
      execFileSync("xmllint", ["--noout", "-"], { input: svg });
      assert.match(svg, /<title>.+<\/title>\n<desc>.+<\/desc>/, file);
      assert.doesNotMatch(
        svg,
        /<(?!\/?(svg|title|desc|rect|circle|path|text|g)\b|!--)|style=|class=|href=/,
        file,
      );
    }
  });
}

test("a picture has every stone and count, and marks the move", () => {
  const pictures = Object.fromEntries(picturesOf("mangala"));
  assert.equal(Object.keys(pictures).length, 2 * (2 * 10 + 6));
  const after = pictures["svg/tr/emptyPitCapture-1-after.svg"];
  assert.equal(countOf(after, "<circle"), 48);
  assert.deepEqual(
    [...after.matchAll(/>(\d+)<\/text>/g)].map(([, count]) => Number(count)),
    [1, 0, 4, 4, 4, 4, 9, 4, 4, 4, 4, 0, 4, 2],
  );
  assert.match(after, /<desc>.*karşı kuyudaki 5 taşı/);
  const marksIn = (svg) => ["#ffd24a", "#5fe0a0", "#ff6f5e"].map((colour) => svg.includes(colour));
  assert.deepEqual(marksIn(after), [true, true, true]);
  assert.deepEqual(marksIn(pictures["svg/en/emptyPitCapture-lesson.svg"]), [false, false, false]);
});

test("the README's picture is what outcome --svg makes", () => {
  assert.equal(
    output(["outcome", "2 0 4 4 4 4 3 | 4 4 4 4 5 4 2", "0", "--svg"]),
    read(ROOT, "docs/capture.svg"),
  );
});
