// `generate` writes the minified styles/ in place of this file.
export { default as STYLES } from "screen-styles";
