// Emscripten passes the program's file calls to node:fs. This file converts the paths in them.
import { fromSystemPath, toSystemPath } from "./paths";

type FileSystem = Record<string, (...given: unknown[]) => unknown>;

const TAKING_PATHS = `lookupPath mknod mkdir rename rmdir readdir unlink readlink stat statfs chmod
  chown truncate utime open`.split(/\s+/);
const GIVING_PATHS = ["cwd", "readlink"];

/** bridge.js calls this function on each thread. */
export function translatePaths(files: FileSystem): void {
  for (const name of new Set([...TAKING_PATHS, ...GIVING_PATHS])) {
    const call = files[name];
    files[name] = (...given) => {
      const paths = given.map((each) => (typeof each === "string" ? toSystemPath(each) : each));
      const result = call?.apply(files, paths);
      return GIVING_PATHS.includes(name) ? fromSystemPath(String(result)) : result;
    };
  }
}
