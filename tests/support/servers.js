// A broker and a dealer on 127.0.0.1, started by the commands that docs/online.md gives.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { after } from "node:test";
import { copyWithoutPuzzles, edit, generate, output, ROOT } from "./run.js";

export const DEALER_KEY = "a key that only the tests' dealer has";

const children = new Set();
after(() => Promise.all([...children].map(stop)));

export async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Resolves once the program has printed that it is listening. */
async function start(args, env = {}) {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  children.add(child);
  const failed = once(child, "exit").then(() => "exited");
  if ((await Promise.race([once(child.stdout, "data"), failed])) === "exited")
    throw new Error(`${args.join(" ")} did not start`);
  return child;
}

export async function stop(child) {
  if (!children.delete(child) || child.exitCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}

export const startBroker = (port) =>
  start([
    path.join(ROOT, "tests/node_modules/.bin/peerjs"),
    ...["--host", "127.0.0.1", "--port", `${port}`, "--path", "/peer"],
  ]);

export const startDealer = (out, port, key = DEALER_KEY) =>
  start([path.join(out, "dealer.mjs"), "--port", `${port}`], { MANGALA_DEALER_KEY: key });

/** The Mangala pack with another time on its clocks. */
export function mangalaWithClock(seconds) {
  const pack = copyWithoutPuzzles("mangala");
  edit(pack, "game.yaml", /clockSeconds: .*/, `clockSeconds: ${seconds}`);
  fs.rmSync(path.join(pack, "texts.lock"));
  output(["accept", pack]);
  return pack;
}

/** Adds `online` to a copy of a pack, and generates its site and its TypeScript. It starts nothing. */
export async function generateOnline(pack, given = {}) {
  const ports = { broker: await freePort(), dealer: await freePort(), ...given };
  const broker = `http://127.0.0.1:${ports.broker}/peer`;
  const dealer = `http://127.0.0.1:${ports.dealer}/draw`;
  const settings = JSON.stringify({ broker, iceServers: [], dealer });
  fs.appendFileSync(path.join(pack, "game.yaml"), `\nonline: ${settings}\n`);
  const out = generate(pack, "--target", "site,ts", "--run-engine");
  return { pack, out, ports, broker, dealer };
}
