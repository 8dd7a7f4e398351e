import view from "game-view";
import { hideTutorialBanner, isTutorialBannerHidden, PUZZLES } from "tutorial";
import { button, h, link } from "../dom";
import type { Page, Visit } from "../page";
import { expectSaved, storage } from "../storage";
import { nextLessonPath } from "./learn";

function banner({ t }: Visit): HTMLElement {
  const dismiss = () => {
    expectSaved(hideTutorialBanner(storage));
    element.closest("main")?.focus();
    element.remove();
  };
  const element = h(
    "section",
    { class: "banner" },
    h("div", {}, h("h2", {}, t("NewToMangala")), h("p", {}, t("BannerText"))),
    h(
      "div",
      { class: "actions" },
      link("button", nextLessonPath(), t("StartTutorial")),
      button("button quiet", t("NotNow"), dismiss),
    ),
  );
  return element;
}

export function homePage(visit: Visit): Page {
  const { t } = visit;
  const card = (path: string, key: string) =>
    link("card", path, h("h2", {}, t(key)), h("p", {}, t(`${key}Text`)));
  return {
    title: t("GameTitle"),
    content: [
      h("div", { class: "hero" }, h("h1", {}, t("GameTitle")), h("p", {}, t("Tagline"))),
      !isTutorialBannerHidden(storage) && banner(visit),
      h("div", { class: "showpiece" }, view.stillBoard(visit, view.showpiece, t("GameTitle"))),
      h(
        "div",
        { class: "cards" },
        card("learn", "Learn"),
        PUZZLES.length > 0 && card("puzzles", "Puzzles"),
        card("practice", "PracticeGame"),
        card("two-players", "TwoPlayers"),
      ),
    ],
  };
}
