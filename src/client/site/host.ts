// Talks to the app whose WebView shows the site. docs/shipping.md describes the messages.
import type { TutorialStorage } from "../index";
import { STORAGE_KEY } from "../index";
import { browserStorage } from "./storage";

interface Bridge {
  postMessage(text: string): void;
}

const page = globalThis as {
  /** iOS. */
  webkit?: { messageHandlers?: { mangala?: Bridge } };
  /** Android and Flutter. */
  mangalaHost?: Bridge;
  Unity?: { call(text: string): void };
};

/** Does nothing in an ordinary browser. */
export function post(message: object): void {
  const [text, bridge] = [
    JSON.stringify(message),
    page.webkit?.messageHandlers?.mangala ?? page.mangalaHost,
  ];
  if (bridge) bridge.postMessage(text);
  // Outside Android, Unity's plugin decodes a message as if it were part of a URL.
  else page.Unity?.call(text.replace(/[+%]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`));
}

export interface HostSettings {
  language?: string | null | undefined;
  theme?: string | null | undefined;
  storage: TutorialStorage;
  /** How often the host has replaced its own progress, as for another learner. The site then restarts. */
  restarts: number;
}

const query = new URLSearchParams(location.search);
export const SEED = /^\d+$/.test(query.get("seed") ?? "") ? Number(query.get("seed")) : undefined;

export let host: HostSettings = {
  language: query.get("language"),
  theme: query.get("theme"),
  storage: browserStorage,
  restarts: 0,
};

/** Progress that only the host stores. Once replaced, it no longer reaches the host. */
function hostStorage(initial: string): TutorialStorage {
  let progress = initial;
  const storage: TutorialStorage = {
    getItem: () => progress,
    setItem(_, text) {
      progress = text;
      if (host.storage === storage) post({ type: "progress", progress });
    },
  };
  return storage;
}

/** Null means that the host has no progress yet, so it takes over what the WebView has stored. */
function takeProgress(progress: string | null): void {
  const text = progress ?? browserStorage.getItem(STORAGE_KEY) ?? "";
  const isAnother = host.storage !== browserStorage && host.storage.getItem(STORAGE_KEY) !== text;
  host = { ...host, storage: hostStorage(text), restarts: host.restarts + Number(isAnother) };
  if (progress === null && text) post({ type: "progress", progress: text });
}

const FIELDS: Record<string, RegExp | undefined> = {
  language: /^/,
  theme: /^(light|dark)$/,
  progress: /^($|\{)/,
};

/** Defines `mangala.configure`, and tells the host that it may be called. */
export function connectHost(onChange: () => void): void {
  function configure(given: Record<string, string | null | undefined>): void {
    const isBad = ([name, value]: [string, unknown]) =>
      !FIELDS[name] || (value != null && !(typeof value === "string" && FIELDS[name].test(value)));
    if (Object(given) !== given || Object.entries(given).some(isBad))
      throw new TypeError(
        `mangala.configure takes an object with any of language, theme ("light" or "dark") and progress (a string that the site has sent), and not ${JSON.stringify(given)}`,
      );
    const { progress, ...settings } = given;
    host = { ...host, ...settings };
    if (progress !== undefined) takeProgress(progress);
    onChange();
  }
  Object.assign(globalThis, { mangala: { configure } });
  post({ type: "ready" });
}
