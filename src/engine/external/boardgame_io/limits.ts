// Finds what an engine cannot be made from, and says what to do about it.
import type { Game } from "boardgame.io";
import type { BoardgameIoAdapter } from "./types";

export type Adapter = BoardgameIoAdapter<unknown, unknown, unknown>;

/** A mistake that no hidden data explains, so it is reported on a view too. */
export class Unsupported extends Error {
  override name = "fromBoardgameIo";

  constructor(what: string, remedy: string) {
    super(`${what}\n${remedy}`);
  }
}

const ADAPTER_KEYS: (keyof Adapter)[] = [
  "numPlayers",
  "enumerate",
  "counters",
  "facts",
  "nameMove",
  "getWinner",
  "getPieces",
  "getScore",
  "getForbiddenMoves",
];

export function expectSupported(game: Game, adapter: Adapter): void {
  if (typeof game !== "object" || !(game?.moves || game?.phases || game?.turn))
    throw new Unsupported(
      "its first argument is not a boardgame.io game",
      "pass the object that has `moves` or `phases`; if a function makes that object, call the function",
    );
  const unknown = Object.keys(adapter).find((key) => !(ADAPTER_KEYS as string[]).includes(key));
  if (unknown)
    throw new Unsupported(
      `it has no option \`${unknown}\``,
      `its options are ${ADAPTER_KEYS.join(", ")}`,
    );
  if (!(adapter.enumerate ?? game.ai?.enumerate))
    throw new Unsupported(
      "the game has no `ai.enumerate`, so its moves cannot be listed",
      'add the option `enumerate: (G, ctx, playerID) => [{ move: "name", args: [] }]`, which may also list illegal moves',
    );
  const stateful = game.plugins?.find(
    (each) => each.setup || each.flush || each.action || each.dangerouslyFlushRawState,
  );
  if (stateful)
    throw new Unsupported(
      `the plugin \`${stateful.name}\` keeps state outside \`G\``,
      "keep that state in `G`; if the rules do not need the plugin, replace it with one that has only a `name` and an `api`",
    );
}

export function playersOf(game: Game, adapter: Adapter): number {
  const { minPlayers = 1, maxPlayers = Number.POSITIVE_INFINITY } = game;
  const count = adapter.numPlayers ?? Math.min(Math.max(minPlayers, 2), maxPlayers);
  if (Number.isInteger(count) && count >= minPlayers && count <= maxPlayers) return count;
  throw new Unsupported(
    `the game cannot have ${JSON.stringify(count)} players`,
    "set the option `numPlayers` to a whole number between the game's `minPlayers` and `maxPlayers`",
  );
}

export const JSON_REMEDY =
  "a board is JSON, so use only plain objects, lists, strings, finite numbers, booleans and null";

/** The path to the first value that JSON would change, and a description of that value. */
function spoiltIn(value: unknown, depth: number): [string, string] | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? undefined : ["", `${value}`];
  if (["function", "bigint", "symbol"].includes(typeof value)) return ["", `a ${typeof value}`];
  if (typeof value !== "object" || value === null) return undefined;
  if (depth > 60) return ["", "a cycle"];
  const kind = Object.getPrototypeOf(value)?.constructor?.name ?? "Object";
  if (kind !== "Object" && kind !== "Array") return ["", `a ${kind}`];
  const keys = Object.keys(value);
  if (Array.isArray(value)) {
    // JSON turns a list's holes and `undefined` into null, and drops its other keys.
    const gap = [...value].indexOf(undefined);
    if (gap >= 0) return [`.${gap}`, "a hole or `undefined` in a list"];
    if (keys.length > value.length) return [`.${keys[value.length]}`, "not a place in a list"];
  }
  for (const key of keys) {
    const found = spoiltIn((value as Record<string, unknown>)[key], depth + 1);
    if (found) return [`.${key}${found[0]}`, found[1]];
  }
  return undefined;
}

export function expectJson(value: unknown, name: string): void {
  const found = spoiltIn(value, 0);
  if (found) throw new Unsupported(`\`${name}${found[0]}\` is ${found[1]}`, JSON_REMEDY);
}

/** No number of trials could show that such a move is illegal whatever is drawn. */
export function refuseLateVerdict(move: string): never {
  throw new Unsupported(
    `the move \`${move}\` calls \`random\`, and then turns out to be illegal`,
    "return INVALID_MOVE before the move calls `random`; after a bad roll, let the move succeed and do nothing",
  );
}

function refuseMathRandom(): never {
  throw new Unsupported(
    "the game calls `Math.random`, so its moves cannot be replayed",
    "use the `random` that boardgame.io passes to `setup`, moves and hooks, as in `random.D6()`",
  );
}

export function withoutMathRandom<Result>(run: () => Result): Result {
  const { random } = Math;
  Math.random = refuseMathRandom;
  try {
    return run();
  } finally {
    Math.random = random;
  }
}
