// The key `online` of game.yaml.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import YAML from "yaml";
import "../support/external.js";
import {
  copyOfPack,
  copyWithoutPuzzles,
  diagnostics,
  generate,
  HOSTILE,
  output,
  ROOT,
  read,
  readJson,
  scratch,
  write,
} from "../support/run.js";

const BROKER = "broker: http://127.0.0.1:9000/peer";
const fitsSchema = new Ajv({ strict: false }).compile(readJson(ROOT, "schemas/game.schema.json"));

function withOnline(pack, settings) {
  fs.appendFileSync(path.join(pack, "game.yaml"), `online: ${settings}\n`);
  return pack;
}

const findingsOf = (pack) => diagnostics(pack).map(({ code, message }) => `${code}: ${message}`);
const isValidBySchema = (pack) => fitsSchema(YAML.parse(read(pack, "game.yaml")));

for (const [settings, finding, isValid = false] of [
  ["true", /^bad-value: `online` must be a map/],
  ["{}", /^missing-key: .*broker/],
  [`{ ${BROKER}, dealr: "http://127.0.0.1" }`, /^unknown-key/],
  ...[
    "127.0.0.1:9000",
    "ws://127.0.0.1",
    "http://",
    "http://me:pw@127.0.0.1",
    "http://127.0.0.1/?key=1",
    "http://127.0.0.1/a b",
  ].map((address) => [
    `{ broker: "${address}" }`,
    /^bad-value: .* is not the address of a server$/,
  ]),
  ['{ broker: "http://127.0.0.1:99999" }', /is not the address of a server$/, true],
  [`{ ${BROKER}, iceServers: ["127.0.0.1:3478"] }`, /not the address of a STUN or TURN server$/],
  [`{ ${BROKER}, iceServers: ["stun://127.0.0.1"] }`, /not the address of a STUN or TURN server$/],
  [
    `{ ${BROKER}, iceServers: ["stun:127.0.0.1:abc"] }`,
    /not the address of a STUN or TURN server$/,
    true,
  ],
  [`{ ${BROKER}, iceServers: [{ urls: [] }] }`, /`urls` is empty$/],
  [`{ ${BROKER}, iceServers: ["turn:127.0.0.1"] }`, /TURN server that has no login$/, true],
])
  test(`online: ${settings} is refused`, () => {
    const pack = withOnline(copyOfPack("tictactoe"), settings);
    const findings = findingsOf(pack);
    assert.equal(findings.length, 1, findings.join("\n"));
    assert.match(findings[0], finding);
    assert.equal(isValidBySchema(pack), isValid);
  });

test("a game with secrets needs a dealer, and a game without secrets gets none", () => {
  assert.deepEqual(findingsOf(withOnline(copyWithoutPuzzles("crossword"), `{ ${BROKER} }`)), [
    "missing-key: a game with secrets needs a `dealer`",
  ]);
  const open = withOnline(
    copyOfPack("tictactoe"),
    `{ ${BROKER}, dealer: "http://127.0.0.1:9001" }`,
  );
  assert.ok(!fs.existsSync(path.join(generate(open), "dealer.mjs")));
});

test("an engine that is a command cannot be played online", () => {
  const pack = scratch();
  write(
    pack,
    "game.yaml",
    "format: 2\nid: game\nengine: { command: [python3, engine.py] }\nlanguages: [en]\n",
  );
  write(pack, "rules.yaml", "rules: []\n");
  write(pack, "engine.py", "");
  write(pack, "texts/en.yaml", "GameTitle: Game\n");
  assert.match(
    findingsOf(withOnline(pack, `{ ${BROKER} }`)).join("\n"),
    /bad-value: .* this engine is a command/,
  );
});

test("the settings reach online.js as data, and its files go when `online` does", () => {
  const pack = copyOfPack("tictactoe");
  const before = read(pack, "game.yaml");
  const turn = { urls: "turn:127.0.0.1:3478?transport=tcp", username: "1234", credential: HOSTILE };
  withOnline(
    pack,
    `{ ${BROKER}, iceServers: ["stun:127.0.0.1", ${JSON.stringify(turn).replace("\u2028", "\\u2028")}] }`,
  );
  assert.ok(isValidBySchema(pack));
  const out = generate(pack, "--target", "site");
  const [, settings] = /^var MANGALA_ONLINE = (.*);$/m.exec(read(out, "site/online.js"));
  assert.doesNotMatch(settings, /</);
  assert.deepEqual(JSON.parse(settings).iceServers, [
    { urls: ["stun:127.0.0.1"], username: "", credential: "" },
    { ...turn, urls: [turn.urls] },
  ]);
  assert.match(read(out, "site/online.js.LICENSE.txt"), /===== peerjs =====/);
  write(pack, "game.yaml", before);
  output(["generate", pack, "--out", out, "--target", "site"]);
  assert.deepEqual(
    fs.readdirSync(path.join(out, "site")).filter((name) => name.startsWith("online")),
    [],
  );
});
