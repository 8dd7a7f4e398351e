// One bundle serves every external engine. An engine that is `like` a built-in game is drawn and
// played as that game is.
import { PACK } from "../pack/data";
import { TABLE as CODE } from "../table/index";

export const TABLE = PACK.engine === "own" ? CODE : undefined;
