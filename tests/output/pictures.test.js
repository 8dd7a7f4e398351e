import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import {
  copyWithoutPuzzles,
  edit,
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
  assert.equal(Object.keys(pictures).length, 2 * (2 * 10 + 6 + 16));
  const after = pictures["svg/tr/emptyPitCapture-1-after.svg"];
  assert.equal(countOf(after, "<circle"), 48);
  assert.deepEqual(
    [...after.matchAll(/font-size="32"[^>]*>(\d+)</g)].map(([, count]) => Number(count)),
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
    read(ROOT, "docs/images/capture.svg"),
  );
});

const scenes = (...args) => JSON.parse(output(["picture", ...args, "--json"]));
const itemsOf = ({ items }, role) => items.filter((item) => item.role === role);
const marked = ({ cells }, mark) =>
  cells.filter(({ marks }) => marks.includes(mark)).map(({ id }) => id);

test("the viewer's row is at the bottom, numbered from their left, with their store on the right", () => {
  for (const [player, first] of [
    [1, 0],
    [2, 7],
  ]) {
    const [scene] = scenes("start", "--player", String(player));
    const own = scene.cells.slice(first, first + 7);
    assert.ok(own.slice(0, 6).every(({ x, y }, i) => y > scene.height / 2 && x < own[i + 1].x));
    const below = (role) => itemsOf(scene, role).filter(({ y }) => y > scene.height / 2);
    assert.deepEqual(
      below("sideNumber").map(({ x, shapes }) => [x, shapes[0].number]),
      own.slice(0, 6).map(({ x }, i) => [x, i + 1]),
    );
    assert.deepEqual(
      below("sideName").map(({ shapes }) => shapes[0].key),
      ["PictureYou"],
    );
  }
});

test("a lesson for player 2 is drawn from their side", () => {
  const pack = copyWithoutPuzzles("mangala");
  edit(
    pack,
    "rules.yaml",
    "board: start, task: extraTurn",
    "board: start, player: 2, task: extraTurn",
  );
  output(["accept", pack, "--all"]);
  const drawing = (svg) => svg.split("</desc>")[1];
  const [one, two] = ["1", "2"].map((player) =>
    drawing(output(["picture", "start", "--player", player])),
  );
  assert.notEqual(one, two);
  assert.equal(
    drawing(read(generate(pack, "--target", "svg"), "svg/en/extraTurn-lesson.svg")),
    two,
  );
});

test("arrows follow a lap, past the store that it skips", () => {
  const [before] = scenes("4 4 4 4 4 10 0 4 4 4 4 4 4 0", "5");
  assert.deepEqual(
    itemsOf(before, "arrow").map(({ key, turn }) => `${key.slice(6)} ${turn}`),
    [
      "5 6 0",
      "6 7 180",
      "7 8 180",
      "8 9 180",
      "9 10 180",
      "10 11 180",
      "11 12 180",
      "12 0 90",
      "0 1 0",
    ],
  );
});

test("the final sweep is marked, and so are a fork's winning cells, each with its meaning", () => {
  const [before, after] = scenes("0 0 0 0 0 1 20 3 0 2 0 0 0 22", "5");
  assert.deepEqual([marked(before, "swept"), marked(after, "swept")], [[], ["7", "9"]]);
  assert.deepEqual(marked(after, "receiver"), ["6"]);
  const fork = ["xo./.x./..o", "6", "--game", "tictactoe"];
  assert.deepEqual(
    scenes(...fork).map((scene) => marked(scene, "threat")),
    [[], ["2", "3"]],
  );
  assert.match(output(["picture", ...fork]), />You<.*>Could win here</s);
});

test("a Trax move above the layout is marked where it was played", () => {
  const marks = scenes("@0/", "A0+", "--game", "trax").map((scene) => marked(scene, "played"));
  assert.deepEqual(marks, [["A0"], ["A1"]]);
});
