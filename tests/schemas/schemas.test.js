import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import YAML from "yaml";
import { setUpFixture } from "../support/fixtures.js";
import { filesIn, generate, output, PACKS, ROOT, readJson } from "../support/run.js";

const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false });
for (const name of fs.readdirSync(path.join(ROOT, "schemas")))
  ajv.addSchema(readJson(ROOT, "schemas", name), name);

const accepts = (schema, value) => ajv.validate(`${schema}.schema.json`, value);
const schemaOf = (file) => file.split(/[/.]/)[0];
const yamlIn = (pack) => Object.entries(filesIn(pack)).filter(([file]) => file.endsWith(".yaml"));

for (const name of PACKS) {
  test(`${name} points at its schemas, which accept it and its JSON`, () => {
    const pack = path.join(ROOT, "content", name);
    for (const [file, text] of yamlIn(pack)) {
      const pointer = path.join(pack, path.dirname(file), /\$schema=(.*)/.exec(text)[1]);
      assert.equal(pointer, path.join(ROOT, `schemas/${schemaOf(file)}.schema.json`));
      assert.ok(accepts(schemaOf(file), YAML.parse(text)), `${file}: ${ajv.errorsText()}`);
    }
    for (const [file, text] of Object.entries(filesIn(generate(pack, "--target", "json")))) {
      if (!file.endsWith(".json")) continue;
      const schema = file.startsWith("texts/") ? "generated-texts" : schemaOf(file);
      assert.ok(accepts(schema, JSON.parse(text)), `${file}: ${ajv.errorsText()}`);
    }
  });
}

for (const [name, files] of Object.entries({
  clean: [],
  "unknown-key": ["game.yaml", "rules.yaml"],
  "missing-key": ["game.yaml", "puzzles.yaml", "rules.yaml"],
  "bad-value": ["game.yaml", "rules.yaml"],
  "bad-board": ["rules.yaml"],
  "newer-format": ["game.yaml"],
  "missing-text": ["texts/tr.yaml"],
  "unquoted-text": ["texts/en.yaml"],
})) {
  test(`the schemas reject the malformed files of ${name}`, () => {
    const rejected = yamlIn(setUpFixture(name).pack).filter(
      ([file, text]) => !accepts(schemaOf(file), YAML.parse(text, { logLevel: "error" })),
    );
    assert.deepEqual(rejected.map(([file]) => file).sort(), files);
  });
}

test("the schemas know each option and fact of each engine", () => {
  const samplesOf = ({ type, choices, least, most }) =>
    ({ flag: [true, false], number: [least, most], choice: choices })[type];
  for (const { id, engine, options, optionTypes, facts } of JSON.parse(
    output(["games", "--json"]),
  )) {
    const game = (changes) => ({
      format: 1,
      id,
      engine,
      languages: ["en"],
      options: { ...options, ...changes },
    });
    for (const option of optionTypes) {
      for (const value of samplesOf(option))
        assert.ok(accepts("game", game({ [option.name]: value })), option.name);
      assert.ok(!accepts("game", game({ [option.name]: (option.most ?? 0) + 1 })), option.name);
    }
    for (const fact of facts) {
      for (const value of samplesOf(fact)) {
        assert.equal(
          accepts("rules", { tasks: { t: { [fact.name]: value } }, rules: [{ id: "r" }] }),
          !fact.textOnly,
          fact.name,
        );
      }
    }
  }
});

test("the tutorial schema rejects a lesson move with no verdict", () => {
  const tutorial = readJson(generate("mangala", "--target", "json"), "tutorial.json");
  delete tutorial.rules[0].lesson.moves[0].passes;
  assert.ok(!accepts("tutorial", tutorial));
});
