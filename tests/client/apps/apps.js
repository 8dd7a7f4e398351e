// The apps of docs/shipping.md, built with their makers' own tools. `ci/full apps` runs it.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { open, PHONE, serve, shows } from "../../support/browser.js";
import { output, read, scratch, write } from "../../support/run.js";
import { finishLessonAndReload, SNIPPETS, tapCell } from "../../support/screens.js";

const env = { ...process.env, CI: "1", EXPO_NO_TELEMETRY: "1", EXPO_OFFLINE: "1" };

function newApp(files) {
  const folder = scratch();
  for (const [name, content] of Object.entries(files))
    write(folder, name, typeof content === "string" ? content : JSON.stringify(content));
  return {
    folder,
    run: (command) => execSync(command, { cwd: folder, env, stdio: ["ignore", 2, 2] }),
  };
}

for (const version of [18, 19]) {
  test(`the React app, with Vite and React ${version}`, async (t) => {
    const { folder, run } = newApp({
      "package.json": { private: true, type: "module" },
      "tsconfig.json": {
        compilerOptions: {
          ...{ strict: true, noEmit: true, jsx: "react-jsx", skipLibCheck: true, types: [] },
          ...{ target: "es2022", module: "esnext", moduleResolution: "bundler" },
          ...{ verbatimModuleSyntax: true, noUnusedLocals: true, erasableSyntaxOnly: true },
        },
      },
      "index.html":
        '<!doctype html><html lang="en"><title>App</title><meta name="viewport" content="width=device-width"><div id="root"></div><script type="module" src="/src/main.tsx"></script>',
      "src/main.tsx": `import { createRoot } from "react-dom/client"; import App from "./App";
createRoot(document.getElementById("root") as HTMLElement).render(<App />);`,
      ...Object.fromEntries(Object.entries(SNIPPETS).filter(([name]) => /^src.*tsx$/.test(name))),
    });
    const react = ["react", "react-dom", "@types/react", "@types/react-dom"].map(
      (name) => `${name}@${version}`,
    );
    run(`npm install --no-audit --no-fund vite typescript ${react.join(" ")}`);
    for (const pack of ["trax", "mangala"]) {
      output(["generate", pack, "--out", "src/tutorial", "--target", "react", "--overwrite"], {
        cwd: folder,
      });
      run("npx tsc");
    }
    run("npx vite build");
    await finishLessonAndReload(
      await open(t, await serve(t, path.join(folder, "dist")), { viewport: PHONE }),
      "vite",
    );
  });
}

test("the Vue app, with Vite", async (t) => {
  const { folder, run } = newApp({
    "package.json": { private: true, type: "module" },
    "index.html":
      '<!doctype html><html lang="en"><title>App</title><script src="/tutorial/element/mangala.js"></script><div id="app"></div><script type="module" src="/src/main.js"></script>',
    "src/main.js":
      'import { createApp } from "vue"; import App from "./App.vue"; createApp(App).mount("#app");',
    "src/App.vue": SNIPPETS["src/App.vue"],
    "vite.config.js": SNIPPETS["vite.config.js"],
  });
  run("npm install --no-audit --no-fund vite vue @vitejs/plugin-vue");
  output(["generate", "mangala", "--out", "public/tutorial", "--target", "element"], {
    cwd: folder,
  });
  run("npx vite build");
  const page = await open(t, await serve(t, path.join(folder, "dist")), { viewport: PHONE });
  await tapCell(page, 3);
  await shows(page, "Passed: extraTurn");
});

test("the Expo app, on the web and compiled for Hermes", async (t) => {
  const { folder, run } = newApp({
    "package.json": { name: "app", private: true, main: "index.ts" },
    "app.json": { expo: { name: "App", slug: "app", platforms: ["android", "ios", "web"] } },
    "tsconfig.json": { extends: "expo/tsconfig.base", compilerOptions: { strict: true } },
    "index.ts":
      'import { registerRootComponent } from "expo"; import App from "./App"; registerRootComponent(App);',
    "App.tsx": SNIPPETS["App.tsx"],
  });
  run("npm install --no-audit --no-fund --legacy-peer-deps expo@54");
  // The versions that `expo install` would choose, without its call to Expo's servers.
  const versions = JSON.parse(read(folder, "node_modules/expo/bundledNativeModules.json"));
  const packages = [
    "react",
    "react-dom",
    "react-native",
    "react-native-web",
    "react-native-svg",
    "react-native-safe-area-context",
    "@react-native-async-storage/async-storage",
  ];
  run(
    `npm install --no-audit --no-fund typescript@5 @types/react@19.1 ${packages.map((name) => `"${name}@${versions[name]}"`).join(" ")}`,
  );
  output(["generate", "mangala", "--out", "tutorial", "--target", "react-native"], { cwd: folder });
  run("npx tsc --noEmit");
  run("npx expo export --platform web");
  await finishLessonAndReload(
    await open(t, await serve(t, path.join(folder, "dist")), { viewport: PHONE }),
    "expo",
  );

  const system = process.platform === "darwin" ? "osx" : "linux64";
  for (const platform of ["android", "ios"]) {
    run(`npx expo export --platform ${platform} --no-bytecode --output-dir ${platform}-bundle`);
    const scripts = `${platform}-bundle/_expo/static/js/${platform}`;
    const [script] = fs.readdirSync(path.join(folder, scripts));
    assert.match(read(folder, scripts, script), /You have finished the course!/);
    run(
      `node_modules/react-native/sdks/hermesc/${system}-bin/hermesc -O -w -emit-binary -out ${platform}.hbc ${scripts}/${script}`,
    );
    // The first bytes of all Hermes bytecode.
    assert.equal(
      fs.readFileSync(path.join(folder, `${platform}.hbc`)).toString("hex", 0, 8),
      "c61fbc03c103191f",
    );
  }
});
