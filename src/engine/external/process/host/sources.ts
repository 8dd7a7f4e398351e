// Prepares one source file for a bundle, in which it no longer has a place of its own on the disk.
import { extname } from "node:path";
import type { Loader } from "esbuild";

/** Old versions of esbuild cannot parse `with`, and no version needs it to load JSON. */
const JSON_ATTRIBUTE =
  /\b(?:with|assert)(?<=["']\s*\w+)\s*\{\s*(["']?)type\1\s*:\s*["']json["'],?\s*\}|,(?=\s*\{\s*(?:with|assert)\s*:)(?<=\bimport\s*\([^()]*,)\s*\{\s*\w+\s*:\s*\{[^{}]*\},?\s*\}/g;

/** An `import()` whose argument is not a plain string, which esbuild cannot follow. */
const COMPUTED_IMPORT = /\bimport(?=\s*\((?!\s*(["'])[^"'\n]*\1\s*[,)]))/g;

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

const overwrite = (text: string, at: number, part: string) =>
  text.slice(0, at) + part + text.slice(at + part.length);

/**
 * Returns the file's new text, or nothing if it needs no change. Each line keeps its number.
 * `name` is what the file passes to `$host` and `$import`, which bundle.ts defines.
 */
export async function prepareSource(
  { transform }: typeof import("esbuild"),
  { file, name, text }: { file: string; name: string; text: string },
) {
  const loader = LOADERS[extname(file)] ?? "js";
  // The patterns also match in strings and comments, so esbuild's parser has the last word.
  const parsable = text.replace(JSON_ATTRIBUTE, blank);
  const parsesWith = (at: number, part: string) =>
    transform(overwrite(parsable, at, part), { loader, logLevel: "silent" }).then(
      () => true,
      () => false,
    );
  const isCode = async (at: number) => !(await parsesWith(at, "@@"));

  let body = text;
  for (const { 0: found, index } of text.matchAll(JSON_ATTRIBUTE))
    if (await isCode(index)) body = overwrite(body, index, blank(found));
  for (const { index } of text.matchAll(COMPUTED_IMPORT)) {
    // A call can be negated, and a method named `import` cannot. The new name is as long as the old.
    if ((await isCode(index)) && (await parsesWith(index, "~")))
      body = overwrite(body, index, "$mport");
  }
  if (body === text && !ASKS_FOR_ITS_PLACE.test(text)) return undefined;
  const self = JSON.stringify(name);
  const head = `const $meta = $host.metaOf(${self}), $mport = (given) => $import(${self}, given);`;
  return { contents: head + body.replace(/^\uFEFF?#!/, "//"), loader };
}
