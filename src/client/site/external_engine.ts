// engine.js sets MANGALA_ENGINE. An external engine that is a command has only recorded answers.
import like from "site-like";
import { wrapExternalEngine } from "../external/engine";
import { RECORDED } from "../external/recorded";

declare const MANGALA_ENGINE: { default: object } | undefined;

const external = typeof MANGALA_ENGINE === "undefined" ? RECORDED : MANGALA_ENGINE.default;

export default wrapExternalEngine(external, like);
