// What the web kit's components share.
import { useEffect, useLayoutEffect, useSyncExternalStore } from "react";
import type { Part } from "../screens/kit_types";
import { namesOf } from "../screens/kit_types";

export const classOf = (part: Part): string =>
  namesOf(part)
    .map((name) => `mangala-${name}`)
    .join(" ");

/** React 18 warns of a layout effect on a server. */
export const useBeforePaint = typeof document === "undefined" ? useEffect : useLayoutEffect;

// `ResizeObserver` and `matchMedia` are optional here because jsdom lacks them.

/** Calls `measure` now, and whenever an element is resized. Returns a function that stops. */
export function watchSizes(elements: Element[], measure: () => void): () => void {
  const observer = globalThis.ResizeObserver && new ResizeObserver(measure);
  for (const element of elements) observer?.observe(element);
  measure();
  return () => observer?.disconnect();
}

export function useMedia(query: string): boolean {
  return useSyncExternalStore(
    (onChange) => {
      const media = globalThis.matchMedia?.(query);
      media?.addEventListener("change", onChange);
      return () => media?.removeEventListener("change", onChange);
    },
    () => globalThis.matchMedia?.(query).matches ?? false,
    () => false,
  );
}
