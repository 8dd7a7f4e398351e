// Finds esbuild, and runs it.
import { Buffer } from "node:buffer";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import process from "node:process";
import { promisify } from "node:util";
import type { BuildFailure, BuildOptions } from "esbuild";
import { Fault } from "./fault";

export interface Job {
  entry: string;
  folder: string;
  options: Pick<BuildOptions, "platform" | "target" | "minify" | "define" | "plugins">;
  /** Code in place of Node's modules. The plugins must do the same, and are used where possible. */
  standIns: Record<string, string>;
}

/** Gives an ES module that ends with its source map. */
export type Bundler = (job: Job) => Promise<string>;

const usingPackage =
  (esbuild: typeof import("esbuild")): Bundler =>
  async ({ entry, folder, options }) => {
    try {
      const { outputFiles } = await esbuild.build({
        ...options,
        stdin: { contents: entry, resolveDir: folder },
        absWorkingDir: folder,
        bundle: true,
        format: "esm",
        keepNames: true,
        supported: { "top-level-await": true },
        sourcemap: "inline",
        sourcesContent: false,
        logLevel: "silent",
        write: false,
      });
      return outputFiles[0]?.text ?? "";
    } catch (error) {
      const { errors } = error as Partial<BuildFailure>;
      if (!errors) throw error;
      // The notes tell how to configure esbuild, which the user cannot do here.
      const some = errors.slice(0, 3).map((each) => ({ ...each, notes: [] }));
      const messages = await esbuild.formatMessages(some, { kind: "error" });
      if (/^(Expected|Unexpected|Syntax)/.test(some[0]?.text ?? ""))
        messages.push(
          `If this is newer syntax than esbuild ${esbuild.version} knows, run \`npm install --save-dev esbuild\`.`,
        );
      throw new Fault(`esbuild cannot bundle it\n${messages.join("")}`);
    }
  };

/** Homebrew and conda-forge install only the program, which takes no plugins. */
const usingProgram =
  (program: string): Bundler =>
  async ({
    entry,
    folder,
    options: { platform, target, minify = false, define = {} },
    standIns,
  }) => {
    const asUrl = (code: string) =>
      `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`;
    const flags = [
      ...["--bundle", "--format=esm", "--supported:top-level-await=true", "--log-level=error"],
      ...["--sourcemap=inline", "--sources-content=false", "--color=false", "--keep-names"],
      ...[`--platform=${platform}`, `--target=${target}`, `--minify=${minify}`],
      ...Object.entries(define).map(([name, value]) => `--define:${name}=${value}`),
      ...Object.entries(standIns).flatMap(([name, code]) =>
        [name, `node:${name}`].map((each) => `--alias:${each}=${asUrl(code)}`),
      ),
    ];
    const running = promisify(execFile)(program, flags, { cwd: folder, maxBuffer: 1 << 28 });
    running.child.stdin?.end(entry);
    const { stdout } = await running.catch(({ stderr }) => {
      throw new Fault(`esbuild cannot bundle it\n${stderr}`);
    });
    return stdout;
  };

/** The package that npm or Debian installs with the program, if there is one. */
function packageOf(program: string): string | undefined {
  const lib = join(program, "../../lib");
  const ofDebian = (existsSync(lib) ? readdirSync(lib) : [])
    .map((system) => join(lib, system, "nodejs/esbuild"))
    .find(existsSync);
  // Debian's package finds its program only under Debian's own Node.
  if (ofDebian) process.env.ESBUILD_BINARY_PATH = program;
  return ofDebian ?? [join(lib, "main.js")].find(existsSync);
}

/** Prefers the team's own esbuild, then the one in mangala's npm package, then the PATH's. */
export function findEsbuild(module: string, packaged: string): Bundler {
  const require = createRequire(module);
  const firstIn = (folders: string[]) =>
    folders.map((each) => join(each, "esbuild")).find(existsSync);
  const installed = firstIn(require.resolve.paths("esbuild") ?? []) ?? packaged;
  if (installed) return usingPackage(require(installed));
  const onPath = firstIn((process.env.PATH ?? "").split(delimiter));
  if (!onPath)
    throw new Fault(
      "bundling it takes esbuild, which is neither in `node_modules` nor on the PATH; " +
        "run `npm install --save-dev esbuild`",
    );
  const found = packageOf(realpathSync(onPath));
  return found ? usingPackage(require(found)) : usingProgram(onPath);
}
