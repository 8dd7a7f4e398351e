import type { TableCode } from "../api/table_code";

import { framesOfStep } from "./carry";
import { displayRoutes } from "./display";
import { tapOn } from "./narrowing";
import { withRoutes } from "./routes";
import { tableScene } from "./scene";

export const TABLE: TableCode = {
  tableScene,
  withRoutes,
  tapOn,
  displayRoutes,
  framesOfStep,
};
