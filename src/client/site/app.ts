import "./styles/base.css";
import "./styles/pages.css";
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
} from "tutorial";
import { applyLook } from "./board";
import { fill, h } from "./dom";
import { header } from "./header";
import type { Context, Page } from "./page";
import { gamePage } from "./pages/game";
import { homePage } from "./pages/home";
import { learnPage } from "./pages/learn";
import { lessonPage } from "./pages/lesson";
import { puzzlePage, puzzlesPage } from "./pages/puzzles";
import { rulesPage } from "./pages/rules";
import { expectSaved, storage, whenSavingFails } from "./storage";

const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
const announcer = h("div", { class: "unseen", role: "log", "aria-live": "polite" });
const notice = h("p", { class: "notice", role: "status", hidden: true });
const app = h("div");
const settings = { language: getSetting(storage, "language"), theme: getSetting(storage, "theme") };
let leave = () => {};

function pageAt(context: Context): Page {
  const [section, id] = location.hash.split("/").slice(1);
  if (section === "rules") return rulesPage(context);
  if (section === "puzzles" && PUZZLES.length > 0)
    return puzzlePage(context, id) ?? puzzlesPage(context);
  if (section === "learn") return lessonPage(context, id) ?? learnPage(context);
  if (CAN_PLAY_ANY_BOARD && (section === "practice" || section === "two-players"))
    return gamePage(context, section);
  return homePage(context);
}

function openContext(language: string): Context {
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
    number: (value) => formatNumber(language, value),
    sleep: (milliseconds) =>
      new Promise((resolve) => setTimeout(() => isOver || resolve(), milliseconds)),
    onLeave: (action) => actions.push(action),
    announce(text) {
      // An open dialog silences everything outside it.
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

function draw(): void {
  const language = matchLanguage([settings.language ?? "", ...navigator.languages]);
  const context = openContext(language);
  const page = pageAt(context);
  root.lang = language;
  root.dir = LANGUAGES.find(({ code }) => code === language)?.direction ?? "ltr";
  document.title = [...new Set([page.title, context.t("GameTitle")])].join(" · ");
  notice.textContent = context.t("NotSaved");
  const bar = header(context, page, {
    language,
    isDark,
    onLanguage(code) {
      choose("language", code);
      draw();
      app.querySelector("select")?.focus();
    },
    onTheme() {
      choose("theme", isDark() ? "light" : "dark");
      applyTheme();
    },
  });
  fill(app, bar, h("main", { tabindex: "-1" }, ...page.content));
}

whenSavingFails(() => notice.removeAttribute("hidden"));
systemIsDark.addEventListener("change", applyTheme);
addEventListener("hashchange", () => {
  draw();
  scrollTo(0, 0);
  app.querySelector("main")?.focus({ preventScroll: true });
});
document.body.append(app, h("footer", {}, notice, announcer));
applyTheme();
applyLook(root);
draw();
