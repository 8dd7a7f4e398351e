import {
  CAN_PLAY_ANY_BOARD,
  COURSE,
  displayStill,
  getCourseProgress,
  getDiagram,
  getScene,
  hideTutorialBanner,
  isTutorialBannerHidden,
  PUZZLES,
  RULES,
  START,
} from "tutorial";
import { stillBoard } from "../board";
import { button, h, link } from "../dom";
import { pathOf } from "../lists";
import { PLAYERS } from "../match";
import type { Context, Page } from "../page";
import { expectSaved, storage } from "../storage";
import { courseState } from "./learn";

function banner({ t }: Context): HTMLElement {
  const [first] = COURSE;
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
      link("button", first ? pathOf(first) : "learn", t("StartTutorial")),
      button("button quiet", t("NotNow"), dismiss),
    ),
  );
  return element;
}

/** The start, or if that is bare, the example with the most pieces. */
function showpiece() {
  const examples = RULES.flatMap((rule) => rule.examples).map(({ board }) => getDiagram({ board }));
  const start = getDiagram(START);
  const [fullest = start] = examples.sort((a, b) => b.pieces.length - a.pieces.length);
  return getScene(start.pieces.length > 0 || start.lines ? start : fullest, START.player);
}

export function homePage(context: Context): Page {
  const { t } = context;
  const card = (path: string, key: string) =>
    link("card", path, h("h2", {}, t(key)), h("p", {}, t(`${key}Text`)));
  return {
    title: t("GameTitle"),
    content: [
      h("div", { class: "hero" }, h("h1", {}, t("GameTitle")), h("p", {}, t("Tagline"))),
      getCourseProgress(storage).done > 0
        ? courseState(context)
        : !isTutorialBannerHidden(storage) && banner(context),
      h(
        "div",
        { class: "showpiece" },
        stillBoard(displayStill(showpiece(), START.player, t("GameTitle"), context)),
      ),
      h(
        "div",
        { class: "cards" },
        card("learn", "Learn"),
        PUZZLES.length > 0 && card("puzzles", "Puzzles"),
        CAN_PLAY_ANY_BOARD && card("practice", "PracticeGame"),
        CAN_PLAY_ANY_BOARD && PLAYERS.length === 2 && card("two-players", "TwoPlayers"),
      ),
    ],
  };
}
