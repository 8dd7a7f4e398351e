// Detects what the site's other tabs have saved.
import { getCompletedLessons, getLessonsToReview } from "../index";
import type { Context } from "./page";
import { storage } from "./storage";

function listen(context: Context, types: string[], listener: (event: Event) => void): void {
  for (const type of types) {
    addEventListener(type, listener, true);
    context.onLeave(() => removeEventListener(type, listener, true));
  }
}

/** Calls `action` when another tab may have saved. A frozen page misses `storage` events. */
export function watchOtherTabs(context: Context, action: () => void): void {
  listen(context, ["storage", "pageshow", "visibilitychange"], action);
}

/** Calls `action` whenever the user clicks, types or focuses this tab. */
export function whenAttended(context: Context, action: () => void): void {
  listen(context, ["pointerdown", "keydown"], action);
  // Only the window's focus counts, because the page's own code also focuses elements.
  listen(context, ["focus"], ({ target }) => target === window && action());
}

/** Redraws the page when another tab changes the lesson progress. */
export function followProgress(context: Context): void {
  const read = () => JSON.stringify([getCompletedLessons(storage), getLessonsToReview(storage)]);
  const shown = read();
  watchOtherTabs(context, () => read() !== shown && context.catchUp());
}
