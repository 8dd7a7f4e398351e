// Runs an external engine's module under Node, with the same protocol as an engine command. The
// messages use separate descriptors, so nothing that the module prints can corrupt them.
import { Buffer } from "node:buffer";
import { readSync, writeSync } from "node:fs";
import process from "node:process";
import { inspect } from "node:util";
import { setFlagsFromString } from "node:v8";
import { loadAsBrowser } from "./browser";
import { isBundling, unbundled } from "./bundle";
import { Coverage } from "./coverage";
import { findEsbuild } from "./esbuild";
import { Fault } from "./fault";
import { filesUsed, followReads } from "./files";
import { loadUnderNode } from "./node";

type Engine = Record<string, unknown>;

type Exports = Record<string, Engine | undefined>;

type Call = { call: string; arguments: unknown[] };

/** With `trace`, the host also answers `trace`. With `site`, it runs the bundle for browsers. */
type Loading = { path: string; purpose: "play" | "trace" | "site"; packagedEsbuild: string };

const [CALLS, ANSWERS] = [3, 4];
const REQUIRED = ["initialBoard", "getValidMoves", "applyMove"];

/** The protocol's lines are ASCII. */
function* requests(): Generator<string> {
  const buffer = Buffer.alloc(1 << 16);
  let unread = "";
  for (let count = readSync(CALLS, buffer); count > 0; count = readSync(CALLS, buffer)) {
    const lines = buffer.toString("ascii", 0, count).split("\n");
    lines[0] = unread + lines[0];
    unread = lines.pop() ?? "";
    yield* lines;
  }
}

/** The name of an export that looks like a boardgame.io game. The default export comes first. */
function boardgameIoGameIn(exports: Exports): string | undefined {
  const isGame = (each?: Engine) =>
    typeof each === "object" &&
    (typeof each?.moves === "object" || typeof each?.phases === "object") &&
    ["setup", "name", "ai", "endIf"].some((key) => key in each);
  return ["default", ...Object.keys(exports)].find((name) => isGame(exports[name]));
}

function engineIn(exports: unknown): Engine {
  const given = (exports as { default?: Engine }).default;
  const engine = (given?.__esModule ? given.default : given) as Engine | undefined;
  const missing = REQUIRED.filter((name) => typeof engine?.[name] !== "function");
  if (engine && missing.length === 0) return engine;
  const game = missing.length === REQUIRED.length && boardgameIoGameIn(exports as Exports);
  // src/cli/boardgame_io_init.cpp reads the first line.
  if (game)
    throw new Fault(
      `it exports a boardgame.io game as \`${game}\`\n` +
        "write `export default fromBoardgameIo(game)` in an adapter, or let `mangala init DIR --engine FILE` write one",
    );
  if (typeof engine === "function")
    throw new Fault(
      "its default export is a class or a function\nexport an instance, as in `export default new Rules()`",
    );
  throw new Fault(
    `${engine ? `its default export lacks ${missing.join(", ")}` : "it has no default export"}\n` +
      `write \`export default { ${REQUIRED.join(", ")} }\``,
  );
}

/** Describes the first nested value that JSON would silently change, if there is one. */
function nonJsonIn(value: unknown, depth = 0): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (typeof value !== "object" || value === null)
    return typeof value === "function" ? "a function" : undefined;
  if (depth > 64) return "a cycle, or more than 64 levels";
  if (Array.isArray(value)) {
    for (const item of value) {
      const nonJson = nonJsonIn(item, depth + 1);
      if (nonJson) return nonJson;
    }
    return undefined;
  }
  if (value.constructor !== Object) {
    if (value instanceof Promise) return "a promise, and clients need the answer at once";
    if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value))
      return `a ${value.constructor.name}`;
  }
  return nonJsonIn(Object.values(value), depth);
}

