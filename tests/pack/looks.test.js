import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { findings, quickPack } from "../support/editing.js";
import { generate, HOSTILE, mangala, output, read, write } from "../support/run.js";

function withLook(look) {
  const pack = quickPack();
  write(pack, "look.yaml", look);
  return pack;
}

const pictureOf = (look) => output(["picture", "start", "3", "--game", withLook(look)]);

test("a colour is replaced wherever it is used, and art in one place", () => {
  const plain = output(["picture", "start", "3"]);
  assert.equal(pictureOf('colours: { hollow: "#123456" }'), plain.replaceAll("#4a2b16", "#123456"));
  const squares = pictureOf(`
colours: { ruby: "#c00" }
pieces: { stone: { shapes: [{ rect: [14, 12], fill: ruby }] } }
decor: { count: { shapes: [] } }`);
  assert.equal(
    squares.split('x="-7" y="-6" width="14" height="12" rx="0" fill="#c00"').length - 1,
    2 * 48,
  );
  assert.doesNotMatch(squares, /<circle|font-size="32"/);
  assert.equal(pictureOf("# colours: {}\n"), plain);
});

test("a look makes no text stale, and its page colours reach the site", () => {
  const pack = withLook('page: { dark: { accent: amber }, light: { on-accent: "#fed" } }');
  assert.match(
    read(generate(pack, "--strict", "--target", "site"), "site/pack.js"),
    /"page":\{"dark":\{"accent":"#f0b35b"\},"light":\{"on-accent":"#fed"\}\}/,
  );
});

const shape = (fields) => `pieces:\n  stone:\n    shapes:\n      - ${fields}\n`;

for (const [look, place, complaint] of [
  ["colours:\n  board: #fff\n", "2:3", /no colour here.*in quotes/],
  ["colours:\n  board: red\n", "2:10", /`red` is not a colour/],
  ['colours:\n  baord: "#fff"\n', "2:3", /nothing has the colour.*`board`/],
  ['colours: { baord: "#fff" } # baord\n', "1:12", /nothing has the colour `baord`/],
  ['colours: { accent: "#fff" }\npage: { dark: { accent: ink } }', "1:12", /the colour `accent`/],
  ['colours: { board: #22304a, edge: "#fff" }\n\ncells: {}\n', "1:19", /starts a comment.*quotes/],
  ["pieces:\n  stone:\n    tints: [ink, #fff]\n", "3:18", /`#` starts a comment/],
  ["colours:\n  own: ink\n", "2:8", /not a colour.*hex digits/],
  [
    `colours:\n${Array.from({ length: 501 }, (_, i) => `  c${i}: "#fff"\n`).join("")}`,
    "2:3",
    /more than 500/,
  ],
  [shape("{ path: M0,-11 L9,0 L0,11Z, fill: ink }"), "4:17", /a comma ends this path.*quotes/],
  ["colors: {}\n", "1:1", /did you mean `colours`/],
  ["pieces:\n  stones: { turn: 3 }\n", "2:3", /did you mean `stone`/],
  ["cells:\n  pit: { label: GameTitle }\n", "2:10", /`label` is not a key/],
  ["steps: { sow: win }\n", "1:1", /`steps` is not a key/],
  ["cells:\n  pit: { size: [0, 50] }\n", "2:17", /from 30 to 1000/],
  ["board: { spacing: [50] }\n", "1:19", /two numbers/],
  ["- a\n", "1:1", /must be a map/],
  [shape("{ circle: 5, fill: ambre }"), "4:28", /did you mean `amber`/],
  [shape("{ circle: 5 }"), "4:9", /a `fill` or a `stroke`/],
  [shape("{ circle: 5, rect: [5, 5], fill: ink }"), "4:9", /exactly one of/],
  [shape("{ circle: 5, fill: ink, when: plaied }"), "4:39", /did you mean `played`/],
  [shape('{ circle: 5, fill: "url(javascript:alert(1))" }'), "4:28", /not a colour/],
  [shape("{ circle: 5, fill: ink, onload: alert(1) }"), "4:33", /`onload` is not a key/],
  [shape(`{ fill: ink, path: 'M0 0"/><script>alert(1)</script>' }`), "4:28", /SVG path/],
  [shape(`{ fill: ink, path: M${"0 ".repeat(11_000)} }`), "4:7", /more than 20 kB/],
  ['page: { dark: { ink: "#fff;}</style>" } }\n', "1:22", /not a colour/],
]) {
  test(`a look is refused at the place: ${complaint.source}`, () => {
    const pack = withLook(look);
    const [{ file, line, column, message, help }, ...others] = findings(pack);
    assert.deepEqual([file, `${line}:${column}`, others], ["look.yaml", place, []]);
    assert.match(`${message}; ${help}`, complaint);
    assert.equal(mangala(["picture", "start", "--game", pack]).status, 2);
  });
}

test("a text in a look stays text", () => {
  const look = shape(`{ fill: ink, text: ${JSON.stringify(HOSTILE)} }`);
  const xpath = 'concat(count(//*[local-name()="script"]), //*[contains(text(), "onerror")])';
  const input = pictureOf(look);
  assert.equal(
    execFileSync("xmllint", ["--xpath", xpath, "-"], { input, encoding: "utf8" }).trim(),
    `0${HOSTILE}`,
  );
  const out = generate(withLook(look), "--target", "ts,site");
  for (const file of ["pack/data.ts", "site/pack.js"])
    assert.doesNotMatch(read(out, file), /<\/?script/);
});
