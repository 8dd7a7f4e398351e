// The props of the screens' basic components. Each platform implements them in its own kit.tsx.
import type { ReactNode } from "react";
import type { Picture } from "../index";
import type { Theme } from "./theme";

/** What an element is, and its states. Each name is a class on the web, and a style in an app. */
export type Part = string | (string | false | undefined)[];

export const namesOf = (part: Part): string[] =>
  (typeof part === "string" ? [part] : part).filter(Boolean).join(" ").split(" ");

/** A place within the parent, for what the game's look or the learner's progress decides. */
export type Placement = Partial<Record<"left" | "top" | "width" | "height", `${number}%`>>;

export interface RootProps {
  part: Part;
  theme: Theme;
  children: ReactNode;
}

export interface BoxProps {
  part: Part;
  place?: Placement;
  /** The accessible name of the group. With `isImage`, screen readers read only this label. */
  label?: string | undefined;
  isImage?: boolean;
  /** Hides the box from screen readers. */
  isDecor?: boolean;
  /** Lets the keyboard scroll the box. It needs a `label`. */
  isScrolled?: boolean;
  /** Browser only: gets a key and the focused element's `testID`. Returns true if handled. */
  onKey?(key: string, testID: string): boolean;
  /** Browser only: the arrow keys move the focus between the box's buttons. */
  hasArrows?: boolean;
  children?: ReactNode;
}

/** A lesson or a game, which takes the height of the window. */
export interface FittedProps {
  part: Part;
  /** How many times the screen has made room. It is measured again whenever this changes. */
  cramping: number;
  /** Called with the next `cramping` if the board cannot have its full width beside the rest. */
  onCramped(cramping: number): void;
  children: ReactNode;
}

export interface WordsProps {
  part: Part;
  /** The heading level, if the text is a heading. */
  level?: 1 | 2;
  /** An empty text renders nothing. */
  children: string | undefined;
}

/** What a button does. With `href`, it is a link on the web. */
export interface Link {
  href?: string | undefined;
  onPress?: (() => void) | undefined;
}

export interface FocusProps {
  /** The button takes the keyboard focus when this becomes true. */
  takesFocus?: boolean;
  /** The button takes the keyboard focus if the focused button has been removed. */
  isFallback?: boolean;
}

export interface PressProps extends Link, FocusProps {
  part: Part;
  place?: Placement;
  /** The corner radius, as a fraction of the width and of the height. */
  round?: [number, number];
  /** The text that screen readers read instead of the children. */
  label?: string | undefined;
  testID?: string;
  isDisabled?: boolean;
  /** Called instead of `onPress` while the button is disabled. */
  onRefused?: (() => void) | undefined;
  /** Browser only: called as a mouse or the keyboard reaches the button, and as it leaves. */
  onPoint?(isPointed: boolean): void;
  isExpanded?: boolean | undefined;
  /** Makes the button a switch. */
  isOn?: boolean;
  /** The button is the chosen one of several. */
  isCurrent?: boolean;
  /** On the web, false makes Tab skip the button. The arrow keys still reach the button. */
  isTabStop?: boolean;
  children?: ReactNode;
}

export interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  onSubmit(): void;
}

export interface DrawingProps {
  part: Part;
  picture: Picture;
}

export interface StageProps {
  picture: Picture;
  /** In pixels. */
  maxHeight?: number | undefined;
  /** The smallest scale of the picture. If the picture then does not fit, it scrolls. */
  leastScale: number;
  /** The point to scroll into view, in percent of the picture. */
  reveal: { left: number; top: number } | undefined;
  /** Called with the scale at which the whole picture fits. */
  onFit(scale: number): void;
  /** Rendered on top of the picture. */
  children?: ReactNode;
}

export interface DialogProps {
  part: Part;
  label: string;
  onClose(): void;
  children: ReactNode;
}
