import type { TableCode } from "./table_code";

export const TABLE = undefined as TableCode | undefined;
