import { LANGUAGES, PUZZLES } from "tutorial";
import { button, h, link } from "./dom";
import type { Page, Visit } from "./page";
import { ruleSections } from "./pages/rules";

export interface Preferences {
  language: string;
  isDark(): boolean;
  onLanguage(code: string): void;
  onTheme(): void;
}

/** The rules over a game, which goes on behind them. */
function rulesPanel(visit: Visit): HTMLDialogElement {
  const title = visit.t("HowToPlay");
  const panel = h("dialog", { class: "panel", "aria-label": title });
  panel.append(
    h("div", { class: "unseen", role: "log", "aria-live": "polite" }),
    h(
      "div",
      { class: "panel-head" },
      h("h2", {}, title),
      button("button quiet", visit.t("Close"), () => panel.close()),
    ),
    h(
      "div",
      { class: "panel-body", tabindex: "0", role: "group", "aria-label": title },
      ...ruleSections(visit, false),
    ),
  );
  panel.addEventListener("click", (event) => event.target === panel && panel.close());
  return panel;
}

function languageMenu(visit: Visit, preferences: Preferences): HTMLSelectElement {
  const options = LANGUAGES.map(({ code, name }) =>
    h("option", { value: code, lang: code, selected: code === preferences.language }, name),
  );
  const menu = h("select", { "aria-label": visit.t("Language") }, ...options);
  menu.addEventListener("change", () => preferences.onLanguage(menu.value));
  return menu;
}

function themeSwitch(visit: Visit, preferences: Preferences): HTMLButtonElement {
  const element = button("theme", "", () => {
    preferences.onTheme();
    element.ariaPressed = String(preferences.isDark());
  });
  element.title = visit.t("DarkTheme");
  element.ariaLabel = element.title;
  element.ariaPressed = String(preferences.isDark());
  return element;
}

export function header(visit: Visit, page: Page, preferences: Preferences): HTMLElement {
  const { t } = visit;
  const panel = page.isGame ? rulesPanel(visit) : undefined;
  const tab = (path: string, key: string) => {
    const element = link("tab", path, t(key));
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
      PUZZLES.length > 0 && tab("puzzles", "Puzzles"),
      panel ? button("tab", t("HowToPlay"), () => panel.showModal()) : tab("rules", "HowToPlay"),
    ),
    h(
      "div",
      { class: "preferences" },
      LANGUAGES.length > 1 && languageMenu(visit, preferences),
      themeSwitch(visit, preferences),
    ),
    panel,
  );
}
