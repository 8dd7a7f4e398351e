// Reads the gettext catalogues that ci/false-alarms unpacks.
import fs from "node:fs";
import path from "node:path";
import { mo } from "gettext-parser";

/** Each catalogue under the folder that is not English: its language, and its translated messages. */
export function* cataloguesIn(folder) {
  for (const file of fs.readdirSync(folder, { recursive: true }).sort()) {
    const [, language] = /locale\/([a-z]{2,3})(_[A-Z]{2})?\/LC_MESSAGES\/.*\.mo$/.exec(file) ?? [];
    if (!language || language === "en") continue;
    const { translations } = mo.parse(fs.readFileSync(path.join(folder, file)));
    const messages = Object.values(translations)
      .flatMap(Object.values)
      .filter(({ msgid, msgstr }) => msgid !== "" && msgstr[0] !== msgid)
      .map(({ msgid, msgstr }) => [msgid, msgstr[0]]);
    yield { language, messages };
  }
}

/** The message without its keyboard marks, Freeciv's qualifier and its line breaks. */
export const plain = (text) => text.replace(/[_&]|^\?\w+:/g, "").replace(/\s+/g, " ");
