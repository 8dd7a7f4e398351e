import type { ReactNode } from "react";
import type { Link } from "../screens/kit_types";
import type { ScreenContext } from "../screens/screen";

export interface Page {
  title(screen: ScreenContext): string;
  content: ReactNode;
  /** True if the page has an interactive board, and fills the screen instead of scrolling. */
  isFitted?: boolean;
  /** True if the page has its own button for "How to play". */
  hasRules?: boolean;
  /** The target of the header's Puzzles link. The default is the first page of puzzles. */
  puzzlesPath?: string;
}

export const titled = (key: string, content: ReactNode): Page => ({
  title: ({ say }) => say(key),
  content,
});

export const linkTo = (path: string): Link => ({ href: `#/${path}` });

/** Returns a function that links to an id under a section, such as `learn`. */
export const under = (section: string) => (id: string) => linkTo(`${section}/${id}`);
