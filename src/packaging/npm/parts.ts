// The package's large files. Brotli makes them a third smaller than npm's own gzip would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliDecompress } from "node:zlib";

export const unpack = (name: string) =>
  promisify(brotliDecompress)(readFileSync(join(__dirname, `${name}.br`)), { chunkSize: 1 << 24 });
