import type { Arguments } from "../index";
import type { Child } from "./dom";

export type Say = (key: string, args?: Arguments) => string;

/** What the app gives a page. A context is valid until the page is left or redrawn. */
export interface Context {
  t: Say;
  language: string;
  /** Formats a number in the language's digits. */
  number(value: number): string;
  /** Never resolves once the page is left, so code that awaits the promise stops there. */
  sleep(milliseconds: number): Promise<void>;
  onLeave(action: () => void): void;
  /** Announces a text to screen readers. */
  announce(text: string): void;
  /** True if the page is being redrawn because the language changed. */
  isRedrawn: boolean;
  /** Rebuilds the page, as if the reader had followed a link to it. */
  reopen(): void;
  /** Rebuilds the page after another tab has saved, without scrolling or moving the focus. */
  catchUp(): void;
  /** True if the page is being rebuilt by `catchUp`. */
  isCatchingUp: boolean;
}

export interface Page {
  title: string;
  content: Child[];
  /** True if the page has an interactive board, and fills the screen instead of scrolling. */
  isFitted?: boolean;
  /** A game's clocks. If set, "How to play" opens as a dialog with the clocks at the top. */
  clocks?: HTMLElement;
  /** The target of the header's Puzzles link. The default is the first page of puzzles. */
  puzzlesPath?: string;
}
