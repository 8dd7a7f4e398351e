// Keyboard and pointer handling that is the same for every game.
import { createTapGuard, followArrow } from "../index";

function placeOf(element: Element) {
  const box = element.getBoundingClientRect();
  return { element, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Arrow keys focus the nearest button, even if disabled, so that every cell can be read. */
export function followArrows(group: HTMLElement): void {
  group.addEventListener("keydown", (event) => {
    if (!event.key.startsWith("Arrow") || event.altKey || !(event.target instanceof Element))
      return;
    // In a text field, the arrow keys move the caret.
    if (event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    const places = Array.from(group.querySelectorAll("button"), placeOf);
    const next = followArrow(places, placeOf(event.target), event.key);
    if (next?.element instanceof HTMLElement) next.element.focus();
  });
}

/** Makes a double tap, or an Enter key that is held down, count only once. */
export function ignoreRepeats(): void {
  const isRepeat = createTapGuard();
  const drop = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(
    "click",
    (event) => {
      // Skips keyboard clicks (`detail` is 0) and labels, which send a second click to their input.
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

/** Calls `action` when the mouse moves, but not when the page changes under a resting mouse. */
export function onMouseMove(element: HTMLElement, action: (target: Element) => void): void {
  let last = "";
  element.addEventListener("pointermove", ({ pointerType, screenX, screenY, target }) => {
    const at = `${screenX} ${screenY}`;
    if (pointerType !== "touch" && at !== last) action(target as Element);
    last = at;
  });
}
