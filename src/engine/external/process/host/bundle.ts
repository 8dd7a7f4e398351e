// Bundles a module with its imports, for Node or for a browser, and runs the bundle.
import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { SourceMap, type SourceMapPayload } from "node:module";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { runInThisContext } from "node:vm";
import type { Plugin } from "esbuild";
import type { Bundler, Job } from "./esbuild";
import { noteFile } from "./files";
import { PLACE_NAMES, prepareSource } from "./sources";

/** What differs between a bundle for Node and a bundle for a browser. */
export interface Platform {
  options: Job["options"];
  standIns: Job["standIns"];
  /** Resolves imports of Node's own modules. */
  builtIns: Plugin;
  /** Code for `$host`, whose `metaOf(file)` gives a file's `import.meta`. */
  host: string;
  /** Turns the argument of a file's `import()` into a path that esbuild can resolve. */
  pathOf(file: string, given: string): string;
  /** Sets the globals that the bundle runs with. */
  enter(): void;
  /** Restores the globals that esbuild needs. */
  leave(): void;
}

/** An `import()` with a computed argument: the file that has it, and the argument. */
type ComputedImport = [string, string];

const BUNDLE_URL = "mangala:bundle";

export let isBundling = false;

/** Maps a stack frame in the bundle to the engine's source file. */
export let unbundled = (frame: string) => frame;

function mapFramesWith(map: SourceMapPayload, folder: string): void {
  unbundled = (frame) =>
    frame.replace(/mangala:bundle:(\d+):(\d+)/, (place, line, column) => {
      const at = new SourceMap(map).findEntry(line - 1, column - 1);
      if (!("originalSource" in at)) return place;
      return `${resolve(folder, at.originalSource)}:${at.originalLine + 1}:${at.originalColumn + 1}`;
    });
}

/** Names files by their path from the module's folder, so that no machine's paths are shipped. */
function sourcesPlugin(folder: string, computed: ComputedImport[], platform: Platform): Plugin {
  return {
    name: "sources",
    setup(build) {
      build.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: "file" }, ({ path }) =>
        prepareSource(build.esbuild, {
          file: path,
          name: relative(folder, path).split(sep).join("/"),
          text: readFileSync(path, "utf8"),
        }),
      );
      // Reading the file here lets `--watch` follow it.
      build.onLoad(
        { filter: /\.(json|txt)$/, namespace: "file" },
        ({ path }) => void readFileSync(path),
      );
      build.onResolve({ filter: /^computed:\d+$/ }, ({ path }) => {
        const [file, given] = computed[Number(path.split(":")[1])] as ComputedImport;
        const resolveDir = dirname(resolve(folder, file));
        return build.resolve(platform.pathOf(file, given), { kind: "dynamic-import", resolveDir });
      });
    },
  };
}

async function bundle(
  esbuild: Bundler,
  path: string,
  computed: ComputedImport[],
  platform: Platform,
) {
  const folder = dirname(path);
  const table = computed.map(
    (each, i) => `${JSON.stringify(`${each}`)}: () => import("computed:${i}")`,
  );
  const entry = `$start({ ${table} }, () => import(${JSON.stringify(path)}));`;
  const options = {
    ...platform.options,
    define: { ...PLACE_NAMES, ...platform.options.define },
    plugins: [platform.builtIns, sourcesPlugin(folder, computed, platform)],
  };
  isBundling = true;
  const output = await esbuild({ entry, folder, options, standIns: platform.standIns }).finally(
    () => {
      isBundling = false;
    },
  );
  const encoded = output.slice(output.lastIndexOf(",") + 1);
  const map: SourceMapPayload = JSON.parse(Buffer.from(encoded, "base64").toString());
  mapFramesWith(map, folder);
  for (const source of map.sources) noteFile(resolve(folder, source));
  return output.slice(0, output.lastIndexOf("//# sourceMappingURL="));
}

/** An expression that gives a promise of the module's exports. It has one line before the code. */
const wrap = (
  code: string,
  host: string,
  name: string,
) => `(async($host)=>{var $table,$main,$meta=$host.metaOf(${JSON.stringify(name)});
${code}
function $start(table,main){$table=table;$main=main}
async function $import(file,given){const load=$table[[file,given]];if(load)return load();
globalThis.MANGALA_UNBUNDLED?.push([file,""+given]);throw Error("cannot import "+given)}
return $main()})(${host})`;

/**
 * Returns the script and the module's exports. esbuild cannot know what a computed `import()` will
 * ask for, so run the bundle to find out, and bundle again with those files.
 */
export async function loadBundle(esbuild: Bundler, path: string, platform: Platform) {
  const MOST_ROUNDS = 50;
  const computed: ComputedImport[] = [];
  for (let round = 1; ; round++) {
    const script = wrap(
      await bundle(esbuild, path, computed, platform),
      platform.host,
      basename(path),
    );
    const missing: ComputedImport[] = [];
    Object.assign(globalThis, { MANGALA_UNBUNDLED: missing });
    platform.enter();
    const loading = runInThisContext(script, { filename: BUNDLE_URL, lineOffset: -1 });
    await loading.catch(() => {});
    if (missing.length === 0 || round === MOST_ROUNDS) return { script, exports: await loading };
    computed.push(...missing);
    platform.leave();
  }
}
