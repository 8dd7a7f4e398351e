import "./styles/base.css";
import "./styles/pages.css";
import "./styles/fitted.css";
import "./styles/game.css";
import "./styles/board.css";
import {
  CAN_PLAY_ANY_BOARD,
  createTranslator,
  formatNumber,
  getSetting,
  LANGUAGES,
  matchLanguage,
  PUZZLES,
  setSetting,
} from "../index";
import { applyLook } from "./board";
import { fill, h } from "./dom";
import { header } from "./header";
import { ignoreRepeats } from "./input";
import { followProgress } from "./other_tabs";
import type { Context, Page } from "./page";
import { gamePage } from "./pages/game";
import { homePage } from "./pages/home";
import { learnPage } from "./pages/learn";
import { lessonPage, reviewPage } from "./pages/lesson";
import { puzzlePage, puzzlesPage } from "./pages/puzzles";
import { rulesPage } from "./pages/rules";
import { tablePage } from "./pages/table";
import { openMatch } from "./saved_games";
import { findPlace, leavePlace } from "./scrolling";
import { expectSaved, storage, whenSavingFails } from "./storage";

type Cause = "start" | "link" | "language" | "otherTab";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const announcer = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
const notice = h("p", { class: "notice", role: "status", hidden: true });
const app = h("div");
const settings = { language: getSetting(storage, "language"), theme: getSetting(storage, "theme") };
let leave = () => {};

async function pageAt(context: Context): Promise<Page> {
  const [section, id, number] = location.hash.split("/").slice(1);
  if (section === "rules") return rulesPage(context);
  if (section === "puzzles" && PUZZLES.length > 0)
    return (
      (id && !number && (await puzzlePage(context, id))) || puzzlesPage(context, Number(number))
    );
  if (section === "learn") return lessonPage(context, id) ?? learnPage(context);
  if (section === "review") return (id && (await reviewPage(context, id))) || learnPage(context);
  const isGame = section === "practice" || section === "two-players" || section === "table";
  if (CAN_PLAY_ANY_BOARD && isGame) {
    const match = openMatch(section);
    return match ? gamePage(context, section, match) : tablePage(context);
  }
  return homePage(context);
}

/** The page for a puzzle script that failed to load (an Event). Rethrows any other error. */
function failedPage({ t }: Context, reason: unknown): Page {
  if (!(reason instanceof Event)) throw reason;
  const content = [h("h1", {}, t("Puzzles")), h("p", { class: "notice" }, t("PageNotLoaded"))];
  return { title: t("Puzzles"), content };
}

function openContext(language: string, cause: Cause): Context {
  const actions: (() => void)[] = [];
  let isOver = false;
  leave();
  leave = () => {
    isOver = true;
    for (const action of actions) action();
  };
  fill(announcer);
  return {
    t: createTranslator(language),
    language,
    isRedrawn: cause === "language",
    reopen: () => void draw("link"),
    catchUp: () => void draw("otherTab"),
    isCatchingUp: cause === "otherTab",
    number: (value) => formatNumber(language, value),
    sleep: (milliseconds) =>
      new Promise((resolve) => setTimeout(() => isOver || resolve(), milliseconds)),
    onLeave: (action) => actions.push(action),
    announce(text) {
      // While a modal dialog is open, screen readers ignore live regions outside the dialog.
      const log = app.querySelector("dialog[open] [role=log]") ?? announcer;
      fill(log, ...Array.from(log.children).slice(-3), h("p", {}, text));
    },
  };
}

const isDark = () => (settings.theme ? settings.theme === "dark" : systemIsDark.matches);
const applyTheme = () => root.setAttribute("data-theme", isDark() ? "dark" : "light");

function choose(name: keyof typeof settings, value: string): void {
  settings[name] = value;
  expectSaved(setSetting(storage, name, value));
}

async function draw(cause: Cause): Promise<void> {
  const language = matchLanguage([settings.language ?? "", ...navigator.languages]);
  const context = openContext(language, cause);
  const leaveThisPage = leave;
  const page = await pageAt(context).catch((reason) => failedPage(context, reason));
  // The reader may have opened another page while the puzzles were loading.
  if (leaveThisPage !== leave) return;
  // Lessons and games are not redrawn for new progress, which would discard a half-made move.
  if (!page.isFitted) followProgress(context);
  root.lang = language;
  root.dir = LANGUAGES.find(({ code }) => code === language)?.direction ?? "ltr";
  document.title = [...new Set([page.title, context.t("GameTitle")])].join(" · ");
  notice.textContent = context.t("NotSaved");
  const bar = header(context, page, {
    language,
    isDark,
    onLanguage(code) {
      choose("language", code);
      void draw("language");
    },
    onTheme() {
      choose("theme", isDark() ? "light" : "dark");
      applyTheme();
    },
  });
  const main = h("main", { tabindex: "-1" }, ...page.content);
  app.className = page.isFitted ? "fitted" : "";
  fill(app, bar, notice, main);
  if (cause === "language") app.querySelector("select")?.focus();
  else if (cause !== "otherTab") findPlace(main, page.isFitted === true, cause === "start");
}

whenSavingFails(() => notice.removeAttribute("hidden"));
systemIsDark.addEventListener("change", applyTheme);
addEventListener("hashchange", () => {
  leavePlace();
  void draw("link");
});
document.body.append(app, h("footer", {}, announcer));
applyTheme();
applyLook(root);
ignoreRepeats();
void draw("start");
