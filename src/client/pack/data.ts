import type { PackData } from "../api/types";

declare const MANGALA_PACK: PackData;

export const PACK: PackData = MANGALA_PACK;
