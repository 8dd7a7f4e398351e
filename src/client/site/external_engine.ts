// The site's engine.js sets MANGALA_ENGINE to a team's module. A command has no such script.
import like from "site-like";
import { wrapExternalEngine } from "../external/engine";
import { RECORDED } from "../external/recorded";

declare const MANGALA_ENGINE: { default: object } | undefined;

const external = typeof MANGALA_ENGINE === "undefined" ? RECORDED : MANGALA_ENGINE.default;

export default wrapExternalEngine(external, like);
