import "./view.css";
import type { CellLook, Marks } from "site/cell_board";
import { cellBoards } from "site/cell_board";
import { h } from "site/dom";
import type { View } from "site/view";

const MARKS = ["x", "o"];

const look: CellLook = {
  arrange: (cells) => h("div", { class: "squares" }, ...cells),

  face(board, index, { t, number }) {
    const mark = MARKS[board[index] ?? -1] ?? "none";
    return {
      pieces: [h("i", { class: `mark-${mark}`, "data-number": number(index + 1) })],
      label: t("BoardSquare", { cellNumber: index + 1, mark }),
    };
  },

  marks({ move, steps }, isDone) {
    const marks: Marks = { [move]: "played" };
    const line = isDone ? steps.find(({ kind }) => kind === "line") : undefined;
    for (const cell of line?.cells ?? []) marks[cell] ??= "landing";
    return marks;
  },

  frames: (_, { board, move }) => [{ board, marks: { [move]: "played" } }],
};

const view: View = {
  ...cellBoards(look),
  nameMove: (outcome, { number }) => number(outcome.cellNumber),
  badge: (_, player) => (player === 1 ? "✕" : "◯"),
};

export default view;
