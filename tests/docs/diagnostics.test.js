// Builds the list of codes in docs/reference/diagnostics.md from the fixtures.
// UPDATE=1 rewrites it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BASE, CODES, sectionsOf } from "../support/fixtures.js";
import { ROOT, read, write } from "../support/run.js";

const PAGE = "docs/reference/diagnostics.md";
const MARK = "<!-- The rest is built from tests/fixtures/diagnostics. -->\n";
const base = (file) => BASE[file]?.split("\n") ?? [];

/** The lines of each file that the base pack does not have. */
function inputOf(files) {
  return Object.entries(files).flatMap(([file, text]) => {
    if (text.startsWith("(of ") || (files["engine.mjs"] && file.startsWith("texts/"))) return [];
    const lines = text.trimEnd().split("\n");
    return [`# ${file}`, ...lines.filter((line) => line && !base(file).includes(line))];
  });
}

function entryOf({ name, severity, meaning, isSilenceableError }) {
  const { expected, ...files } = sectionsOf(name);
  const output = expected.split("\n\n").find((block) => block.includes(`: ${severity}[${name}]`));
  assert.ok(output, `the fixture ${name} does not show its code`);
  const kind = `${severity === "error" ? "An" : "A"} ${severity}${isSilenceableError ? ", which [`ignore`](../drift.md#silencing-a-finding) can silence for one lesson" : ""}`;
  const input = inputOf(files).join("\n");
  return `### ${name}\n\n${meaning}. ${kind}.\n\n\`\`\`yaml\n${input}\n\`\`\`\n\n\`\`\`text\n${output}\n\`\`\`\n`;
}

test(`${PAGE} shows an input and its output for each code`, () => {
  const groups = [...new Set(CODES.map(({ group }) => group))];
  const codesOf = (group) => CODES.filter((code) => code.group === group);
  const index = groups.map(
    (group) =>
      `| ${group} | ${codesOf(group)
        .map(({ name }) => `[\`${name}\`](#${name})`)
        .join(" ")} |\n`,
  );
  const entries = groups.flatMap((group) => [`## ${group}\n`, ...codesOf(group).map(entryOf)]);
  const page = read(ROOT, PAGE);
  const built = `${page.split(MARK)[0]}${MARK}\n| About | Codes |\n|---|---|\n${index.join("")}\n${entries.join("\n")}`;
  if (process.env.UPDATE) write(ROOT, PAGE, built);
  else assert.equal(page, built);
});
