// A client gives the engine what `check` gave it, and takes from it what `check` took.

/** The value as it would come back from JSON, with its keys in order. */
export function plain<Value>(value: Value): Value {
  const sorted = (_key: string, each: unknown) => {
    if (typeof each !== "object" || each === null || Array.isArray(each)) return each;
    const fields: Record<string, unknown> = {};
    for (const [key, field] of Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      fields[key] = field;
    return fields;
  };
  return JSON.parse(JSON.stringify(value ?? null), sorted);
}

/** The engine, with each argument and each answer made plain. */
export function withPlainData(engine: Record<string, unknown>): unknown {
  const names = [
    "initialBoard",
    "getValidMoves",
    "applyMove",
    "getPlayer",
    "isValidMove",
    "getChances",
    "sampleChance",
    "getScore",
    "getPieces",
    "getForbiddenMoves",
    "getView",
    "getBan",
    "showDraft",
    "advanceDraft",
  ];
  const wrapped: Record<string, unknown> = {};
  for (const name of names) {
    const run = engine[name];
    if (typeof run !== "function") continue;
    // The options come last, and keep the pack's order.
    wrapped[name] = (...given: unknown[]) =>
      plain(run.apply(engine, [...plain(given.slice(0, -1)), given[given.length - 1]]));
  }
  return wrapped;
}

/** A move that is written as a whole number is one, as in all that mangala generates. */
export function spelt(move: string | number): string | number {
  return `${Number(move) | 0}` === move ? Number(move) : move;
}
