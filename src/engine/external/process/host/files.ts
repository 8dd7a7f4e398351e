// Keeps track of the files that the engine loads or reads, so that `--watch` can follow them.
import fs from "node:fs";
import { createRequire, syncBuiltinESMExports } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const files = new Set<string>();

export function noteFile(file: unknown): void {
  if (file instanceof URL || `${file}`.startsWith("file:")) files.add(fileURLToPath(file as URL));
  else if (typeof file === "string") files.add(resolve(file));
}

/** Call this before the module is loaded. */
export function followReads(): void {
  const readers = [
    [fs, "readFileSync"],
    [fs, "readFile"],
    [fs, "createReadStream"],
    [fs.promises, "readFile"],
  ] as [object, string][];
  for (const [owner, name] of readers) {
    const apply = (read: () => unknown, self: unknown, args: unknown[]) => {
      noteFile(args[0]);
      return Reflect.apply(read, self, args);
    };
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  }
  syncBuiltinESMExports();
}

/** The files that may decide where an import leads, in each folder above the given files. */
function settingsAbove(used: string[]): string[] {
  const folders = new Set(used.map(dirname));
  for (const folder of folders) folders.add(dirname(folder));
  const names = ["package.json", "tsconfig.json", "tsconfig.base.json", "jsconfig.json"];
  return [...folders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .filter(fs.existsSync);
}

export async function filesUsed(): Promise<string[]> {
  // Node reads ES modules in its own way, but a debugger is told of every script that is loaded.
  const session = new (await import("node:inspector")).Session();
  session.connect();
  session.on(
    "Debugger.scriptParsed",
    ({ params: { url } }) => url.startsWith("file:") && noteFile(url),
  );
  session.post("Debugger.enable");
  session.disconnect();
  // That leaves imported JSON, which is in the cache of `require`.
  const used = [...files, ...Object.keys(createRequire(resolve("any")).cache)];
  return [...used, ...settingsAbove(used)];
}
