// What a site keeps in the browser, and what it shows of a game.
import path from "node:path";
import { holdTime, open, serve } from "./browser.js";
import { generate } from "./run.js";

export const storedText = (page, pack) =>
  page.evaluate((key) => localStorage.getItem(key), `mangala:${pack}`);

export const storedSettings = async (page, pack) =>
  JSON.parse((await storedText(page, pack)) ?? "{}").settings ?? {};

export const siteFolderOf = (pack) => path.join(generate(pack, "--target", "site"), "site");

/** Opens a site with time held, in a browser that has this text stored for the pack. */
export async function openStored(t, folder, { pack, text, ...options }) {
  const url = await serve(t, folder);
  const localStorage = [{ name: `mangala:${pack}`, value: text }];
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  return open(t, url, { ...options, storageState, before: holdTime });
}

/** The game on the page. The board is each cell's words for a screen reader. */
export async function shownGame(page) {
  await page.locator(".mangala-status").waitFor();
  return page.evaluate(() => {
    const texts = (selector) =>
      Array.from(document.querySelectorAll(selector), (each) => each.textContent);
    const all = (selector) => Array.from(document.querySelectorAll(selector));
    return {
      board: all(".mangala-cell")
        .map(({ ariaLabel }) => ariaLabel)
        .join("|"),
      score: all(".mangala-seat").map(
        (seat) => seat.querySelector(".mangala-score")?.textContent ?? "",
      ),
      mover: 1 + all(".mangala-seat").findIndex((seat) => seat.matches(".mangala-active")),
      moves: all(".mangala-move").length,
      clocks: texts(".mangala-clock"),
    };
  });
}
