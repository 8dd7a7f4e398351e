// With `like`, that engine's own like.ts takes the place of this module, if it has one.
import type { Likeness } from "./engine";

export const LIKENESS = undefined as Likeness | undefined;
