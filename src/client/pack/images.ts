// Most packs have no images, so a site gets this code only if it needs it: see site/art.ts.
import type * as images from "../api/images";

declare const MANGALA_PACK: Pick<typeof images, "placeImage" | "SPRITE">;

export const { placeImage, SPRITE } = MANGALA_PACK;
