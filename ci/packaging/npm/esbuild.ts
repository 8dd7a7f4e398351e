// Unpacks and runs esbuild-wasm's command, for a team that has not installed esbuild.
import fs from "node:fs";
import { unpack } from "./parts";

void unpack("esbuild.wasm").then((code) => {
  const read = fs.readFileSync;
  Object.assign(fs, {
    readFileSync: (...given: Parameters<typeof read>) =>
      String(given[0]).endsWith("esbuild.wasm") ? code : read(...given),
  });
  require("./bin/esbuild.js");
});
