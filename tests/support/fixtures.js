// A fixture is `-- path --` sections laid over fixtures/base, and then `-- expected --`.
import fs from "node:fs";
import path from "node:path";
import { filesIn, mangala, ROOT, read, scratch, write } from "./run.js";

const FOLDER = path.join(ROOT, "tests/fixtures/diagnostics");

export const FIXTURES = fs.readdirSync(FOLDER).map((file) => path.basename(file, ".txt"));
export const fixturePath = (name) => path.join(FOLDER, `${name}.txt`);

export const BASE = filesIn(path.join(ROOT, "tests/fixtures/base"));

/** Each code of src/base/report/codes.h, with the comment that it stands under. */
export const CODES = read(ROOT, "src/base/report/codes.h")
  .split(/^\/\/ (?=[A-Z])/m)
  .flatMap((part) =>
    [...part.matchAll(/= (error|silenceableError|warning|note)\("([a-z-]+)",\s+"(.*)"/g)].map(
      ([, kind, name, meaning]) => ({
        name,
        severity: kind === "silenceableError" ? "error" : kind,
        meaning,
        isSilenceableError: kind === "silenceableError",
        group: part.split("\n")[0],
      }),
    ),
  );

export function sectionsOf(name) {
  const [, ...parts] = read(fixturePath(name)).split(/^-- (.+) --\n/m);
  const sections = {};
  for (let i = 0; i < parts.length; i += 2) sections[parts[i]] = parts[i + 1];
  return sections;
}

/** The texts that every sowing pack needs are borrowed, and put last so that line numbers stay put. */
function commonTexts(language) {
  const texts = read(ROOT, `content/mangala/texts/${language === "tr" ? "tr" : "en"}.yaml`);
  const common = texts.slice(texts.indexOf("\n# Moves"));
  return language === "en" ? common : common.replace(/\{(\w+),\s+plural,[^}]*\}[^}]*\}\}/g, "{$1}");
}

let base;
const acceptedBase = () => (base ??= setUpFixture("base").pack);

export function setUpFixture(name) {
  const files = { ...BASE, ...sectionsOf(name) };
  const { expected, ...packFiles } = files;
  const ofBase = /^\(of the base(?:, with (\w+) drafted)?\)\n$/.exec(files["texts.lock"]);
  for (const lock of ofBase ? ["texts.lock", "rules.lock"] : [])
    packFiles[lock] = read(acceptedBase(), lock).replace(`${ofBase[1]} en {`, '$&"drafted":true,');
  const pack = scratch();
  for (const [file, text] of Object.entries(packFiles)) {
    const language = /^texts\/(\w+)\.yaml$/.exec(file)?.[1];
    const lender = language && /^\(of (\w+)\)\n$/.exec(text)?.[1];
    if (lender) {
      write(pack, file, read(ROOT, "content", lender, file));
      continue;
    }
    // `\xFE` stands for that byte.
    const pieces = (text + (language && !files["engine.mjs"] ? commonTexts(language) : "")).split(
      /\\x([0-9A-F]{2})/,
    );
    const bytes = Buffer.concat(
      pieces.map((piece, i) => Buffer.from(piece, i % 2 ? "hex" : "utf8")),
    );
    if (text !== "(absent)\n") write(pack, file, bytes);
  }
  // This fails for a pack with errors, which needs no lock.
  if (!files["texts.lock"]) {
    // Recording games is slow, and most fixtures have the game of the base.
    if (
      name !== "base" &&
      files["game.yaml"] === BASE["game.yaml"] &&
      files["rules.yaml"] === BASE["rules.yaml"]
    )
      write(pack, "rules.lock", read(acceptedBase(), "rules.lock"));
    mangala(["accept", pack, "--run-engine"]);
  }
  return { pack, expected };
}
