import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv-draft-04";
import { append } from "../support/editing.js";
import {
  copyOfPack,
  HOSTILE,
  mangala,
  output,
  ROOT,
  read,
  readJson,
  scratch,
  setText,
} from "../support/run.js";

// One error whose help quotes a hostile text, and one warning, in a folder with an awkward name.
const FOLDER = "a b,c:100%&ş";
const cwd = scratch();
const pack = path.join(cwd, FOLDER);
fs.renameSync(copyOfPack(), pack);
append(pack, "game.yaml", "ignore: [{ code: garbled-text }]\n");
setText(pack, "en", "RuleClockText2", "Wait 9 days.");
setText(pack, "tr", "RuleClockText2", "Bekle.");
output(["accept", pack]);
setText(pack, "en", "Extra", `${HOSTILE} {pits}`);

function report(format, ...flags) {
  const { status, stdout } = mangala(["check", FOLDER, "--format", format, ...flags], { cwd });
  assert.equal(status, 1);
  return stdout;
}

function xpath(xml, query) {
  const { status, stdout, stderr } = spawnSync("xmllint", ["--xpath", query, "-"], {
    input: xml,
    encoding: "utf8",
  });
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

test("github: a line a problem, escaped, with its place in the message too", () => {
  const [warning, error, verdict, end] = report("github").split("\n");
  assert.match(
    warning,
    /^::warning file=a b%2Cc%3A100%25&ş\/texts\/en.yaml,line=\d+,col=23,endColumn=24,title=literal-number::a b,c:100%25&ş\/texts\/en.yaml:\d+:23: the number/,
  );
  assert.match(error, /^::error .*title=missing-text::.*%0Ahelp: .*100%25/);
  assert.deepEqual([verdict, end], ["failed: 1 pack, 1 error, 1 warning", ""]);
});

test("sarif: valid against the 2.1.0 schema, clean or not", () => {
  const schema = readJson(
    ROOT,
    "tests/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
  );
  const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(
    schema,
  );
  const log = JSON.parse(report("sarif"));
  assert.ok(validate(log), JSON.stringify(validate.errors));
  assert.ok(validate(JSON.parse(output(["check", "--format", "sarif"]))));
  assert.ok(!validate({ ...log, version: "2" }));
  const [{ columnKind, results }] = log.runs;
  assert.equal(columnKind, "unicodeCodePoints");
  assert.deepEqual(
    results.map(({ ruleId, level }) => `${level} ${ruleId}`),
    ["warning literal-number", "error missing-text"],
  );
  assert.equal(
    results[0].locations[0].physicalLocation.artifactLocation.uri,
    `${encodeURIComponent(FOLDER)}/texts/en.yaml`,
  );
});

test("sarif: braces are doubled, and each rule has the texts that GitHub requires", () => {
  const [{ tool, results }] = JSON.parse(report("sarif")).runs;
  assert.match(results[1].message.text, / \{\{pits\}\}/);
  assert.deepEqual(
    tool.driver.rules.map(({ id }) => id),
    ["literal-number", "missing-text"],
  );
  for (const rule of tool.driver.rules)
    for (const part of ["shortDescription", "fullDescription", "help"])
      assert.match(rule[part].text, /\w+ \w+/);
  for (const permission of ["security-events: write", "contents: read", "actions: read"])
    assert.ok(read(ROOT, "docs/ci.md").includes(permission), permission);
});

test("junit: well-formed, with a warning failing only under --strict", () => {
  assert.equal(
    xpath(report("junit"), "concat(count(//testcase), count(//failure), //testsuite/@failures)"),
    "211",
  );
  assert.equal(xpath(report("junit", "--strict"), "count(//failure)"), "2");
  assert.ok(xpath(report("junit"), "string(//failure)").includes(HOSTILE.split("\n")[0]));
  assert.equal(
    xpath(
      output(["check", "mangala", "--format", "junit"]),
      "concat(count(//testcase), count(//failure))",
    ),
    "10",
  );
});
