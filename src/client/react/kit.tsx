// The screens' basic components for a browser. All styles are inline, so there is no CSS file.
import type { CSSProperties, KeyboardEvent } from "react";
import { useSyncExternalStore } from "react";
import type { Picture } from "../index";
import { createTapGuard, followArrow } from "../index";
import type { BoxProps, FieldProps, PressProps, StageProps, WordsProps } from "./kit_types";
import { elementsOf } from "./shapes";
import { useFocus } from "./use_focus";

const BOX: CSSProperties = {
  display: "flex",
  flexDirection: "column",
  boxSizing: "border-box",
  minWidth: 0,
  margin: 0,
  borderStyle: "solid",
  borderWidth: 0,
};
const BUTTON: CSSProperties = { font: "inherit", textAlign: "start", touchAction: "manipulation" };
const TAGS = { g: "g", circle: "circle", rect: "rect", path: "path", text: "text" } as const;
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";
const isRepeat = createTapGuard();

export function Box({ style, label, isImage, isDecor, onEscape, onKey, children }: BoxProps) {
  const keys = onEscape && {
    onKeyDown(event: KeyboardEvent) {
      const { key, target, ctrlKey, metaKey } = event;
      const testID = (target as Element).getAttribute("data-testid") ?? "";
      if (key === "Escape") onEscape();
      else if (!ctrlKey && !metaKey && onKey?.(key, testID)) event.preventDefault();
    },
  };
  const named = label && { role: isImage ? "img" : "group", "aria-label": label };
  return (
    <div {...named} {...keys} aria-hidden={isDecor} style={{ ...BOX, ...style }}>
      {children}
    </div>
  );
}

export function Words({ style, level, children }: WordsProps) {
  const Tag = level ? (`h${level}` as const) : "span";
  return (
    <Tag style={{ margin: 0, lineHeight: 1.35, overflowWrap: "anywhere", ...style }}>
      {children}
    </Tag>
  );
}

export function Press({ style, label, onPress, isDisabled, takesFocus, ...props }: PressProps) {
  const element = useFocus<HTMLButtonElement>(takesFocus);
  const padding = style.padding === undefined && {
    paddingTop: 0,
    paddingBottom: 0,
    paddingLeft: 0,
    paddingRight: 0,
  };
  return (
    <button
      ref={element}
      type="button"
      aria-label={label}
      aria-disabled={isDisabled}
      aria-expanded={props.isExpanded}
      data-testid={props.testID}
      tabIndex={props.isTabStop === false ? -1 : 0}
      style={{
        ...BOX,
        ...BUTTON,
        ...padding,
        alignItems: "stretch",
        backgroundColor: "transparent",
        cursor: isDisabled ? "default" : "pointer",
        ...style,
      }}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
      onClick={({ detail, clientX, clientY, timeStamp }) => {
        // A click from the keyboard has no `detail`.
        if (!isDisabled && !(detail > 0 && isRepeat(clientX, clientY, timeStamp))) onPress();
      }}
    >
      {props.children}
    </button>
  );
}

export function Field({ style, label, value, onChange, onSubmit }: FieldProps) {
  return (
    <input
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      autoCapitalize="off"
      value={value}
      style={{ ...BOX, font: "inherit", ...style }}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={({ key }) => key === "Enter" && onSubmit()}
    />
  );
}

export function Drawing({ picture }: { picture: Picture }) {
  return (
    <svg
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      aria-hidden="true"
      style={{ display: "block", width: "100%" }}
    >
      {elementsOf(picture, TAGS)}
    </svg>
  );
}

/** Arrow keys focus the nearest cell, even if disabled, so that every cell can be read. */
function followArrows(event: KeyboardEvent<HTMLElement>): void {
  if (!event.key.startsWith("Arrow") || event.altKey) return;
  event.preventDefault();
  const places = Array.from(event.currentTarget.querySelectorAll("button"), (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { button, x: x + width / 2, y: y + height / 2 };
  });
  const here = places.find(({ button }) => button === event.target);
  if (here) followArrow(places, here, event.key)?.button.focus();
}

export function Stage({ picture, maxHeight, leastScale = 0, children }: StageProps) {
  const { width, height } = picture;
  const tallest = maxHeight === undefined ? "max(40vh, 220px)" : `${maxHeight}px`;
  const sizes = {
    minWidth: width * leastScale,
    maxWidth: `min(${width}px, ${tallest} * ${width / height})`,
  };
  return (
    <div dir="ltr" style={{ overflowX: leastScale ? "auto" : "visible" }}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons in it */}
      <div onKeyDown={followArrows} style={{ position: "relative", margin: "auto", ...sizes }}>
        <Drawing picture={picture} />
        {children}
      </div>
    </div>
  );
}

/** Screen readers say the text whenever it changes. */
export function Announcer({ text }: { text: string }) {
  const style: CSSProperties = {
    position: "absolute",
    width: 1,
    height: 1,
    overflow: "hidden",
    clipPath: "inset(50%)",
  };
  return (
    <div role="status" style={style}>
      {text}
    </div>
  );
}

function watchMotion(onChange: () => void): () => void {
  const query = globalThis.matchMedia?.(REDUCED_MOTION);
  query?.addEventListener("change", onChange);
  return () => query?.removeEventListener("change", onChange);
}

/** `matchMedia` is optional here because jsdom, in which apps run their tests, lacks it. */
export const useReducedMotion = (): boolean =>
  useSyncExternalStore(
    watchMotion,
    () => globalThis.matchMedia?.(REDUCED_MOTION).matches ?? false,
    () => false,
  );
