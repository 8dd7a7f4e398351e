// Runs an external engine's module under Node, with the same protocol as an engine command. The
// messages use separate descriptors, so nothing that the module prints can corrupt them.
import { readSync, writeSync } from "node:fs";
import { createRequire, SourceMap, type SourceMapPayload } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { Coverage } from "./coverage.js";

type Engine = Record<string, unknown>;

type Call = { call: string; arguments: unknown[] };

type Loading = { path: string; script?: string; purpose: "play" | "trace" | "listFiles" };

const [CALLS, ANSWERS] = [3, 4];
const REQUIRED = ["initialBoard", "getValidMoves", "applyMove"];

/** An error that this host detected. Its stack trace would show only the host's code. */
class Fault extends Error {}

function* requests(): Generator<Call> {
  const decoder = new TextDecoder();
  const buffer = new Uint8Array(1 << 16);
  let unread = "";
  for (let count = readSync(CALLS, buffer); count > 0; count = readSync(CALLS, buffer)) {
    const lines = decoder.decode(buffer.subarray(0, count), { stream: true }).split("\n");
    lines[0] = unread + lines[0];
    unread = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

const sourceMapOf = (script: string): SourceMapPayload =>
  JSON.parse(Buffer.from(script.slice(script.lastIndexOf(",") + 1), "base64").toString());

/** Maps a stack frame in a bundle to the engine's source file. */
let unbundled = (frame: string) => frame;

/** Returns a URL that imports the bundle. Node applies no source map to such a URL. */
function urlOfBundle(path: string, script: string): string {
  // Define the globals that bundled files expect. `__url` stands for `import.meta.url`.
  Object.assign(globalThis, {
    require: createRequire(path),
    __url: pathToFileURL(path).href,
    __filename: path,
    __dirname: dirname(path),
  });
  unbundled = (frame) =>
    frame.replace(/mangala:bundle:(\d+):(\d+)/, (place, line, column) => {
      const at = new SourceMap(sourceMapOf(script)).findEntry(line - 1, column - 1);
      if (!("originalSource" in at)) return place;
      return `${resolve(dirname(path), at.originalSource)}:${at.originalLine + 1}:${at.originalColumn + 1}`;
    });
  const source = Buffer.from(`${script}\n//# sourceURL=mangala:bundle`);
  return `data:text/javascript;base64,${source.toString("base64")}`;
}

async function load({ path, script }: Loading): Promise<Engine> {
  const url = script === undefined ? pathToFileURL(path).href : urlOfBundle(path, script);
  const { default: given } = await import(url);
  const engine = given?.__esModule ? given.default : given;
  const missing = REQUIRED.filter((name) => typeof engine?.[name] !== "function");
  if (missing.length === 0) return engine;
  throw new Fault(
    `${engine ? `its default export lacks ${missing.join(", ")}` : "it has no default export"}\n` +
      `write \`export default { ${REQUIRED.join(", ")} }\``,
  );
}

const newSession = async () => new (await import("node:inspector")).Session();

/** Lists the files that the module loads, outside node_modules, even if loading fails. */
async function filesOf(loading: Loading): Promise<string[]> {
  const { path, script } = loading;
  const files = script
    ? sourceMapOf(script).sources.map((each) => resolve(dirname(path), each))
    : [];
  const note = ({ params: { url } }: { params: { url: string } }) => {
    if (url.startsWith("file:")) files.push(fileURLToPath(url));
  };
  const session = await newSession();
  session.connect();
  session.on("Debugger.scriptParsed", note).on("Debugger.scriptFailedToParse", note);
  session.post("Debugger.enable");
  await load(loading).catch(() => {});
  // The debugger reports only scripts, so find JSON files in the cache of `require`.
  files.push(...Object.keys(createRequire(path).cache));
  return files.filter((file) => !/[\\/]node_modules[\\/]/.test(file));
}

/** Describes the first nested value that JSON would silently change, if there is one. */
function spoiltIn(value: unknown, depth = 0): string | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : String(value);
  if (typeof value !== "object" || value === null)
    return typeof value === "function" ? "a function" : undefined;
  if (depth > 64) return "a cycle, or more than 64 levels";
  if (value instanceof Promise) return "a promise, and clients need the answer at once";
  if (value instanceof Map || value instanceof Set || ArrayBuffer.isView(value))
    return `a ${value.constructor.name}`;
  for (const item of Array.isArray(value) ? value : Object.values(value)) {
    const spoilt = spoiltIn(item, depth + 1);
    if (spoilt) return spoilt;
  }
  return undefined;
}

function callEngine(engine: Engine, name: string, args: unknown[]): string {
  const run = engine[name];
  if (typeof run !== "function") return '{"result":null}';
  const given = args.map((each) => (typeof each === "object" ? JSON.stringify(each) : undefined));
  const result = run.apply(engine, args) ?? null;
  if (result instanceof Promise) result.catch(() => {});
  for (const [i, before] of given.entries()) {
    if (before === undefined || JSON.stringify(args[i]) === before) continue;
    throw new Fault(
      `it changed the ${i === args.length - 1 ? "options" : "board"} that it was given\n` +
        `that is now ${JSON.stringify(args[i])}\nclients keep theirs, so work on a copy`,
    );
  }
  const spoilt = spoiltIn(result);
  if (spoilt) throw new Fault(`its answer holds ${spoilt}\nanswer with plain JSON data`);
  return JSON.stringify({ result });
}

function describe(error: unknown): string {
  if (error instanceof Fault) return error.message;
  if (!(error instanceof Error)) return `it threw ${inspect(error)}`;
  const frames = (error.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line));
  const theirs = frames.filter((line) => !/\[eval\]|node:internal/.test(line));
  return [`${error.name}: ${error.message}`, ...theirs.map(unbundled)].join("\n");
}

function send(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(ANSWERS, bytes, sent);
}

/** Answers `trace`, whose arguments are a player and the calls of each move. */
function trace(coverage: Coverage | undefined, engine: Engine, args: unknown[]): string {
  const [player, moves] = args as [number, Call[][]];
  const replays = moves.map((calls) => () => {
    for (const each of calls) callEngine(engine, each.call, each.arguments);
  });
  return JSON.stringify({ result: coverage?.movesWithRareCode(player, replays) });
}

async function serve(): Promise<void> {
  let engine: Engine = {};
  let coverage: Coverage | undefined;
  for (const { call, arguments: args } of requests()) {
    try {
      const loading = call === "load" ? (args[0] as Loading) : undefined;
      if (loading?.purpose === "listFiles") {
        send(JSON.stringify({ result: await filesOf(loading) }));
        continue;
      }
      if (loading?.purpose === "trace") coverage = new Coverage(await newSession());
      if (loading) engine = await load(loading);
      if (call === "load" || call === "has")
        send(`{"result":${typeof engine[`${args[0]}`] === "function"}}`);
      else if (call === "trace") send(trace(coverage, engine, args));
      else send(callEngine(engine, call, args));
    } catch (error) {
      send(JSON.stringify({ error: describe(error) }));
    }
  }
  // Exit explicitly, because the module's timers would keep Node running.
  process.exit();
}

void serve();
