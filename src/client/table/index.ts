import type { TableCode } from "../api/table_code";
import { boardLines } from "./board_text";
import { framesOfStep } from "./carry";
import { displayRoutes } from "./display";
import { tapOn } from "./narrowing";
import { withRoutes } from "./routes";
import { tableScene } from "./scene";

export const TABLE: TableCode = {
  boardLines,
  tableScene,
  withRoutes,
  tapOn,
  displayRoutes,
  framesOfStep,
};
