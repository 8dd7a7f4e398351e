// What the screens import from "react", on Preact's core. preact/compat would serve too, but its
// 1.5 kB of other adapters would take the site over its limit of 60 kB.
import { h } from "preact";
import { useEffect, useState } from "preact/hooks";

export { createContext } from "preact";
export * from "preact/hooks";

export function useSyncExternalStore<Value>(
  subscribe: (listener: () => void) => () => void,
  read: () => Value,
): Value {
  const [, setValue] = useState(read);
  useEffect(() => {
    setValue(read);
    return subscribe(() => setValue(read));
  });
  return read();
}

/** Only SVG shapes are made with this. Preact needs their attributes' own names, such as `stroke-width`. */
export function createElement(
  tag: string,
  { className, ...props }: Record<string, unknown>,
  children: string,
) {
  const entries = Object.entries(props).map(([name, value]) => [
    name.replace(/[A-Z]/g, "-$&").toLowerCase(),
    value,
  ]);
  return h(tag, { ...Object.fromEntries(entries), className }, children);
}
