import { useEffect, useRef } from "react";

/** The buttons that these screens render. */
const buttons = new WeakSet<object>();

/**
 * Returns a ref for a button that takes the focus when `wanted` becomes true, unless the app's own
 * UI has the focus. Does nothing in a native app, so that a screen reader can finish speaking.
 */
export function useFocus<Button extends { focus(): void }>(wanted: boolean | undefined) {
  const ref = useRef<Button>(null);
  useEffect(() => {
    const { document } = globalThis as {
      document?: { activeElement: object | null; body: object };
    };
    if (!document || !ref.current) return;
    buttons.add(ref.current);
    const holder = document.activeElement ?? document.body;
    if (wanted && (holder === document.body || buttons.has(holder))) ref.current.focus();
  }, [wanted]);
  return ref;
}
