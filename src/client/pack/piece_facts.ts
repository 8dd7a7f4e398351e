// Most packs measure nothing, so a site gets this code only if it needs it: see site/piece_facts.ts.
import type * as facts from "../api/piece_facts";

declare const MANGALA_PACK: Pick<typeof facts, "readPieces">;

export const { readPieces } = MANGALA_PACK;
