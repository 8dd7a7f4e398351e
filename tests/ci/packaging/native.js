import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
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

test("a project that builds it from a git URL does the main job", () => {
  const project = scratch();
  write(
    project,
    "CMakeLists.txt",
    `cmake_minimum_required(VERSION 3.22)
project(app NONE)
include(ExternalProject)
ExternalProject_Add(mangala GIT_REPOSITORY "${pathToFileURL(ROOT)}" GIT_TAG ${sh("git rev-parse HEAD", ROOT).trim()}
  CMAKE_ARGS -DCMAKE_INSTALL_PREFIX=\${CMAKE_SOURCE_DIR}/tools)
`,
  );
  sh(
    "cmake -B build -G Ninja && cmake --build build && PATH=$PWD/tools/bin && mangala init game && mangala check --strict && mangala generate --out out",
    project,
  );
  assert.match(read(project, "out/index.ts"), /getMoveOutcome/);
});
