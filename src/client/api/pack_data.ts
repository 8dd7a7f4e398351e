import type { PackData } from "./types";

declare const MANGALA_PACK: PackData;

export const PACK: PackData = MANGALA_PACK;
