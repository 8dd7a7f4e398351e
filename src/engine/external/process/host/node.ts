// Loads a module under Node: as it is if Node can, and otherwise as a bundler would.
import { builtinModules, createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { loadBundle, type Platform } from "./bundle";
import type { Bundler } from "./esbuild";
import { Fault } from "./fault";

const requiring = (path: string) => `module.exports = $host.require(${JSON.stringify(path)});`;

function platformFor(module: string): Platform {
  function metaOf(file: string) {
    const filename = resolve(dirname(module), file);
    return {
      filename,
      dirname: dirname(filename),
      url: pathToFileURL(filename).href,
      env: { MODE: "production", PROD: true, DEV: false },
      resolve: (given: string) => pathToFileURL(createRequire(filename).resolve(given)).href,
    };
  }
  return {
    options: { platform: "node", target: `node${process.versions.node}` },
    standIns: Object.fromEntries(builtinModules.map((name) => [name, requiring(name)])),
    builtIns: {
      name: "built-ins",
      setup(build) {
        const namespace = "required";
        build.onResolve({ filter: /^[\w:/]+$/ }, ({ path }) =>
          isBuiltin(path) ? { path, namespace } : undefined,
        );
        const required = ({ path }: { path: string }) => ({ contents: requiring(path) });
        build.onLoad({ filter: /./, namespace }, required);
        build.onLoad({ filter: /\.node$/ }, required);
      },
    },
    host: "MANGALA_HOST",
    pathOf: (_, given) => (given.startsWith("file:") ? fileURLToPath(given) : given),
    enter() {
      const require = createRequire(module);
      Object.assign(globalThis, { require, MANGALA_HOST: { metaOf, require } });
    },
    leave() {},
  };
}

/** Returns the module's exports. */
export async function loadUnderNode(path: string, esbuild: () => Bundler): Promise<unknown> {
  const bundled = async () => (await loadBundle(esbuild(), path, platformFor(path))).exports;
  // Always bundle TypeScript, so that it loads alike on every Node, and follows its tsconfig.json.
  if (/\.[cm]?tsx?$/.test(path)) return bundled();
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    return bundled().catch((later) => {
      if (!(later instanceof Fault)) throw later;
      throw new Fault(`${error}\nNode cannot load it as it is, and ${later.message}`);
    });
  }
}
