// A small React app around a pack's generated screens.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { open, PHONE, serve } from "./browser.js";
import { output, ROOT, scratch, write } from "./run.js";
import { bundle } from "./screens.js";

export function project(pack) {
  const folder = scratch();
  fs.symlinkSync(path.join(ROOT, "tests/node_modules"), path.join(folder, "node_modules"));
  output([
    "generate",
    pack,
    "--out",
    path.join(folder, "tutorial"),
    "--target",
    "json,react,react-native",
  ]);
  return folder;
}

export function renderOnServer(folder, source) {
  write(folder, "App.tsx", source);
  write(
    folder,
    "server.tsx",
    `import { renderToString } from "react-dom/server"; import App from "./App";
process.stdout.write(renderToString(<App />));`,
  );
  const script = bundle(folder, "server.tsx", "server.cjs", "--platform=node");
  const strict =
    "console.error = (...words) => { throw new Error(words.join(' ')); }; require(process.argv[1]);";
  return execFileSync("node", ["-e", strict, script], { encoding: "utf8", maxBuffer: 1 << 28 });
}

/** Rendered on a server, and hydrated in strict mode. A warning of React's fails the test. */
export async function openApp(t, folder, source, options) {
  const html = renderOnServer(folder, source);
  write(
    folder,
    "client.tsx",
    `import { StrictMode, useEffect } from "react"; import { hydrateRoot } from "react-dom/client"; import App from "./App";
function Ready() { useEffect(() => { document.body.id = "ready"; }); return <App />; }
hydrateRoot(document.getElementById("root"), <StrictMode><Ready /></StrictMode>);`,
  );
  bundle(folder, "client.tsx", "client.js", '--define:process.env.NODE_ENV="development"');
  write(
    folder,
    "index.html",
    `<!doctype html><html lang="en"><title>App</title><meta name="viewport" content="width=device-width"><body><div id="root">${html}</div><script src="client.js"></script>`,
  );
  const page = await open(t, await serve(t, folder), { viewport: PHONE, ...options });
  await page.locator("#ready").waitFor();
  return page;
}
