import { LANGUAGES, PUZZLES } from "../index";
import { button, h, link } from "./dom";
import type { Context, Page } from "./page";
import { ruleSections } from "./pages/rules";

export interface Preferences {
  language: string;
  isDark(): boolean;
  onLanguage(code: string): void;
  onTheme(): void;
}

/** A dialog that shows the rules during a game. The game and its clocks keep running. */
function rulesPanel(context: Context, clocks: HTMLElement): HTMLDialogElement {
  const title = context.t("HowToPlay");
  const panel = h("dialog", { class: "panel", "aria-label": title });
  panel.append(
    h("div", { class: "unseen", role: "log", "aria-live": "polite" }),
    h(
      "div",
      { class: "panel-head" },
      h("h2", {}, title),
      button("button quiet", context.t("Close"), () => panel.close()),
      clocks,
    ),
    h(
      "div",
      { class: "panel-body", tabindex: "0", role: "group", "aria-label": title },
      ...ruleSections(context, false),
    ),
  );
  panel.addEventListener("click", (event) => event.target === panel && panel.close());
  return panel;
}

function languageMenu(context: Context, preferences: Preferences): HTMLSelectElement {
  const options = LANGUAGES.map(({ code, name }) =>
    h("option", { value: code, lang: code, selected: code === preferences.language }, name),
  );
  const menu = h("select", { "aria-label": context.t("Language") }, ...options);
  menu.addEventListener("change", () => preferences.onLanguage(menu.value));
  return menu;
}

function themeSwitch(context: Context, preferences: Preferences): HTMLButtonElement {
  const element = button("theme", "", () => {
    preferences.onTheme();
    element.ariaPressed = String(preferences.isDark());
  });
  element.title = context.t("DarkTheme");
  element.ariaLabel = element.title;
  element.ariaPressed = String(preferences.isDark());
  return element;
}

export function header(context: Context, page: Page, preferences: Preferences): HTMLElement {
  const { t } = context;
  const panel = page.clocks && rulesPanel(context, page.clocks);
  const tab = (path: string, key: string, destination = path) => {
    const element = link("tab", destination, t(key));
    if (location.hash.startsWith(`#/${path}`)) element.setAttribute("aria-current", "page");
    return element;
  };
  return h(
    "header",
    { class: "top" },
    link("brand", "", t("GameTitle")),
    h(
      "nav",
      {},
      tab("learn", "Learn"),
      PUZZLES.length > 0 && tab("puzzles", "Puzzles", page.puzzlesPath),
      panel ? button("tab", t("HowToPlay"), () => panel.showModal()) : tab("rules", "HowToPlay"),
    ),
    h(
      "div",
      { class: "preferences" },
      LANGUAGES.length > 1 && languageMenu(context, preferences),
      themeSwitch(context, preferences),
    ),
    panel,
  );
}
