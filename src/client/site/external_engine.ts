// start.ts supplies a module. An external engine that is a command has only recorded answers.
import like from "site-like";
import { wrapExternalEngine } from "../external/engine";
import { RECORDED } from "../external/recorded";

declare const MANGALA_MODULE: object | undefined;

export default wrapExternalEngine(
  typeof MANGALA_MODULE === "undefined" ? RECORDED : MANGALA_MODULE,
  like,
);
