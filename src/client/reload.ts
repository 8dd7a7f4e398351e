// The source of watch.js, for `generate --watch`. A page opened from a file cannot use `fetch`,
// so the page polls by loading this script repeatedly, and reloads when the version changes.
import { RED, showBar } from "./bar";

/** `failure` is the message to show after a failed build, and is otherwise empty. */
declare const MANGALA_WATCH: { version: string; failure: string };

const POLL_MILLISECONDS = 25;
const root = document.documentElement;

function poll(address: string): void {
  const script = document.createElement("script");
  script.src = `${address.replace(/\?.*/, "")}?${Date.now()}`;
  script.onload = script.onerror = () => {
    script.remove();
    setTimeout(poll, POLL_MILLISECONDS, address);
  };
  document.head.append(script);
}

function showFailure(text: string): void {
  const shown = document.getElementById("mangala-failure");
  if ((shown?.textContent ?? "") === text) return;
  if (text === "") shown?.remove();
  else showBar("mangala-failure", RED, text);
}

// Runs only on a local page, in case watch.js is published by mistake.
if (/^(|localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname)) {
  if (root.dataset.mangalaVersion === undefined) {
    root.dataset.mangalaVersion = MANGALA_WATCH.version;
    setTimeout(poll, POLL_MILLISECONDS, (document.currentScript as HTMLScriptElement).src);
  }
  if (root.dataset.mangalaVersion === MANGALA_WATCH.version) showFailure(MANGALA_WATCH.failure);
  else location.reload();
}
