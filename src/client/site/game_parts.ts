import type { Board, MoveOutcome } from "../index";
import { getSeenMove, nameMove } from "../index";
import { badgeOf } from "./board";
import { button, fill, h } from "./dom";
import type { Match } from "./match";
import type { Context } from "./page";

const LOW_SECONDS = 20;

/** A player's name, badge and clock. */
export function seat(context: Context, player: number, name: string) {
  const badge = h("span", { class: "badge" });
  const clock = h("span", { class: "clock", role: "timer", dir: "ltr" });
  const element = h(
    "div",
    { class: "seat", "data-player": String(player) },
    badge,
    h("span", { class: "name" }, name),
    clock,
  );
  let shown: Board | undefined;
  function update(match: Match, board: Board): void {
    const seconds = match.secondsLeft(player);
    const digits = (...values: number[]) =>
      values.map((value) => context.number(Math.floor(value))).join("");
    element.classList.toggle("active", match.mover === player);
    if (board !== shown) fill(badge, badgeOf(context, board, player));
    shown = board;
    clock.hidden = seconds === undefined;
    if (seconds === undefined) return;
    clock.textContent = `${digits(seconds / 60)}:${digits((seconds % 60) / 10, seconds % 10)}`;
    clock.classList.toggle("low", seconds <= LOW_SECONDS);
  }
  return { element, update };
}

/** Names a move, as in "Player 1: pit 3". The name reveals no secrets. */
export const nameEntry = (
  { t }: Context,
  nameOf: (player: number) => string,
  outcome: MoveOutcome,
) => t("MoveBy", { name: nameOf(outcome.mover), move: nameMove(getSeenMove(outcome), t) });

/** The list of moves played. Entries are appended and never rebuilt, to keep the focus. */
export function moveList(
  context: Context,
  nameOf: (player: number) => string,
  onPick: (index: number) => void,
) {
  const list = h("ol", { class: "moves" });
  const element = h(
    "section",
    { class: "history" },
    h("h2", { class: "eyebrow" }, context.t("Moves")),
    list,
  );
  const scrollToEnd = () =>
    list.scrollTo(document.dir === "rtl" ? -list.scrollWidth : list.scrollWidth, list.scrollHeight);
  function update(history: MoveOutcome[], picked: number | undefined): void {
    const hasGrown = history.length > list.children.length;
    for (let index = list.children.length; index < history.length; index++) {
      const outcome = history[index] as MoveOutcome;
      const name = nameEntry(context, nameOf, outcome);
      list.append(
        h(
          "li",
          {},
          button(`player-${outcome.mover}`, name, () => onPick(index)),
        ),
      );
    }
    // Waits a frame, because the list of a restored game is not in the document yet.
    if (hasGrown) requestAnimationFrame(scrollToEnd);
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    list.children[picked ?? history.length - 1]?.firstElementChild?.setAttribute(
      "aria-current",
      "true",
    );
    element.style.visibility = history.length === 0 ? "hidden" : "";
  }
  return { element, update };
}

/** Asks whether to abandon the game, and resolves to true if the player confirms. */
export function askToAbandon({ t }: Context): Promise<boolean> {
  const question = t("GameAskAbandon");
  const dialog = h("dialog", { class: "question", "aria-label": question });
  const answers = h(
    "div",
    { class: "actions" },
    button("button quiet", t("GameKeepPlaying"), () => dialog.close()),
    button("button", t("NewGame"), () => dialog.close("yes")),
  );
  dialog.append(h("p", {}, question), answers);
  document.querySelector("main")?.appendChild(dialog).showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    }),
  );
}

export function toggle(
  label: string,
  isOn: boolean,
  onChange: (isOn: boolean) => void,
): HTMLElement {
  const input = h("input", { type: "checkbox", role: "switch", checked: isOn });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "switch" }, input, label);
}
