// Reads the package's large files.
import { readFileSync } from "node:fs";
import { join } from "node:path";

export const readPart = (name: string) => readFileSync(join(__dirname, name));

/** Decompresses a rarely needed file. Brotli makes it a third smaller than npm's gzip would. */
export async function unpack(name: string): Promise<Buffer> {
  const { brotliDecompressSync } = await import("node:zlib");
  return brotliDecompressSync(readPart(`${name}.br`), { chunkSize: 1 << 22 });
}
