// The React screens: the apps of docs/shipping.md, and what a learner does in them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import { control, expectAccessible, screenshot, shows } from "./browser.js";
import { ROOT, read } from "./run.js";

/** The page's code, by the file name that each block starts with. */
export const SNIPPETS = Object.fromEntries(
  [
    ...read(ROOT, "docs/shipping.md").matchAll(
      /^```\w+\n(?:\/\/|\/\*|<!--) (\S+\.\w+)(?: \*\/| -->)?\n(.*?)^```/gms,
    ),
  ].map(([, name, code]) => [name, code]),
);

/** With react-native-web in place of React Native, as Expo's web build has it. */
export function bundle(folder, entry, outfile, ...flags) {
  execFileSync(
    "esbuild",
    [
      ...[entry, "--bundle", `--outfile=${outfile}`, "--jsx=automatic", "--log-level=error"],
      ...[
        "--alias:react-native=react-native-web",
        "--define:global=globalThis",
        "--loader:.js=jsx",
      ],
      ...["--resolve-extensions=.web.js,.tsx,.ts,.js,.mjs", "--main-fields=module,main", ...flags],
    ],
    { cwd: folder },
  );
  return path.join(folder, outfile);
}

export const tapCell = (page, id) => page.getByTestId(`cell-${id}`).click();

/** In an app on the Mangala pack that starts at its list of lessons. */
export async function finishLessonAndReload(page, name) {
  await shows(page, "0 of 22 done");
  await expectAccessible(page);
  await control(page, /^Making a pit even · Exercise 1/).click();
  await tapCell(page, 2);
  await shows(page, "This one made 5, which is odd");
  await expectAccessible(page);
  await screenshot(page, `${name}-failed`);
  await control(page, "Hint").click();
  await shows(page, "Think of the rule");
  await tapCell(page, 3);
  await shows(page, "Well done!");
  await screenshot(page, `${name}-passed`);
  await control(page, "Next lesson").click();
  await shows(page, "capture nothing");
  await page.reload();
  await shows(page, "1 of 22 done");
  await shows(page, "To review: 1");
  assert.equal(await control(page, /Exercise 1.*Done/).count(), 1);
  await screenshot(page, `${name}-list`);
}
