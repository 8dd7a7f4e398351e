// The few elements that the screens are made of. Each platform has its own in kit.tsx.
import type { ReactNode } from "react";
import type { Picture } from "../index";

type Length = number | `${number}%`;

/** What CSS and React Native both understand. A box is a column unless it says otherwise. */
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
  /** Names a group, or with `isImage`, stands for all that is in it. */
  label?: string;
  isImage?: boolean;
  /** Screen readers pass it over. */
  isDecor?: boolean;
  /** In a browser, for the Escape key. */
  onEscape?(): void;
  /** In a browser, for any key, with the `testID` of what has the focus. True if it had a use. */
  onKey?(key: string, testID: string): boolean;
  children?: ReactNode;
}

export interface WordsProps {
  style: { color: string; fontSize: number; fontWeight: "400" | "700"; fontFamily?: string };
  /** Of a heading. */
  level?: 1 | 2 | undefined;
  children: string;
}

export interface PressProps {
  style: Style;
  /** In place of its children, for screen readers. */
  label?: string;
  testID?: string;
  onPress(): void;
  isDisabled?: boolean;
  isExpanded?: boolean | undefined;
  /** On the web, false leaves it to the arrow keys. */
  isTabStop?: boolean;
  /** It takes the keyboard's focus when this becomes true. */
  takesFocus?: boolean;
  children?: ReactNode;
}

export interface StageProps {
  picture: Picture;
  /** By default, two fifths of the window, which leaves room for what is said of it. */
  maxHeight?: number | undefined;
  /** It scrolls sideways, rather than shrink below this part of its size. */
  leastScale?: number;
  /** Laid over the picture. */
  children?: ReactNode;
}

export interface FieldProps {
  style: Style & { color: string };
  label: string;
  value: string;
  onChange(value: string): void;
  onSubmit(): void;
}
