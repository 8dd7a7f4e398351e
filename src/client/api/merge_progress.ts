import { isObject, isSameJson } from "./json";
import { FORMAT, isNewer, parseSaved } from "./progress_format";

type Text = string | null | undefined;

function merge(base: unknown, earlier: unknown, later: unknown): unknown {
  if (isSameJson(later, base)) return earlier;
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
 * A three-way merge of stored progress, where `earlier` and `later` both began as `base`. If both
 * changed the same setting, `later` wins. A text in a newer format is returned unchanged.
 */
export function mergeProgress(base: Text, earlier: Text, later: Text): Text {
  if (later === base) return earlier;
  if (earlier === base && !isNewer(parseSaved(base))) return later;
  const newer = [later, earlier].find((text) => isNewer(parseSaved(text)));
  const merged = merge(parseSaved(base), parseSaved(earlier), parseSaved(later));
  return newer ?? JSON.stringify({ ...Object(merged), format: FORMAT });
}
