import { useEffect, useRef, useState } from "react";

/** A ref to the value of the last render, for a timer or handler that is older than that render. */
export function useLatest<Value>(value: Value) {
  const ref = useRef(value);
  useEffect(() => {
    ref.current = value;
  });
  return ref;
}

/** Calls `action` after a delay, which starts again whenever `key` changes. No delay, no call. */
export function useAfter(milliseconds: number | undefined, key: unknown, action: () => void) {
  const latest = useLatest(action);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only a new key restarts the delay
  useEffect(() => {
    if (milliseconds === undefined) return undefined;
    const timer = setTimeout(() => latest.current(), milliseconds);
    return () => clearTimeout(timer);
  }, [key]);
}

/** Calls `action` once for each new `key`, even where React's strict mode runs effects twice. */
export function useOnce(key: unknown, action: () => void) {
  const done = useRef<unknown>(undefined);
  useEffect(() => {
    if (done.current === key) return;
    done.current = key;
    action();
  });
}

/** The result of `load`, which runs again when `key` changes. The last result stays meanwhile. */
export function useLoaded<Value>(key: string, load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<() => Value>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: `key` stands for `load`
  useEffect(() => {
    let isWanted = true;
    const give = (get: () => Value) => isWanted && setLoaded(() => get);
    // A failure is thrown during the render, where an app's error boundary can catch it.
    load().then(
      (value) => give(() => value),
      (error) =>
        give(() => {
          throw error;
        }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.();
}

type Listening = (type: string, listener: (event: { target: unknown }) => void, on: true) => void;

/** Listens to a browser's window, and returns a function that stops. Does nothing in a native app. */
export function listen(types: string[], listener: Parameters<Listening>[1]): () => void {
  const page = globalThis as { addEventListener?: Listening; removeEventListener?: Listening };
  for (const type of types) page.addEventListener?.(type, listener, true);
  return () => {
    for (const type of types) page.removeEventListener?.(type, listener, true);
  };
}

/** The events after which another tab may have saved. A frozen page misses `storage` events. */
export const OTHER_TAB_EVENTS = ["storage", "pageshow", "visibilitychange"];
