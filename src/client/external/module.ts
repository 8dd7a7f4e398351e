// `generate` replaces this module with one that imports the team's. This one is for the site,
// where a script of its own has set that as a global, unless the engine is a command.
import { RECORDED } from "./recorded";

export type Board = string | number | boolean | object;

declare const MANGALA_ENGINE: { default: unknown } | undefined;

export default typeof MANGALA_ENGINE === "undefined" ? RECORDED : MANGALA_ENGINE.default;
