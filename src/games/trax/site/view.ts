import "./view.css";
import { h } from "site/dom";
import type { Sight, View } from "site/view";
import { getDrop } from "tutorial";
import { TileBoard } from "./live";
import type { Spot } from "./table";
import { frameOf, labelOf, sizeGrid, spotElement, spotsAfter, triedSpots } from "./table";

/** Legal under every variant. */
const SHOWN_GAME = "@0+ B1\\ @1\\ A2+ B2\\ A0\\ @1+ E2/ E3\\";

function spotsOf({ board, outcome, isDone, forbidden }: Sight): Spot[] {
  if (forbidden) return [...spotsAfter(board), ...triedSpots(board, forbidden)];
  if (!outcome) return spotsAfter(board);
  if (isDone) return spotsAfter(outcome.board, outcome);
  const played = getDrop(board, outcome.move).tiles.slice(0, 1);
  return [...spotsAfter(board), ...played.map(({ x, y }) => ({ x, y, marks: ["open", "played"] }))];
}

const view: View = {
  showpiece: { board: SHOWN_GAME },

  stillBoard(visit, sight, caption) {
    const spots = spotsOf(sight).sort((a, b) => a.y - b.y || a.x - b.x);
    const frame = frameOf(spots);
    const grid = h("div", { class: "tiles" }, ...spots.map((spot) => spotElement(spot, frame)));
    sizeGrid(grid, frame);
    const label = [caption, ...spots.map((spot) => labelOf(visit, spot))].join(". ");
    return h(
      "div",
      { class: "board", role: "img", "aria-label": label, dir: "ltr" },
      h("div", { class: "felt" }, grid),
    );
  },

  liveBoard: (visit) => new TileBoard(visit),
  nameMove: ({ move }) => move,
  badge: (_, player) => h("i", { class: `disc ${player === 1 ? "white" : "black"}` }),
};

export default view;
