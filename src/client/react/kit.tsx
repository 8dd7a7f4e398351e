// The screens' basic components for a browser. Each part is a class, which styles/ draws.
import type { CSSProperties, KeyboardEvent } from "react";
import { useEffect, useRef } from "react";
import { LOOK } from "../index";
import { SPRITE } from "../pack/images";
import type {
  BoxProps,
  DialogProps,
  FieldProps,
  FittedProps,
  RootProps,
  WordsProps,
} from "../screens/kit_types";
import { shapeElement } from "../screens/shapes";
import { classOf, useBeforePaint, useMedia, watchSizes } from "./browser";
import { followArrows } from "./stage";
import { Styles } from "./style_sheet";

export { Press } from "./press";
export { Drawing, Stage } from "./stage";

export const NOT_SAVED_KEY = "NotSaved";

/** In pixels: how much of its height a board may give up before the screen counts as cramped. */
const SLACK = 20;

export function Root({ part, theme, children }: RootProps) {
  // A variable of the app's style sheet wins over the theme, wherever the sheet sets it.
  const { board, ink, played } = LOOK.colours;
  const style = { "--m-board": board, "--m-board-ink": ink, "--m-played": played } as Record<
    string,
    string
  >;
  for (const [key, value] of Object.entries({ fontFamily: undefined, ...theme })) {
    const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    style[`--m-${name}`] = `var(--mangala-${name}${value ? `, ${value}` : ""})`;
  }
  return (
    <div className={classOf(part)} style={style as CSSProperties}>
      {/* It comes first, so that the children are styled by the time that they measure themselves. */}
      <Styles />
      {SPRITE && shapeElement(SPRITE, 0, {})}
      {children}
    </div>
  );
}

export function Box({
  part,
  place,
  label,
  isImage,
  isDecor,
  isScrolled,
  onKey,
  hasArrows,
  children,
}: BoxProps) {
  const keys = (onKey || hasArrows) && {
    onKeyDown(event: KeyboardEvent<HTMLElement>) {
      const { key, target, ctrlKey, metaKey } = event;
      const testID = (target as Element).getAttribute("data-testid") ?? "";
      if (hasArrows) followArrows(event);
      if (!ctrlKey && !metaKey && onKey?.(key, testID)) event.preventDefault();
    },
  };
  const named = label && { role: isImage ? "img" : "group", "aria-label": label };
  return (
    <div
      {...named}
      {...keys}
      className={classOf(part)}
      style={place}
      aria-hidden={isDecor}
      tabIndex={isScrolled ? 0 : undefined}
    >
      {children}
    </div>
  );
}

export function Fitted({ part, cramping, onCramped, children }: FittedProps) {
  const element = useRef<HTMLDivElement>(null);
  useBeforePaint(() => {
    const column = element.current as HTMLElement;
    return watchSizes([column.parentElement as Element], () => {
      const room = column.offsetHeight;
      column.style.height = "auto";
      // A wide screen is a grid, which has the text beside the board.
      const isCramped =
        getComputedStyle(column).display === "flex" && column.offsetHeight > room + SLACK;
      column.style.height = "";
      if (isCramped) onCramped(cramping + 1);
    });
  }, [cramping]);
  return (
    <div className="mangala-fitted">
      <div className={classOf(part)} ref={element}>
        {children}
      </div>
    </div>
  );
}

export function Words({ part, level, children }: WordsProps) {
  const Tag = level ? (`h${level}` as const) : "p";
  return children ? <Tag className={classOf(part)}>{children}</Tag> : null;
}

export function Field({ label, value, onChange, onSubmit }: FieldProps) {
  return (
    <input
      className="mangala-field"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      autoCapitalize="off"
      value={value}
      // Preact's `onChange` waits until the field loses the focus.
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        // Otherwise the key would also press the button that gets the focus next.
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

export function Dialog({ part, label, onClose, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const [dialog, opener] = [
      element.current as HTMLDialogElement,
      document.activeElement as HTMLElement,
    ];
    // jsdom has no `showModal`.
    if (!dialog.open) dialog.showModal ? dialog.showModal() : dialog.setAttribute("open", "");
    return () => opener?.focus();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog by itself
    <dialog
      ref={element}
      className="mangala-dialog"
      aria-label={label}
      onClose={onClose}
      onClick={({ target }) => target === element.current && onClose()}
    >
      <div className={classOf(part)}>{children}</div>
    </dialog>
  );
}

/** Screen readers say the text whenever it changes. */
export const Announcer = ({ text }: { text: string }) => (
  <div role="status" className="mangala-unseen">
    {text}
  </div>
);

export const useReducedMotion = () => useMedia("(prefers-reduced-motion: reduce)");
