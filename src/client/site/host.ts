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
  else page.Unity?.call(text);
}

export interface HostSettings {
  language?: string | null | undefined;
  theme?: string | null | undefined;
  storage: TutorialStorage;
  /** Counts the times that the host has replaced the progress, as for another learner. */
  learner: number;
}

const query = new URLSearchParams(location.search);
export const SEED = /^\d+$/.test(query.get("seed") ?? "") ? Number(query.get("seed")) : undefined;

export let host: HostSettings = {
  language: query.get("language"),
  theme: query.get("theme"),
  storage: browserStorage,
  learner: 0,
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

/** Defines `mangala.configure`, and tells the host that it may be called. */
export function connectHost(onChange: () => void): void {
  function configure({ progress, ...settings }: Record<string, unknown>): void {
    for (const [name, value] of Object.entries({ progress, ...settings })) {
      if (!["language", "theme", "progress"].includes(name) || typeof (value ?? "") !== "string")
        throw new TypeError(
          `mangala.configure takes language, theme and progress as strings, and not this ${name}`,
        );
    }
    host = { ...host, ...settings };
    // Null means that the host has none yet, so it takes over what the WebView has stored.
    const text =
      progress === null
        ? (browserStorage.getItem(STORAGE_KEY) ?? "")
        : (progress as string | undefined);
    if (text !== undefined)
      host = { ...host, storage: hostStorage(text), learner: host.learner + 1 };
    if (progress === null && text) post({ type: "progress", progress: text });
    onChange();
  }
  Object.assign(globalThis, { mangala: { configure } });
  post({ type: "ready" });
}
