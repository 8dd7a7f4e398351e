// Packs that draw the files of fixtures/art.
import fs from "node:fs";
import path from "node:path";
import { relayPack } from "./external.js";
import { ROOT, write } from "./run.js";

/** Each image is twice as wide as it is high. These are the colours of its left and right halves. */
export const SAMPLES = {
  "figma.svg": ["red", "green"],
  "Illustrator copy.svg": ["blue", "yellow"],
  "inkscape şah.svg": ["green", "blue"],
  "embedded.svg": ["red", "blue"],
  "Piece.PNG": ["red", "blue"],
  "photo.jpg": ["green", "red"],
  "lossy.webp": ["blue", "green"],
  "lossless.webp": ["yellow", "blue"],
};

export const sample = (name) => fs.readFileSync(path.join(ROOT, "tests/fixtures/art", name));

/** Two rows of cells, 100 apart and with no margin. Each column shows one of the files twice. */
export function galleryPack(files = Object.keys(SAMPLES), more = "") {
  const pieces = [...files, ...files].map((_, cell) => ({ cell, kind: `k${cell % files.length}` }));
  const pack = relayPack(`engine.getPieces = () => ${JSON.stringify(pieces)};`);
  fs.cpSync(path.join(ROOT, "tests/fixtures/art"), path.join(pack, "art"), { recursive: true });
  write(
    pack,
    "look.yaml",
    `layout: { grid: [${files.length}, 2] }
board: { spacing: [100, 100], margin: [0, 0] }
pieces:
${files.map((file, i) => `  k${i}: { shapes: [{ image: "art/${file}", size: [80, 80] }] }\n`).join("")}${more}`,
  );
  return pack;
}

/** Names the colour at each point of a screenshot. A point is two fractions of the picture's size. */
export async function coloursAt(page, locator, points) {
  const url = `data:image/png;base64,${(await locator.screenshot()).toString("base64")}`;
  // A drawing is centred in an element that has other proportions.
  const share = await locator.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const { width, height } = element.viewBox?.baseVal ?? box;
    const scale = Math.min(box.width / width, box.height / height);
    return [(scale * width) / box.width, (scale * height) / box.height];
  });
  const inElement = points.map((point) => point.map((at, i) => 0.5 + (at - 0.5) * share[i]));
  const pixels = await page.evaluate(
    async ([src, at]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return at.map(([x, y]) => [
        ...context.getImageData(x * image.width, y * image.height, 1, 1).data,
      ]);
    },
    [url, inElement],
  );
  const names = { 100: "red", "010": "green", "001": "blue", 110: "yellow", 111: "white" };
  const level = (channel) => (channel > 215 ? 1 : channel < 40 ? 0 : "?");
  return pixels.map((pixel) => names[pixel.slice(0, 3).map(level).join("")] ?? "other");
}
