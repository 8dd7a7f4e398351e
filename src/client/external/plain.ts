// `check` talks to an external engine in JSON. The client must pass and read exactly the same data.
import type { Engine } from "../api/engine_interface";
import { isObject } from "../api/json";
import type { CellId } from "../api/outcome";

export type ExternalEngine = Engine<unknown, string | number, unknown, unknown, CellId>;

const FUNCTIONS: (keyof ExternalEngine)[] = [
  "initialBoard",
  "getValidMoves",
  "applyMove",
  "getPlayer",
  "isValidMove",
  "getChances",
  "sampleChance",
  "dealChance",
  "getScore",
  "getPieces",
  "getForbiddenMoves",
  "getView",
  "getBan",
  "showDraft",
  "advanceDraft",
];

/** The value after a round trip through JSON, with its keys sorted. */
export function plain<Value>(value: Value): Value {
  const sorted = (_key: string, each: unknown) => {
    if (!isObject(each)) return each;
    const fields: Record<string, unknown> = {};
    for (const key of Object.keys(each).sort()) fields[key] = each[key];
    return fields;
  };
  return JSON.parse(JSON.stringify(value ?? null), sorted);
}

/** Python's None and JavaScript's null both mean that a field is absent. */
export function withoutNulls<Fields extends object>(fields: Fields): Fields {
  const kept: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(fields))
    if (value !== null && value !== undefined) kept[name] = value;
  return kept as Fields;
}

/** Each move of a turn is checked against the turn's list, so a long list is worth keeping. */
function rememberingLast<Args extends unknown[], Answer>(run: (...args: Args) => Answer[]) {
  let last: [string, Answer[]] | undefined;
  return (...args: Args): Answer[] => {
    const key = JSON.stringify(args);
    if (last?.[0] !== key) last = [key, run(...args)];
    return [...last[1]];
  };
}

/** Wraps a module's default export, so that each argument and each answer goes through `plain`. */
export function withPlainData(module: object): ExternalEngine {
  const wrapped: Record<string, unknown> = {};
  for (const name of FUNCTIONS) {
    const run: unknown = (module as Record<string, unknown>)[name];
    if (typeof run !== "function") continue;
    // The options come last, and keep the pack's order of keys.
    wrapped[name] = (...args: unknown[]) =>
      plain(run.apply(module, [...plain(args.slice(0, -1)), args[args.length - 1]]));
  }
  const engine = wrapped as unknown as ExternalEngine;
  return {
    ...engine,
    getValidMoves: rememberingLast(engine.getValidMoves),
    applyMove: (...args) => withoutNulls(engine.applyMove(...args)),
  };
}
