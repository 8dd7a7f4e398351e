// Where the reader was on each page, for when they come back to it from a lesson.

const places = new Map<string, { top: number; link: string }>();
let [current, wasFitted] = [location.hash, false];

history.scrollRestoration = "manual";

/** Call it before the page is replaced. */
export function leavePlace(): void {
  places.set(current, { top: scrollY, link: location.hash });
}

/** From a lesson or a game, the reader is put back where they were, on the link that they took. */
export function findPlace(main: HTMLElement, isFitted: boolean, isFirst: boolean): void {
  const place = wasFitted && !isFitted ? places.get(location.hash) : undefined;
  [current, wasFitted] = [location.hash, isFitted];
  if (isFirst) return;
  scrollTo(0, place?.top ?? 0);
  const taken = Array.from(main.querySelectorAll("a")).find(({ hash }) => hash === place?.link);
  (taken ?? main).focus({ preventScroll: true });
}
