// The props of the screens' basic components. Each platform implements them in its own kit.tsx.
import type { ReactNode } from "react";
import type { Picture } from "../index";

type Length = number | `${number}%`;

/** The styles that CSS and React Native share. By default a box is a flex column. */
export interface Style {
  position?: "absolute";
  left?: Length;
  top?: Length;
  width?: Length;
  height?: Length;
  minWidth?: number;
  minHeight?: number;
  maxWidth?: Length;
  flexDirection?: "row";
  flexWrap?: "wrap";
  flexGrow?: number;
  flexShrink?: number;
  flexBasis?: number;
  alignItems?: "center" | "flex-start";
  alignSelf?: "center" | "flex-start";
  justifyContent?: "center" | "space-between";
  gap?: number;
  padding?: number;
  paddingLeft?: number;
  paddingRight?: number;
  backgroundColor?: string;
  borderColor?: string;
  borderWidth?: number;
  borderRadius?: number;
}

export interface BoxProps {
  style?: Style;
  /** The accessible name of the group. With `isImage`, screen readers read only this label. */
  label?: string;
  isImage?: boolean;
  /** Hides the box from screen readers. */
  isDecor?: boolean;
  /** Called when Escape is pressed. Browser only. */
  onEscape?(): void;
  /** Browser only: gets other keys and the focused element's `testID`. Returns true if handled. */
  onKey?(key: string, testID: string): boolean;
  children?: ReactNode;
}

export interface WordsProps {
  style: { color: string; fontSize: number; fontWeight: "400" | "700"; fontFamily?: string };
  /** The heading level, if the text is a heading. */
  level?: 1 | 2 | undefined;
  children: string;
}

export interface PressProps {
  style: Style;
  /** The text that screen readers read instead of the children. */
  label?: string;
  testID?: string;
  onPress(): void;
  isDisabled?: boolean;
  isExpanded?: boolean | undefined;
  /** On the web, false makes Tab skip the button. The arrow keys still reach the button. */
  isTabStop?: boolean;
  /** The button takes the keyboard focus when this becomes true. */
  takesFocus?: boolean;
  children?: ReactNode;
}

export interface StageProps {
  picture: Picture;
  /** In pixels. The default is 40% of the window's height, which leaves room for the text. */
  maxHeight?: number | undefined;
  /** The smallest scale of the picture. If the picture still does not fit, it scrolls sideways. */
  leastScale?: number;
  /** Rendered on top of the picture. */
  children?: ReactNode;
}

export interface FieldProps {
  style: Style & { color: string };
  label: string;
  value: string;
  onChange(value: string): void;
  onSubmit(): void;
}
