// The C++ library knows only POSIX paths. On Windows it is given `/C:/game` for `C:\game`, and
// `/UNC/server/share` for `\\server\share`.

export function fromWindows(path: string): string {
  return path
    .replaceAll("\\", "/")
    .replace(/^\/\/\?\/(UNC\/)?/, (_, isShared) => (isShared ? "//" : ""))
    .replace(/^\/\/(?=[^/])/, "/UNC/")
    .replace(/^[A-Za-z]:(?=\/|$)/, "/$&");
}

export function toWindows(path: string): string {
  // Resolving a path visits each parent, but `/UNC` and `/UNC/server` are not real folders. Map
  // them to a folder that exists.
  if (/^\/UNC(\/[^/]+)?\/?$/.test(path)) return "\\";
  return path
    .replace(/^\/([A-Za-z]:)(\/|$)/, "$1/")
    .replace(/^\/UNC\//, "//")
    .replaceAll("/", "\\");
}

const same = (path: string) => path;

export const isWindows = process.platform === "win32";
export const fromSystemPath = isWindows ? fromWindows : same;
export const toSystemPath = isWindows ? toWindows : same;
