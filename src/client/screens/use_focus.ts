// Moves the keyboard focus as buttons come and go, unless the app's own UI has the focus. It does
// nothing in a native app, so that a screen reader can finish speaking.
import { useEffect, useRef } from "react";
import type { FocusProps } from "./kit_types";

interface Focusable {
  isConnected: boolean;
  getRootNode(): { activeElement?: object | null };
  focus(options: { preventScroll: boolean }): void;
}

/** The button of these screens that had the focus last. */
let last: Focusable | undefined;
let isMoving = false;

function take(button: Focusable | null): void {
  const { document } = globalThis as { document?: { activeElement: object | null; body: object } };
  if (!document || !button) return;
  const holder = button.getRootNode().activeElement ?? document.activeElement ?? document.body;
  if (holder !== document.body && holder !== last) return;
  isMoving = true;
  button.focus({ preventScroll: true });
  isMoving = false;
}

/** Give `ref` to a button, and call `noteFocus` when it gets the focus. */
export function useFocus<Button>({ takesFocus, isFallback }: FocusProps) {
  const ref = useRef<Button>(null);
  useEffect(() => {
    if (takesFocus) take(ref.current as Focusable | null);
  }, [takesFocus]);
  useEffect(() => {
    if (isFallback && last?.isConnected === false) take(ref.current as Focusable | null);
  });
  /** Returns true if the user moved the focus, and false if the screen did. */
  function noteFocus(): boolean {
    last = ref.current as Focusable;
    return !isMoving;
  }
  return { ref, noteFocus };
}
