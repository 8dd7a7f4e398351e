import type { FocusEvent, KeyboardEvent, MouseEvent, PointerEvent } from "react";
import { createTapGuard } from "../index";
import type { PressProps } from "../screens/kit_types";
import { useFocus } from "../screens/use_focus";
import { classOf } from "./browser";

const isRepeat = createTapGuard();
let lastPointer = "";

/** False when the page has only changed under a resting mouse. */
function hasMouseMoved({ pointerType, screenX, screenY }: PointerEvent): boolean {
  const before = lastPointer;
  lastPointer = `${screenX} ${screenY}`;
  return pointerType !== "touch" && lastPointer !== before;
}

export function Press({
  href,
  place,
  round,
  isDisabled,
  isOn,
  isCurrent,
  onPoint,
  ...props
}: PressProps) {
  const { ref, noteFocus } = useFocus<HTMLButtonElement & HTMLAnchorElement>(props);
  const shared = {
    ref,
    className: classOf(props.part),
    style: place && { ...place, borderRadius: round && `${100 * round[0]}% / ${100 * round[1]}%` },
    tabIndex: props.isTabStop === false ? -1 : 0,
    "aria-label": props.label,
    "aria-current": isCurrent || undefined,
    "data-testid": props.testID,
    onKeyDown: (event: KeyboardEvent) =>
      event.repeat && event.key === "Enter" && event.preventDefault(),
    onClick(event: MouseEvent) {
      // A click from the keyboard has no `detail`.
      if (event.detail > 0 && isRepeat(event.clientX, event.clientY, event.timeStamp))
        event.preventDefault();
      else (isDisabled ? props.onRefused : props.onPress)?.();
    },
    onFocus: ({ currentTarget }: FocusEvent) =>
      noteFocus() && onPoint && currentTarget.matches(":focus-visible") && onPoint(true),
    ...(onPoint && {
      onPointerMove: (event: PointerEvent) => hasMouseMoved(event) && onPoint(true),
      onPointerLeave: () => onPoint(false),
      onBlur: () => onPoint(false),
    }),
  };
  if (href !== undefined)
    return (
      <a {...shared} href={href}>
        {props.children}
      </a>
    );
  const toggle = isOn !== undefined && { role: "switch", "aria-checked": isOn };
  return (
    <button
      {...shared}
      {...toggle}
      type="button"
      aria-disabled={isDisabled}
      aria-expanded={props.isExpanded}
    >
      {props.children}
    </button>
  );
}
