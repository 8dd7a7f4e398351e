import type { Arguments } from "tutorial";
import type { Child } from "./dom";

export type Say = (key: string, args?: Arguments) => string;

/** What a page is given. It lasts until the page is left or drawn again. */
export interface Context {
  t: Say;
  /** A number in the language's digits. */
  number(value: number): string;
  /** Never resolves once the page is left, so that whatever awaits it just stops. */
  sleep(milliseconds: number): Promise<void>;
  onLeave(action: () => void): void;
  /** Speaks to screen readers. */
  announce(text: string): void;
}

export interface Page {
  title: string;
  content: Child[];
  /** "How to play" opens beside it, since leaving would interrupt a game. */
  isGame?: boolean;
}
