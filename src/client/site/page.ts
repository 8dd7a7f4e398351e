import type { Arguments } from "../index";
import type { Child } from "./dom";

export type Say = (key: string, args?: Arguments) => string;

/** What a page is given. It lasts until the page is left or drawn again. */
export interface Context {
  t: Say;
  language: string;
  /** A number in the language's digits. */
  number(value: number): string;
  /** Never resolves once the page is left, so that whatever awaits it just stops. */
  sleep(milliseconds: number): Promise<void>;
  onLeave(action: () => void): void;
  /** Speaks to screen readers. */
  announce(text: string): void;
  /** The page is only being drawn again, in another language. */
  isRedrawn: boolean;
  /** Draws the page afresh. */
  reopen(): void;
  /** Draws the page afresh because of what another tab has stored. The reader keeps their place. */
  catchUp(): void;
  /** The page is being drawn for that reason. */
  isCatchingUp: boolean;
}

export interface Page {
  title: string;
  content: Child[];
  /** It has a live board, and fills the screen rather than scroll. */
  isFitted?: boolean;
  /** In a game, "How to play" opens beside it, with these at its head. */
  clocks?: HTMLElement;
  /** Where the header's link to the puzzles leads, if not to their first page. */
  puzzlesPath?: string;
}
