// Remembers each page's scroll position, to restore when the reader returns from a lesson.

const places = new Map<string, { top: number; link: string }>();
let [current, wasFitted] = [location.hash, false];

history.scrollRestoration = "manual";

/** Saves the scroll position and the link taken. Call this before the page is replaced. */
export function leavePlace(): void {
  places.set(current, { top: scrollY, link: location.hash });
}

/** Scrolls to the top or, after a lesson or game, restores the scroll position and focused link. */
export function findPlace(main: HTMLElement, isFitted: boolean, isFirst: boolean): void {
  const place = wasFitted && !isFitted ? places.get(location.hash) : undefined;
  [current, wasFitted] = [location.hash, isFitted];
  if (isFirst) return;
  scrollTo(0, place?.top ?? 0);
  const taken = Array.from(main.querySelectorAll("a")).find(({ hash }) => hash === place?.link);
  (taken ?? main).focus({ preventScroll: true });
}
