import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { galleryPack, SAMPLES, sample } from "../support/art.js";
import { append } from "../support/editing.js";
import { relayPack } from "../support/external.js";
import {
  copyOfPack,
  diagnostics,
  edit,
  filesIn,
  generate,
  output,
  scratch,
  write,
} from "../support/run.js";

/** The findings in look.yaml, each as its line, its code and its message. */
const ofLook = (pack) =>
  diagnostics(pack)
    .filter(({ file }) => file.endsWith("look.yaml"))
    .map(({ line, code, message }) => `${line} ${code} ${message}`);

function expectFindings(pack, patterns) {
  const found = ofLook(pack);
  assert.equal(found.length, patterns.length, found.join("\n"));
  for (const [i, pattern] of patterns.entries()) assert.match(found[i], pattern);
}

function pngOfWidth(width) {
  const png = sample("Piece.PNG");
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

const svg = (inside, doctype = "") =>
  `${doctype}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">${inside}</svg>`;

test("a file that is cut short, damaged, too large or no image is an error at its line", () => {
  const laughs = Array.from(
    { length: 9 },
    (_, i) => `<!ENTITY e${i + 1} "${`&e${i};`.repeat(10)}">`,
  );
  const cases = [
    ...Object.keys(SAMPLES).map((name) => [sample(name).subarray(0, -9), /bad-art .* is damaged/]),
    [sample("Piece.PNG").fill(7, 50, 52), /bad-art .* checksum/],
    ["", /bad-art .* is empty/],
    ["GIF89a", /bad-art .* is not an image/],
    ["<html><body/></html>", /bad-art .* first element is `html`/],
    ["version https://git-lfs.github.com/spec/v1\n", /bad-art .* Git LFS/],
    ['<svg width="100%" height="100%"/>', /bad-art .* how large/],
    [svg("<text>&e9;</text>", `<!DOCTYPE svg [<!ENTITY e0 "ha">${laughs.join("")}]>`), /bad-art/],
    [pngOfWidth(4097), /limit-exceeded .* 4097 by 32 pixels/],
    [svg(" ".repeat(2 << 20)), /limit-exceeded .* larger than 2 MB/],
  ];
  const pack = galleryPack(cases.map((_, i) => `${i}.png`));
  for (const [i, [bytes]] of cases.entries()) write(pack, `art/${i}.png`, bytes);
  expectFindings(
    pack,
    cases.map(([, { source }], i) => new RegExp(`^${i + 4} ${source}`)),
  );
});

test("a file that is missing or outside the pack is an error, and a link inside the pack is not", () => {
  const outside = path.join(scratch(), "figma.svg");
  fs.writeFileSync(outside, sample("figma.svg"));
  const pack = galleryPack([
    "none.svg",
    "out.svg",
    "folder/figma.svg",
    "UP",
    "WHOLE",
    "URL",
    "in.svg",
  ]);
  fs.symlinkSync(outside, path.join(pack, "art/out.svg"));
  fs.symlinkSync(path.dirname(outside), path.join(pack, "art/folder"));
  fs.symlinkSync("figma.svg", path.join(pack, "art/in.svg"));
  edit(pack, "look.yaml", "art/UP", path.relative(pack, outside));
  edit(pack, "look.yaml", "art/WHOLE", path.join(pack, "art/figma.svg"));
  edit(pack, "look.yaml", "art/URL", "https://example.invalid/king.svg");
  expectFindings(pack, [
    /^4 missing-file/,
    ...[5, 6, 7, 8, 9].map((line) => new RegExp(`^${line} bad-art .* is outside the pack`)),
  ]);
});

test("an SVG's entity reads no other file", () => {
  const secret = path.join(scratch(), "secret.txt");
  fs.writeFileSync(secret, "a secret");
  const pack = galleryPack(["entity.svg"]);
  write(
    pack,
    "art/entity.svg",
    svg("<text>[&x;]</text>", `<!DOCTYPE svg [<!ENTITY x SYSTEM "${secret}">]>`),
  );
  expectFindings(pack, [/^4 outside-link/]);
  const [, encoded] = /svg\+xml;base64,([^"]*)/.exec(output(["picture", "start", "--game", pack]));
  assert.match(atob(encoded), /<text>\[\]<\/text>/);
});

test("a photo that its camera says to turn has the turned proportions", () => {
  // An APP1 segment whose Exif data has one entry: the orientation 6, a quarter turn.
  const exif = Buffer.from(
    "ffe10022457869660000" + "4d4d002a00000008000101120003000000010006000000000000",
    "hex",
  );
  const [pack, photo] = [galleryPack(["photo.jpg"]), sample("photo.jpg")];
  write(pack, "art/photo.jpg", Buffer.concat([photo.subarray(0, 2), exif, photo.subarray(2)]));
  assert.match(output(["picture", "start", "--game", pack]), /<image [^>]*width="32" height="64"/);
});

test("a font or a style sheet that cannot be used is an error at its line", () => {
  for (const [font, css, ...patterns] of [
    [
      sample("Boxes.woff2").subarray(0, -9),
      "a { color: red",
      /^6 .* cut short/,
      /^7 .* ends inside/,
    ],
    [
      sample("Boxes.ttf").subarray(0, -9),
      '\n@import "b.css";',
      /^6 .* cut short/,
      /^7 .* line 2 .*@import/,
    ],
    [
      "text",
      "a { background: u\\72l(//example.invalid/a.png) }",
      /^6 .* not a font/,
      /^7 .* outside/,
    ],
    [sample("Boxes.ttf"), 'a { background: image-set("../../a.png" 1x) }', /^7 .* outside/],
    [sample("Boxes.ttf"), Buffer.from("a {}", "utf16le"), /^7 .* UTF-8/],
    [sample("Boxes.woff2"), '/* url(a.png) */ a::after { content: "url(b.png)" }'],
  ]) {
    const pack = galleryPack(["figma.svg"], "page:\n  font: art/font\n  css: art/site.css\n");
    write(pack, "art/font", font);
    write(pack, "art/site.css", css);
    expectFindings(pack, patterns);
  }
});

function packWithSheet(css) {
  const pack = galleryPack(["figma.svg"], "page:\n  css: art/site.css\n");
  write(pack, "art/site.css", css);
  return pack;
}

test("only the name in a `@namespace` rule is excused, and no string hides a link", () => {
  const link = ".mangala-site { background: url(/x.png) }";
  for (const css of [
    `@namespace x "{"; ${link} /* " */`,
    `@namespace x /* ; " */ "a"; ${link} /* " */`,
    `@namespace x url("a" "#)"); ${link} /* " */`,
    `@namespace x url(a) url(/x.png);`,
    `@namespace x; ${link}`,
    `a { b: url("#a" "#)") } ${link} /* " } */`,
    `a { b: #url(#a")") } ${link} /* " } */`,
  ])
    expectFindings(packWithSheet(css), [/bad-art .* `\/x.png` is outside/]);

  const names = '@namespace url(urn:a;b);\n@namespace /* ; */ x url( "urn:{" );\n@namespace y ";";';
  assert.ok(
    filesIn(generate(packWithSheet(names), "--target", "site"))["site/brand.css"].includes(names),
  );
});

test("a path in a style sheet starts at the style sheet, and the help says so", () => {
  const found = diagnostics(packWithSheet("a { background: url(art/figma.svg) }"));
  assert.match(found.find(({ code }) => code === "missing-file").help, /style sheet's folder/);
  expectFindings(packWithSheet('a { background: url("figma.svg" /* ours */) }'), []);
});

test("an image is stored once in a picture, in the site, in the review and in the client", () => {
  const pack = galleryPack(
    ["Piece.PNG", "copy.png"],
    "page: { logo: art/copy.png, icon: ./art/Piece.PNG }\n",
  );
  write(pack, "art/copy.png", sample("Piece.PNG"));
  const files = filesIn(
    generate(pack, "--target", "json,ts,svg,site,review,react,react-native,element"),
  );
  const copies = Object.entries(files)
    .map(([name, text]) => [name, text.split(sample("Piece.PNG").toString("base64")).length - 1])
    .filter(([, count]) => count > 0);
  const pictures = Object.keys(files).filter((name) => name.startsWith("svg/"));
  assert.equal(pictures.length, 3);
  assert.deepEqual(
    Object.fromEntries(copies),
    Object.fromEntries(
      ["element/mangala.js", "pack/data.ts", "review/index.html", "site/pack.js", ...pictures].map(
        (name) => [name, 1],
      ),
    ),
  );
});

test("lengths may be fractions, and colours may have an alpha", () => {
  const pack = relayPack();
  const shapes = `[{ circle: 2.5, x: -0.25, fill: "#f008" }, { rect: [7.5, 3], round: .5, stroke: "#ff000080", width: 0.75 }]`;
  edit(pack, "look.yaml", /counter: .*/, `counter: { shapes: ${shapes} }`);
  const picture = output(["picture", "start", "--game", pack]);
  assert.match(picture, /<circle r="2.5" fill="#f008" transform="translate\(-0.25 0\)"/);
  assert.match(
    picture,
    /x="-3.75" y="-1" width="7.5" height="3" rx="0.5" .*"#ff000080" stroke-width="0.75"/,
  );
  edit(pack, "look.yaml", "2.5", "2.5px");
  expectFindings(pack, [/^4 bad-value `circle` cannot be `2.5px`/]);
});

test("a text that cannot be read is a warning at the line that causes it", () => {
  const withPlate = (shapes, more = "") => {
    const pack = relayPack();
    edit(pack, "look.yaml", /plate: .*/, `plate: { shapes: [${shapes}] }`);
    append(pack, "look.yaml", more);
    write(pack, "a.png", sample("Piece.PNG"));
    return pack;
  };
  const text = (fill, more = "") => `{ text: "", fill: "${fill}"${more} }`;
  const white = '{ circle: 20, fill: "#fff" }';
  // WCAG's own examples: #959595 on white is just under 3, and #949494 is just over.
  expectFindings(withPlate(`${white}, ${text("#959595")}`), [/^3 low-contrast .* of 2\.9/]);
  expectFindings(withPlate(`${white}, ${text("#949494")}`), []);
  expectFindings(withPlate(`${white}, ${text("#0004")}`), [/^3 low-contrast/]);
  expectFindings(withPlate(`{ path: M-9-9h18v18h-18z, fill: "#fff" }, ${text("#fff")}`), [
    /^3 low/,
  ]);
  // Beside the circle, the text is on the dark cell.
  expectFindings(withPlate(`${white}, ${text("#000", ", y: 35")}`), [
    /^3 low-contrast .* on #16302f/,
  ]);
  expectFindings(withPlate(`{ image: a.png, size: 80 }, ${text("#000")}`), []);
  const page = 'page:\n  light: { soft: "#777" }\n  dark:\n    accent: "#222"\n';
  expectFindings(withPlate(text("#fff"), `colours:\n  edge: "#eee"\n${page}`), [
    /^6 low-contrast the legend/,
    /^8 low-contrast the light page's text \(`soft` on `page`\)/,
    /^10 low-contrast the dark page/,
  ]);
});

test("a colour that makes a built-in text unreadable is the one that is reported", () => {
  const pack = copyOfPack("tictactoe");
  write(pack, "look.yaml", 'colours:\n  played: "#fff"\n  hollow: "#b0c0c0"\n');
  expectFindings(pack, [/^3 low-contrast the text of `cornerNumber`/]);
});
