// Every shipped course, from the banner to its end.
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { BROWSER, open, PHONE } from "../../support/browser.js";
import { takeCourse } from "../../support/course.js";
import { generate, LONG, PACKS } from "../../support/run.js";

for (const pack of PACKS) {
  const options = ["crossword", "duel", "ludo", "trax"].includes(pack) ? LONG : {};
  test(
    `${pack} in ${BROWSER}: first wrong and then right, to the end of the course`,
    options,
    async (t) => {
      const out = generate(pack, "--target", "json,ts,site");
      const site = pathToFileURL(path.join(out, "site/index.html")).href;
      await takeCourse(await open(t, site, { viewport: PHONE }), out);
    },
  );
}
