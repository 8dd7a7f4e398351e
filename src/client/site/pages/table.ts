// The page for choosing the number of players, and which players are bots.
import { getStarts, START } from "../../index";
import { badgeOf } from "../board";
import { button, fill, h } from "../dom";
import { playersOn, startFor } from "../match";
import { watchOtherTabs } from "../other_tabs";
import type { Context, Page } from "../page";
import { openMatch } from "../saved_games";

export const SEATS_MORE_THAN_TWO = getStarts().some((board) => playersOn(board).length > 2);

/** The latest choices, which are the defaults for the next game. */
const chosen = { seats: playersOn(START.board).length, people: new Set([START.player]) };

function radios<Value>(
  name: string,
  options: [Value, string][],
  value: Value,
  onChoose: (value: Value) => void,
): HTMLElement[] {
  return options.map(([each, label]) => {
    const input = h("input", { type: "radio", name, checked: each === value });
    input.addEventListener("change", () => onChoose(each));
    return h("label", {}, input, label);
  });
}

export function tablePage(context: Context): Page {
  const { t } = context;
  const title = t("TableChoose");
  const seats = h("div", { class: "table" });
  const start = () => startFor(chosen.seats);

  function seatOf(player: number): HTMLElement {
    const badge = h("span", { class: "badge" }, badgeOf(context, start(), player));
    const kinds: [boolean, string][] = [
      [true, t("TablePerson")],
      [false, t("Bot")],
    ];
    return h(
      "fieldset",
      { "data-player": String(player) },
      h("legend", {}, badge, t("PlayerName", { player })),
      ...radios(`seat-${player}`, kinds, chosen.people.has(player), (isPerson) =>
        chosen.people[isPerson ? "add" : "delete"](player),
      ),
    );
  }

  const drawSeats = () => fill(seats, ...playersOn(start()).map(seatOf));
  const counts = getStarts().map((board) => playersOn(board).length);
  const count = h(
    "fieldset",
    {},
    h("legend", {}, t("TableSeats")),
    ...radios(
      "seats",
      counts.map((each) => [each, context.number(each)]),
      chosen.seats,
      (each) => {
        chosen.seats = each;
        drawSeats();
      },
    ),
  );
  const begin = button("button", t("TableStart"), () => {
    const bots = playersOn(start()).filter((player) => !chosen.people.has(player));
    openMatch("table", { seats: chosen.seats, bots });
    context.reopen();
  });
  watchOtherTabs(context, () => openMatch("table") && context.catchUp());
  drawSeats();
  const form = h("div", { class: "table" }, counts.length > 1 && count, seats, begin);
  return { title, content: [h("h1", {}, title), form] };
}
