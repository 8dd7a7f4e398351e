import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { VERSION } from "../../support/packages.js";
import { filesIn, generate, ROOT, read, scratch, write } from "../../support/run.js";

const sh = (script, cwd, ...words) =>
  execFileSync("bash", ["-ec", script, "-", ...words], { cwd, encoding: "utf8" });

test("the static binary does the main job in an empty root", () => {
  const root = scratch();
  sh(
    'tar -xf "$1"-linux-*-static.tar.gz --strip-components 1',
    root,
    path.join(ROOT, `build/mangala-${VERSION}`),
  );
  assert.match(read(root, "NOTICES.txt"), /Unicode.*GNU LESSER GENERAL PUBLIC LICENSE/s);
  const enter = process.getuid() === 0 ? "chroot ." : "unshare --map-root-user --root .";
  const inRoot = (words) => sh(`${enter} /mangala ${words}`, root);
  inRoot("init oyun");
  inRoot("check --strict oyun");
  inRoot("generate oyun --out out");
  assert.deepEqual(filesIn(path.join(root, "out")), filesIn(generate("mangala")));

  const xliff = inRoot("export oyun --lang tr")
    .replace("UTF-8", "windows-1254")
    .replace(">Tahta<", ">Oyun tahtası<");
  write(
    root,
    "tr.xlf",
    execFileSync("iconv", ["-f", "UTF-8", "-t", "windows-1254"], { input: xliff }),
  );
  inRoot("import oyun tr.xlf");
  assert.match(read(root, "oyun/texts/tr.yaml"), /RuleBoardTitle: Oyun tahtası/);
});
