// Draws a move that the player has only begun.
import { plainDiagram } from "../api/diagram";
import type { Piece } from "../api/outcome";
import type { Diagram } from "../api/scene_types";
import { carried } from "./carry";
import type { SeenMove } from "./legs";
import type { Walk } from "./matching";
import { lastOf } from "./matching";
import { markOn, pieceName, piecesAt, zoneAt } from "./zones";

const isInHandOrRow = ({ cell }: Piece) => (zoneAt(cell)?.type ?? "pile") !== "pile";

/**
 * Each piece is as far as the taps have brought it. The hands and rows stay as they were, so that
 * their pieces keep their places under the player's finger.
 */
export function halfMade({ begun }: Walk, tapped: string[], { before, after }: SeenMove): Diagram {
  const diagram = plainDiagram(before);
  const passed = new Set<string>();
  for (const { leg, ids } of begun) {
    const cells = ids.map((id) => markOn(id, "").cell);
    const [from = 0, to] = [cells[0], lastOf(cells)];
    for (const id of ids.slice(1)) passed.add(id);
    diagram.arrows.push(...cells.slice(1).map((to, i) => ({ from: cells[i] as number, to })));
    if (from === to) continue;
    // A piece that the move takes there is gone as soon as it is hit.
    const staying = piecesAt(after, to).map(pieceName);
    const hit = piecesAt(before, to).filter(
      (each) => !zoneAt(to) && !staying.includes(pieceName(each)),
    );
    const moved = piecesAt(diagram.pieces, from).map(pieceName);
    const others = diagram.pieces.filter(
      (each) => !hit.includes(each) || moved.includes(pieceName(each)),
    );
    diagram.pieces = carried(others, from, to, leg.piece);
  }
  diagram.pieces = diagram.pieces
    .filter((each) => !isInHandOrRow(each))
    .concat(before.filter(isInHandOrRow));
  diagram.marks = tapped.map((id, i) =>
    markOn(id, passed.has(id) && i < tapped.length - 1 ? "path" : "played"),
  );
  return diagram;
}
