// Finds esbuild's JavaScript API.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import process from "node:process";
import { Fault } from "./fault";

export type Esbuild = typeof import("esbuild");

/** The package of the program on the PATH, as npm or Debian has installed it. */
function besideProgram(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((each) => join(each, "esbuild")).find(existsSync);
  const program = found && realpathSync(found);
  const lib = program && join(program, "../../lib");
  if (!lib || !existsSync(lib)) return undefined;
  const ofDebian = readdirSync(lib)
    .map((system) => join(lib, system, "nodejs/esbuild"))
    .find(existsSync);
  // Debian's package finds its program only under Debian's own Node.
  if (ofDebian) process.env.ESBUILD_BINARY_PATH = program;
  return ofDebian ?? [join(lib, "main.js")].find(existsSync);
}

/** Prefers the team's own esbuild, then the one in mangala's npm package, then the PATH's. */
export function findEsbuild(module: string, packaged: string): Esbuild {
  const require = createRequire(module);
  const own = require.resolve.paths("esbuild")?.map((folder) => join(folder, "esbuild")) ?? [];
  const found = [...own, packaged].find(existsSync) ?? besideProgram();
  if (found) return require(found);
  throw new Fault(
    "bundling it takes esbuild, whose package is not installed; run `npm install --save-dev esbuild`",
  );
}
