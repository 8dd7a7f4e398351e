// Stands in for esbuild-wasm's program, which its API starts, and unpacks the WebAssembly first.
import fs from "node:fs";
import { unpack } from "./parts";

void unpack("esbuild.wasm").then((code) => {
  const read = fs.readFileSync;
  Object.assign(fs, {
    readFileSync: (...given: Parameters<typeof read>) =>
      String(given[0]).endsWith("esbuild.wasm") ? code : read(...given),
  });
  require("./start.js");
});
