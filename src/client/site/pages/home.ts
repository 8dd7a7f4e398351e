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
} from "../../index";
import { stillBoard } from "../board";
import { button, h, link } from "../dom";
import { pathOf } from "../lists";
import { playersOn } from "../match";
import type { Context, Page } from "../page";
import { expectSaved, storage } from "../storage";
import { courseState } from "./learn";
import { SEATS_MORE_THAN_TWO } from "./table";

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
    h("div", {}, h("h2", {}, t("BannerTitle")), h("p", {}, t("BannerText"))),
    h(
      "div",
      { class: "actions" },
      link("button", first ? pathOf(first) : "learn", t("StartTutorial")),
      button("button quiet", t("NotNow"), dismiss),
    ),
  );
  return element;
}

/** The starting position, or the fullest example if the start is empty or awaits chance. */
function showpiece() {
  const examples = RULES.flatMap((rule) => rule.examples).map(({ board }) => getDiagram({ board }));
  const start = getDiagram(START);
  const [fullest = start] = examples.sort((a, b) => b.pieces.length - a.pieces.length);
  const isBare = (start.pieces.length === 0 && !start.lines) || START.awaitsChance;
  return getScene(isBare ? fullest : start, START.player);
}

export function homePage(context: Context): Page {
  const { t } = context;
  const isForTwo = playersOn(START.board).length === 2 && !SEATS_MORE_THAN_TWO;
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
        CAN_PLAY_ANY_BOARD && isForTwo && card("two-players", "TwoPlayers"),
        CAN_PLAY_ANY_BOARD && SEATS_MORE_THAN_TWO && card("table", "TableChoose"),
      ),
    ],
  };
}
