// Stands in for table/index.ts in a game that does not use that code (see pack/table.ts).
import type { TableCode } from "./table_code";

export const TABLE = undefined as TableCode | undefined;