/** `line` is the call as it was received. */
function expectUnchanged({ arguments: args }: Call, line: string): void {
  const options = args.at(-1);
  const [board] = args;
  // The line usually holds the same texts, which saves parsing it again.
  if (line.endsWith(`${JSON.stringify(options)}]}`)) {
    if (typeof board !== "object") return;
    if (line.startsWith(JSON.stringify(board), line.indexOf("[") + 1)) return;
  }
  const { arguments: before } = JSON.parse(line) as Call;
  for (const [i, now] of args.map((each) => JSON.stringify(each)).entries()) {
    if (now === JSON.stringify(before[i])) continue;
    throw new Fault(
      `it changed the ${i === before.length - 1 ? "options" : "board"} that it was given\n` +
        `that is now ${now}\nclients keep theirs, so work on a copy`,
    );
  }
}

function callEngine(engine: Engine, call: Call, line = JSON.stringify(call)): string {
  const run = engine[call.call];
  if (typeof run !== "function") return '{"result":null}';
  const result = run.apply(engine, call.arguments) ?? null;
  if (result instanceof Promise) result.catch(() => {});
  expectUnchanged(call, line);
  const nonJson = nonJsonIn(result);
  if (nonJson) throw new Fault(`its answer holds ${nonJson}\nanswer with plain JSON data`);
  return JSON.stringify({ result });
}

function describe(error: unknown): string {
  if (error instanceof Fault) return error.message;
  if (!(error instanceof Error)) return `it threw ${inspect(error)}`;
  const frames = (error.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line));
  const theirs = frames.filter((line) => !/\[eval\]|node:/.test(line));
  return [
    `${error.name}: ${error.message}`,
    ...theirs.map(unbundled).filter((line) => !/mangala:bundle|<stdin>/.test(line)),
  ].join("\n");
}

function send(line: string): void {
  const text = `${line}\n`;
  let sent = writeSync(ANSWERS, text);
  while (sent < Buffer.byteLength(text)) sent += writeSync(ANSWERS, Buffer.from(text), sent);
}

/** Answers `trace`, whose arguments are a player and the calls of each move. */
function trace(coverage: Coverage | undefined, engine: Engine, args: unknown[]): string {
  const [player, moves] = args as [number, Call[][]];
  const replays = moves.map((calls) => () => {
    for (const each of calls) callEngine(engine, each);
  });
  return JSON.stringify({ result: coverage?.movesWithRareCode(player, replays) });
}

/** Gives false if esbuild is still at work after a while, so that its time is not the engine's. */
function unlessBundling(loading: Promise<string>): Promise<string | false> {
  return new Promise((resolve, reject) => {
    const timer = setInterval(() => isBundling && resolve(false), 500);
    loading.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

async function serve(): Promise<void> {
  let engine: Engine = {};
  let coverage: Coverage | undefined;
  let loading: Promise<string> | undefined;

  async function load({ path, purpose, packagedEsbuild }: Loading): Promise<string> {
    const esbuild = () => findEsbuild(path, packagedEsbuild);
    followReads();
    if (purpose === "site") {
      const { script, exports } = await loadAsBrowser(path, esbuild());
      engine = engineIn(exports);
      return script;
    }
    if (purpose === "trace")
      coverage = new Coverage(new (await import("node:inspector")).Session());
    engine = engineIn(await loadUnderNode(path, esbuild));
    return "";
  }

  // Each copy compiles the engine anew, and runs for seconds. Copying less code saves more time in the
  // compiler than it costs later. Other versions of V8 may treat the flags differently.
  if (/^1[123]\./.test(process.versions.v8))
    setFlagsFromString("--max-inlined-bytecode-size-cumulative=300 --no-turbo-loop-peeling");
  // A module may compare this with its own path, to tell whether it is being run as a command.
  process.argv[1] = process.execPath;
  for (const line of requests()) {
    const request: Call = JSON.parse(line);
    const { call, arguments: args } = request;
    try {
      if (call === "load") {
        loading ??= load(args[0] as Loading);
        send(JSON.stringify({ result: await unlessBundling(loading) }));
      } else if (call === "getFiles") send(JSON.stringify({ result: await filesUsed() }));
      else if (call === "has") send(`{"result":${typeof engine[`${args[0]}`] === "function"}}`);
      else if (call === "trace") send(trace(coverage, engine, args));
      else send(callEngine(engine, request, line));
    } catch (error) {
      send(JSON.stringify({ error: describe(error) }));
    }
  }
  // Exit explicitly, because the module's timers would keep Node running.
  process.exit();
}

void serve();
