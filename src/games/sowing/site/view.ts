import "./view.css";
import type { CellLook, Frame, Marks } from "site/cell_board";
import { cellBoards } from "site/cell_board";
import { h } from "site/dom";
import type { View } from "site/view";
import { getScore, LAYOUT } from "tutorial";

const GOLDEN_ANGLE = 2.39996;

/** On a sunflower's spiral, so that a new stone joins a handful without moving the others. */
function stones(count: number, cell: number, isStore: boolean): HTMLElement[] {
  const spacing = Math.min(isStore ? 8.2 : 12.5, (isStore ? 39 : 35) / Math.sqrt(count));
  return Array.from({ length: count }, (_, stone) => {
    const distance = spacing * Math.sqrt(stone + 0.6);
    const angle = GOLDEN_ANGLE * stone + cell;
    const element = h("i", { class: `stone glass-${(stone + cell) % 4}` });
    element.style.left = `${50 + distance * Math.cos(angle)}%`;
    element.style.top = `${50 + distance * Math.sin(angle)}%`;
    return element;
  });
}

const look: CellLook = {
  arrange(cells) {
    const place = (index: number, kind: string, area: string) => {
      const cell = cells[index] as HTMLElement;
      cell.classList.add(kind, `side-${LAYOUT.cells[index]?.player}`);
      cell.style.gridArea = area;
    };
    const columns = (LAYOUT.rows[0]?.length ?? 0) + 2;
    for (const [row, pits] of LAYOUT.rows.entries()) {
      for (const [column, pit] of pits.entries()) place(pit, "pit", `${row + 1} / ${column + 2}`);
    }
    for (const [i, store] of LAYOUT.stores.entries())
      place(store, "store", `1 / ${i === 0 ? columns : 1} / 3`);
    const element = h("div", { class: "sowing" }, ...cells);
    element.style.setProperty("--columns", String(columns));
    return element;
  },

  face(board, index, { t, number }) {
    const count = board[index] ?? 0;
    const pitNumber = LAYOUT.cells[index]?.number;
    return {
      pieces: [
        ...stones(count, index, pitNumber === undefined),
        h("span", { class: "count" }, number(count)),
        h("span", {
          class: "pit-number",
          "data-number": pitNumber === undefined ? undefined : number(pitNumber),
        }),
      ],
      label:
        pitNumber === undefined ? t("BoardStore", { count }) : t("BoardPit", { pitNumber, count }),
    };
  },

  marks({ move, path, steps }, isDone) {
    const marks: Marks = {};
    const add = (cells: number[], mark: string) => {
      for (const cell of cells) marks[cell] = `${marks[cell] ?? ""} ${mark}`;
    };
    add(path, "path");
    add([move], "played");
    add(path.slice(-1), "landing");
    if (isDone) add(steps.find(({ kind }) => kind === "capture")?.cells ?? [], "captured");
    return marks;
  },

  frames(before, { move, steps }) {
    const board = [...before];
    const frames: Frame[] = [];
    const snap = (marks: Marks, flights?: Frame["flights"]) =>
      frames.push({ board: [...board], marks, ...(flights && { flights }) });
    const shift = (cell: number, count: number) => {
      board[cell] = (board[cell] ?? 0) + count;
    };
    for (const step of steps) {
      if (step.kind === "sow") {
        board[move] = 0;
        snap({ [move]: "played" });
        for (const [i, cell] of step.cells.entries()) {
          shift(cell, 1);
          snap({ [move]: "played", [cell]: "path" }, [
            { from: step.cells[i - 1] ?? move, to: cell },
          ]);
        }
      } else if (step.kind !== "extraTurn") {
        const { cells, to } = step;
        snap(
          Object.fromEntries(
            cells.map((cell) => [cell, step.kind === "capture" ? "captured" : "path"]),
          ),
        );
        for (const cell of cells) {
          if (to !== undefined) shift(to, board[cell] ?? 0);
          board[cell] = 0;
        }
        snap({}, to === undefined ? [] : cells.map((from) => ({ from, to })));
      }
    }
    return frames;
  },
};

const view: View = {
  ...cellBoards(look),
  nameMove: (outcome, { number }) => number(outcome.pitNumber),
  badge: (board, player, { number }) => number(getScore(board)[player - 1] ?? 0),
};

export default view;
