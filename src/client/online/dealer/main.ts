// dealer.mjs: a server when Node runs it, and `createDealer` when another server imports it.
import { realpathSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { serve } from "@hono/node-server";
import { createDealer, KEY_VARIABLE } from "./handler";

export { createDealer };

const USAGE = `Usage: ${KEY_VARIABLE}=KEY node dealer.mjs [--host 127.0.0.1] [--port 9001]`;

/** Only a proxy on this machine is believed about whom it forwards, and only its own, last entry. */
function callerOf({ socket, headers }: IncomingMessage): string {
  const address = socket.remoteAddress ?? "";
  const forwarded = `${headers["x-forwarded-for"] ?? ""}`.split(",").pop()?.trim();
  return (/^(::1$|(::ffff:)?127\.)/.test(address) && forwarded) || address;
}

function fail(error: unknown): never {
  console.error(`dealer: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
}

function start(): void {
  const { values } = parseArgs({
    options: { host: { type: "string" }, port: { type: "string" }, help: { type: "boolean" } },
  });
  const { host = "127.0.0.1", port = "9001", help } = values;
  if (help) {
    console.log(USAGE);
    return;
  }
  // Node would take an empty host to mean every address.
  if (host === "" || !/^\d+$/.test(port)) fail("--host takes an address, and --port a number");
  const dealer = createDealer(process.env[KEY_VARIABLE]);
  const server = serve(
    {
      ...{ hostname: host, port: Number(port) },
      fetch: (request, { incoming }) => dealer(request, callerOf(incoming as IncomingMessage)),
    },
    ({ port }) => console.log(`The dealer is listening on ${host}, port ${port}.`),
  );
  server.on("error", fail);
}

function isProgram(): boolean {
  try {
    return import.meta.url === pathToFileURL(realpathSync(process.argv[1] ?? "")).href;
  } catch {
    return false;
  }
}

try {
  if (isProgram()) start();
} catch (error) {
  fail(error);
}
