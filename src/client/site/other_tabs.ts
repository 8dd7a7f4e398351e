// Noticing what the site's other tabs have stored.
import { getCompletedLessons, getLessonsToReview } from "../index";
import type { Context } from "./page";
import { storage } from "./storage";

function listen(context: Context, types: string[], listener: (event: Event) => void): void {
  for (const type of types) {
    addEventListener(type, listener, true);
    context.onLeave(() => removeEventListener(type, listener, true));
  }
}

/** Calls back whenever another tab may have written. A page that the browser froze heard nothing. */
export function watchOtherTabs(context: Context, action: () => void): void {
  listen(context, ["storage", "pageshow", "visibilitychange"], action);
}

/** Calls back at each sign that a person is using this tab. */
export function whenAttended(context: Context, action: () => void): void {
  listen(context, ["pointerdown", "keydown"], action);
  // The page moves the focus among its own elements, which is no such sign.
  listen(context, ["focus"], ({ target }) => target === window && action());
}

/** Draws the page afresh once lessons have been played in another tab. */
export function followProgress(context: Context): void {
  const read = () => JSON.stringify([getCompletedLessons(storage), getLessonsToReview(storage)]);
  const shown = read();
  watchOtherTabs(context, () => read() !== shown && context.catchUp());
}
