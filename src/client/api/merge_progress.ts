import { FORMAT, isNewer, isObject, parseSaved } from "./progress_format";

type Text = string | null | undefined;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function merge(base: unknown, earlier: unknown, later: unknown): unknown {
  if (isSame(later, base)) return earlier;
  if (Array.isArray(earlier) && Array.isArray(later)) {
    const [had, has] = [new Set(Array.isArray(base) ? base : []), new Set(later)];
    const kept = earlier.filter((id) => has.has(id) || !had.has(id));
    return Array.from(new Set(kept.concat(later.filter((id) => !had.has(id)))));
  }
  if (!isObject(earlier) || !isObject(later)) return later;
  const merged: Record<string, unknown> = {};
  for (const key of Object.keys({ ...earlier, ...later }))
    merged[key] = merge(Object(base)[key], earlier[key], later[key]);
  return merged;
}

/**
 * Joins two texts of stored progress that both began as `base`, with the changes of each. Where both
 * changed one setting, `later` holds. A text of a newer format is given back as it is.
 */
export function mergeProgress(base: Text, earlier: Text, later: Text): Text {
  if (later === base) return earlier;
  if (earlier === base && !isNewer(parseSaved(base))) return later;
  const newer = [later, earlier].find((text) => isNewer(parseSaved(text)));
  const merged = merge(parseSaved(base), parseSaved(earlier), parseSaved(later));
  return newer ?? JSON.stringify({ ...Object(merged), format: FORMAT });
}
