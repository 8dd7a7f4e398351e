import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import YAML from "yaml";
import { chessPack, nimPack, roundTrip, starterPack } from "../support/external.js";
import { setUpFixture } from "../support/fixtures.js";
import {
  copyOfPack,
  filesIn,
  generate,
  output,
  PACKS,
  ROOT,
  readJson,
  scratch,
} from "../support/run.js";

/** The schemas in a folder, as a function that says whether one accepts a value. */
function schemasIn(folder) {
  const ajv = new Ajv({ allowUnionTypes: true, strictTypes: false });
  for (const name of fs.readdirSync(folder)) ajv.addSchema(readJson(folder, name), name);
  return (schema, value) => ajv.validate(`${schema}.schema.json`, value);
}

const general = schemasIn(path.join(ROOT, "schemas"));
const byPack = Object.fromEntries(
  PACKS.map((name) => {
    const pack = copyOfPack(name);
    output(["schemas", pack]);
    return [name, schemasIn(path.join(pack, ".schemas"))];
  }),
);
const schemaOf = (file) => file.split(/[/.]/)[0];
const yamlIn = (pack) => Object.entries(filesIn(pack)).filter(([file]) => file.endsWith(".yaml"));

for (const name of PACKS) {
  test(`${name} points at its schemas, which accept it and its JSON`, () => {
    const [pack, accepts] = [path.join(scratch(), "new"), byPack[name]];
    output(["init", pack, "--from", name]);
    for (const [file, text] of yamlIn(pack)) {
      assert.match(text, /\$schema=/, `${file} has no line that points at its schema`);
      const pointer = path.join(pack, path.dirname(file), /\$schema=(.*)/.exec(text)[1]);
      assert.equal(pointer, path.join(pack, `.schemas/${schemaOf(file)}.schema.json`));
      assert.ok(fs.existsSync(pointer) && general(schemaOf(file), YAML.parse(text)), file);
      assert.ok(accepts(schemaOf(file), YAML.parse(text)), file);
    }
    for (const [file, text] of Object.entries(filesIn(generate(pack, "--target", "json")))) {
      if (!file.endsWith(".json")) continue;
      const schema = file.startsWith("texts/") ? "generated-texts" : schemaOf(file);
      assert.ok(accepts(schema, JSON.parse(text)), file);
    }
  });
}

test("a pack with its own engine gets schemas that know its facts", () => {
  for (const pack of [
    starterPack(),
    chessPack(),
    nimPack("", { asCommand: true }),
    roundTrip("kalah"),
  ]) {
    output(["schemas", pack]);
    const accepts = schemasIn(path.join(pack, ".schemas"));
    for (const file of fs.readdirSync(pack).filter((each) => each.endsWith(".yaml"))) {
      const value = YAML.parse(fs.readFileSync(path.join(pack, file), "utf8"), { merge: true });
      assert.ok(accepts(schemaOf(file), value) && general(schemaOf(file), value), file);
    }
    assert.ok(!accepts("rules", { tasks: { a: { noSuchFact: true } }, rules: [{ id: "a" }] }));
  }
  assert.ok(
    general("tutorial", readJson(generate(starterPack(), "--target", "json"), "tutorial.json")),
  );
});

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
      ([file, text]) => !byPack.mangala(schemaOf(file), YAML.parse(text, { logLevel: "error" })),
    );
    assert.deepEqual(rejected.map(([file]) => file).sort(), files);
  });
}

test("the schemas know each option and fact of each engine", () => {
  const samplesOf = ({ type, choices, least, most }) =>
    ({ flag: [true, false], number: [least, most], choice: choices, file: ["a.txt"] })[type];
  for (const { id, engine, options, optionTypes, facts } of JSON.parse(
    output(["games", "--json"]),
  )) {
    const accepts = byPack[id];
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
  assert.ok(!general("tutorial", tutorial));
});

test("a pack's schemas offer only its own engine's options, facts and look", () => {
  const rule = (more) => ({ rules: [{ id: "r", ...more }] });
  const accepting = (schema, value) =>
    ["mangala", "tictactoe", "trax"].filter((name) => byPack[name](schema, value));
  assert.deepEqual(accepting("rules", rule({ laws: [{ never: { not: { fork: true } } }] })), [
    "tictactoe",
  ]);
  assert.deepEqual(accepting("rules", rule({ teaches: ["variant"] })), ["trax"]);
  assert.deepEqual(accepting("puzzles", [{ id: "p", board: "start", task: { sown: 3 } }]), [
    "mangala",
  ]);
  assert.deepEqual(accepting("look", { pieces: { x: { turn: 45 } } }), ["tictactoe"]);
  assert.deepEqual(accepting("look", { pieces: { x: { label: "GameTitle" } } }), []);
  assert.deepEqual(accepting("look", { colours: { board: "brown" } }), []);
});

test("the general schema accepts each built-in look", () => {
  const looks = Object.entries(filesIn(path.join(ROOT, "src"))).filter(([file]) =>
    file.endsWith("look.yaml"),
  );
  assert.ok(looks.length > 3);
  for (const [file, text] of looks) assert.ok(general("look", YAML.parse(text)), file);
});
