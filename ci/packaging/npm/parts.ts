// The package's large files.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const readPart = (name: string) => readFileSync(join(__dirname, name));

/** For those that few runs need. Brotli makes them a third smaller than npm's own gzip would. */
export async function unpack(name: string): Promise<Buffer> {
  const { brotliDecompressSync } = await import("node:zlib");
  return brotliDecompressSync(readPart(`${name}.br`), { chunkSize: 1 << 22 });
}
