// Prepares one source file for a bundle, in which it no longer has a place of its own on the disk.
import { extname } from "node:path";
import type { Loader } from "esbuild";

/** Old versions of esbuild cannot parse `with`, and no version needs it to load JSON. */
const JSON_ATTRIBUTE =
  /(?<=["']\s*)\b(?:with|assert)\s*\{\s*(["']?)type\1\s*:\s*["']json["'],?\s*\}/g;
const JSON_OPTION = /(?<=\bimport\s*\([^()]*),\s*\{\s*(?:with|assert)\s*:\s*\{[^{}]*\},?\s*\}/g;

/** An `import()` whose argument is not a plain string, which esbuild cannot follow. */
const COMPUTED_IMPORT =
  /\bimport(?<=(?:await|return|[=(,>?:[])\s*import)(?=\s*\((?!\s*(["'])[^"'\n]*\1\s*[,)]))/g;

const ASKS_FOR_ITS_PLACE = /import\.meta|__dirname|__filename/;

const LOADERS: Record<string, Loader> = {
  ".ts": "ts",
  ".mts": "ts",
  ".cts": "ts",
  ".tsx": "tsx",
  ".jsx": "jsx",
};

/** For esbuild's `define`. A file that uses one of these gets a `$meta` in place of the module's. */
export const PLACE_NAMES = {
  "import.meta": "$meta",
  __dirname: "$meta.dirname",
  __filename: "$meta.filename",
};

const blank = (text: string) => text.replace(/\S/g, " ");

/**
 * Returns the file's new text, or nothing if it needs no change. Each line keeps its number.
 * `name` is what the file passes to `$host`, which bundle.ts describes.
 */
export function prepareSource(file: string, text: string, name: string) {
  const body = (
    text.includes("json") ? text.replace(JSON_ATTRIBUTE, blank).replace(JSON_OPTION, blank) : text
  ).replace(COMPUTED_IMPORT, () => "$mport");
  if (body === text && !ASKS_FOR_ITS_PLACE.test(text)) return undefined;
  const self = JSON.stringify(name);
  const head = `const $meta = $host.metaOf(${self}), $mport = (given) => $import(${self}, given);`;
  return {
    contents: head + body.replace(/^\uFEFF?#!/, "//"),
    loader: LOADERS[extname(file)] ?? "js",
  };
}
