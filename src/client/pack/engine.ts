// src/embedded.cmake points this import at each game in turn. The default is an external engine.
export { default as engine } from "site-engine";
