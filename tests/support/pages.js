// Follows a page of the docs as a reader would.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { BINARY, ROOT, read, scratch } from "./run.js";

const env = { ...process.env, PATH: `${path.dirname(BINARY)}:${process.env.PATH}` };

/** A command's output, and the first exit code in its pipeline that is not 0. */
function run(command, cwd, variables) {
  const held = path.join(scratch(), "output");
  // `head` and `grep -m` stop reading early, which would end mangala with SIGPIPE.
  const buffered = `mangala() { command mangala "$@" >"$0"; local code=$?; cat "$0"; return $code; }`;
  const { stdout, status } = spawnSync(
    "bash",
    [
      "-c",
      `exec 2>&1; ${command.includes(" | ") ? buffered : ""}\n${command}\nfor code in "\${PIPESTATUS[@]}"; do ((code == 0)) || exit $code; done`,
      held,
    ],
    { cwd, env: { ...env, ...variables }, encoding: "utf8" },
  );
  return { stdout, status };
}

/**
 * Runs the `$` lines of each console block, and adds each block with `append=FILE` to its file, in
 * one folder from top to bottom. Gives the page with the real output, and each command whose exit
 * code is wrong. A command must exit with 0, unless its comment says "exits with N".
 */
export function follow(page, cwd = scratch()) {
  const variables = {};
  const wrongExits = [];
  const transcript = (line) => {
    const [, name, value] = /^\$ export (\w+)=(\S+)/.exec(line) ?? [];
    if (name) variables[name] = value;
    const { stdout, status } = run(line.slice(2), cwd, variables);
    if (status !== Number(/#.*exits with (\d)/.exec(line)?.[1] ?? 0))
      wrongExits.push(`${line} → ${status}`);
    return `${line}\n${stdout}`;
  };
  const real = page.replace(
    /(?<=^```(console|\w+ append=(\S+))\n).*?(?=^```$)/gms,
    (block, _, file) => {
      if (!file) return (block.match(/^\$ .*/gm) ?? []).map(transcript).join("");
      fs.appendFileSync(path.join(cwd, file), block);
      return block;
    },
  );
  return { real, wrongExits };
}

const withoutBlocks = (page) => page.replace(/^```.*?^```$/gms, "");

/** The text under a heading of a page in docs/, with its subsections. */
export function section(page, heading) {
  const text = read(ROOT, "docs", page);
  // Code blocks are matched too, so that a comment in one is not taken for a heading.
  const headings = [...text.matchAll(/^```.*?^```$|^(#+) ([^\n]*)/gms)].filter(
    ([, level]) => level,
  );
  const start = headings.find(([, , title]) => title === heading);
  if (!start) throw new Error(`docs/${page} has no heading "${heading}"`);
  const end = headings.find(
    (next) => next.index > start.index && next[1].length <= start[1].length,
  );
  return text.slice(start.index, end?.index);
}

/** The anchors that GitHub gives to a page's headings. */
function anchorsOf(page) {
  const anchors = [];
  for (const [, heading] of withoutBlocks(page).matchAll(/^#+ (.*)/gm)) {
    const plain = heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    let anchor = plain;
    for (let copy = 1; anchors.includes(anchor); copy++) anchor = `${plain}-${copy}`;
    anchors.push(anchor);
  }
  return anchors;
}

/** The links and pictures of a page that lead to no file, or to no heading of that file. */
export function brokenLinks(file) {
  const links = withoutBlocks(read(file)).matchAll(/(?:\]\(|<img src=")(?!https:)([^)"]+)/g);
  return [...links]
    .map(([, link]) => link)
    .filter((link) => {
      const [name, anchor] = link.split("#");
      const target = name ? path.join(path.dirname(file), name) : file;
      return !fs.existsSync(target) || (anchor && !anchorsOf(read(target)).includes(anchor));
    });
}
