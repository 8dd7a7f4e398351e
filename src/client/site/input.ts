// Keys and taps, apart from what they do.
import { createTapGuard, followArrow } from "../index";

function placeOf(element: Element) {
  const box = element.getBoundingClientRect();
  return { element, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Arrows go to the nearest button that way, playable or not, so that the whole board can be read. */
export function followArrows(group: HTMLElement): void {
  group.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || !(event.target instanceof Element))
      return;
    // In a field, they move its caret.
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const places = Array.from(group.querySelectorAll("button"), placeOf);
    const next = followArrow(places, placeOf(event.target), event.key);
    if (next?.element instanceof HTMLElement) next.element.focus();
  });
}

/** A double tap counts once, and so does a key that is held down. */
export function ignoreRepeats(): void {
  const isRepeat = createTapGuard();
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has no `detail`, and one on a label is passed on to its switch.
      const isTap = event.detail > 0 && (event.target as Element).closest("a, button");
      if (isTap && isRepeat(event.clientX, event.clientY, event.timeStamp)) drop(event);
    },
    true,
  );
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && drop(event),
    true,
  );
}

/** Calls back only when a mouse really moves, and not when the page changes under a resting one. */
export function onMouseMove(element: HTMLElement, action: (target: Element) => void): void {
  let last = "";
  element.addEventListener("pointermove", ({ pointerType, screenX, screenY, target }) => {
    const at = `${screenX} ${screenY}`;
    if (pointerType !== "touch" && at !== last) action(target as Element);
    last = at;
  });
}
