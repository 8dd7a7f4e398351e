import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { BINARY, output, read, scratch, write } from "../support/run.js";

const BUILD = path.dirname(BINARY);
const sh = (script, cwd) =>
  execFileSync("bash", ["-ec", script], { cwd, encoding: "utf8", env: { ...process.env, BUILD } });
const pack = (generator) => `cpack --config "$BUILD/CPackConfig.cmake" -G ${generator} -B .`;

for (const [name, script] of Object.entries({
  "cmake --install": 'cmake --install "$BUILD" --prefix usr',
  "the .deb": `${pack("DEB")}; dpkg-deb -f *.deb Depends | grep -q libicu; dpkg-deb -x *.deb .`,
  "the tarball": `${pack("TGZ")}; mkdir usr; tar -xf *.tar.gz -C usr --strip-components 1`,
})) {
  test(`installed from ${name}, init, check and generate work`, () => {
    const folder = scratch();
    sh(script, folder);
    sh(
      "PATH=$PWD/usr/bin:$PATH; mangala init game; mangala check --strict game; mangala generate game --out out",
      folder,
    );
    assert.match(read(folder, "out/index.ts"), /getMoveOutcome/);
    assert.match(read(folder, "usr/share/bash-completion/completions/mangala"), /complete /);
    assert.match(read(folder, "usr/share/zsh/site-functions/_mangala"), /^#compdef mangala/);
  });
}

test("bash completes commands, options and values", () => {
  const complete = (line) =>
    sh(
      `source <("$BUILD/mangala" completion bash); COMP_WORDS=(${line}); COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _mangala; echo "\${COMPREPLY[*]}"`,
    ).trim();
  assert.deepEqual(
    [
      "mangala ch",
      "mangala check --st",
      "mangala check --format sa",
      "mangala moves --game ka",
    ].map(complete),
    ["check", "--strict", "sarif", "kalah"],
  );
});

test("zsh completes commands, options and values", () => {
  const folder = scratch();
  write(folder, "_mangala", output(["completion", "zsh"]));
  write(
    folder,
    "drive.zsh",
    `zmodload zsh/zpty; zpty z zsh -f -i
zpty -w z 'fpath=($PWD $fpath); autoload compinit; compinit -u -D; mangala() { print "GOT:$*:END" }'
zpty -w z $'mangala ch\\t--st\\t--format sa\\t'; zpty -w z exit; zpty -r z`,
  );
  assert.match(sh("timeout 60 zsh drive.zsh", folder), /GOT:check --strict --format sarif:END/);
});
