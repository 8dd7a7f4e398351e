// Ends the pack.js of a preview, so that its unchecked texts cannot be shown without this bar.
import { AMBER, showBar } from "./bar";

/** The findings that stop a plain `generate`. */
declare const MANGALA_PREVIEW: string[];

showBar(
  "mangala-preview",
  AMBER,
  "Preview only: do not publish this page. The pack does not pass `mangala check`.",
  MANGALA_PREVIEW,
);
