// Works out the taps of each move from its steps, and from how it differs from the other moves.
import { findBan } from "../api/bans";
import { getDiagram, getPieces } from "../api/diagram";
import { ENGINE } from "../api/engine";
import { getMoveOutcome } from "../api/moves";
import type { AnyStep, CellId, Piece } from "../api/outcome";
import type { Diagram } from "../api/scene_types";
import { getView, HAS_SECRETS } from "../api/secrets";
import type { Progress, Tap } from "../api/tap_types";
import type { Player } from "../api/types";
import { PACK } from "../pack/data";
import type { Board, Move } from "../pack/types";
import { carried, pieceOn } from "./carry";
import { batchesOnlyIn } from "./journeys";
import type { Leg, Route, Spot, Walk } from "./matching";
import { isCarrying, isWhole, nextIds, walksAlong } from "./matching";
import { idsAt, markOn, piecesAt, zoneAt, zones } from "./zones";

/** With more buttons than this, the player chooses a move word by word. */
export const MOST_BUTTONS = 16;

/** A player's turn, with the pieces that the player sees. */
interface Sight {
  board: Readonly<Board>;
  player: Player | undefined;
  pieces: Piece[];
}

/** The pieces after the move, as far as the player can foresee them. A drawn card stays unknown. */
export function foresee(board: Readonly<Board>, move: Move, player?: Player): Piece[] {
  const seen = getView(board, player);
  // A command's answers are recorded only for whole boards.
  if (HAS_SECRETS && PACK.answers) return getPieces(seen);
  return getPieces(getView(getMoveOutcome(seen, move, player).board, player));
}

function areNeighbours(one: CellId, other: CellId): boolean {
  const [a, b] = [one, other].map((cell) => PACK.layout.grid[Number(cell)]);
  return !!a && !!b && Math.max(Math.abs(a.column - b.column), Math.abs(a.row - b.row)) <= 1;
}

/** A piece is tapped where it lands after a jump, but not on the cells that it slides through. */
function legOf({ from = 0, cells, piece }: AnyStep, { pieces }: Sight): Leg {
  const isLast = (i: number) => i === cells.length - 1;
  const stops = cells.filter((cell, i) =>
    isLast(i) ? !zoneAt(from) || !zoneAt(cell) : !areNeighbours(cells[i - 1] ?? from, cell),
  );
  const spots = [idsAt(pieces, from, piece), ...stops.map((cell) => idsAt(pieces, cell))];
  return { spots, piece };
}

/** The first step, and each later step that moves the same piece, one like it, or a card beside it. */
function legsOfSteps(first: AnyStep, later: AnyStep[], after: Piece[], sight: Sight): Leg[] {
  const played = pieceOn(sight.pieces, first.from ?? 0, first.piece);
  const [legs, ends] = [[legOf(first, sight)], first.cells.slice(-1)];
  for (const step of later.filter(({ kind, cells }) => kind === "move" && cells.length > 0)) {
    const { from = -1, cells } = step;
    const [zone, end] = [zoneAt(from), cells[cells.length - 1] as CellId];
    const piece = pieceOn(sight.pieces, from, step.piece);
    const isOwn = (piece?.ofPlayer ?? sight.player) === sight.player;
    const isAlike = (zone && from === first.from) || (isOwn && piece?.kind === played?.kind);
    // The step may also take away the piece that stood there, which the player does not tap.
    const isVictim = piece && (zoneAt(end) || pieceOn(after, end)?.kind === piece.kind);
    const isOnward = !isAlike && !zone && !isVictim && ends.includes(from);
    if (!isAlike && !isOnward) continue;
    legs.push({ ...legOf(step, sight), isOnward });
    ends.push(end);
  }
  return legs;
}

function legsOf({ move, cells, target, forbiddenKey }: Tap, sight: Sight): Leg[] {
  const { board, player, pieces } = sight;
  const asTapped = (first: Spot) => [{ spots: target ? [first, [target]] : [first] }];
  if (cells.length === 0) return [];
  const start = Number(cells[0]);
  if (forbiddenKey)
    return asTapped(
      zoneAt(start) ? idsAt(pieces, start, findBan(board, move, player)?.piece) : cells,
    );
  if (PACK.layout.movesAreCells) return asTapped(cells);
  const outcome = getMoveOutcome(board, move, player);
  const [first, ...later] = outcome.steps as AnyStep[];
  if (first?.from === undefined || first.origins || (first.kind !== "move" && !zoneAt(start)))
    return zoneAt(start) ? [] : asTapped(cells);
  const legs = legsOfSteps(first, later, later.length > 0 ? getPieces(outcome.board) : [], sight);
  legs[0]?.spots[0]?.push(...cells.slice(1));
  return legs;
}

/** The places that the move changes. In a row, a new piece shows on the piece that it goes beside. */
function changedSpots(move: Move, { board, player, pieces }: Sight): string[] {
  const after = foresee(board, move, player);
  const left = batchesOnlyIn(pieces, after).map(({ cell, name }) => idsAt(pieces, cell, name));
  const arrived = batchesOnlyIn(after, pieces).map(({ cell, piece }) => {
    const ids = idsAt(pieces, cell);
    const place = Math.min(Math.max(piecesAt(after, cell).indexOf(piece) - 1, 0), ids.length - 1);
    return zoneAt(cell)?.type === "row" ? ids.slice(place, place + 1) : ids;
  });
  return [...left, ...arrived].map((spot) => JSON.stringify(spot));
}

/** Gives each move the spots in which it differs from the other moves that have its legs. */
function addExtras(alike: [Tap, Route][], sight: Sight): void {
  const changes = alike.map(([{ move }]) => changedSpots(move, sight));
  const countIn = (spots: string[], spot: string) => spots.filter((each) => each === spot).length;
  for (const [i, [, route]] of alike.entries()) {
    const own = changes[i] ?? [];
    route.extras = Array.from(new Set(own))
      .filter((spot) => changes.some((other) => countIn(other, spot) < countIn(own, spot)))
      .map((spot) => JSON.parse(spot));
  }
}

/** The board with each piece as far as the taps have brought it. A piece of a zone is only marked. */
function diagramOf({ trails }: Walk, tapped: string[], { board, player }: Sight): Diagram {
  const diagram = getDiagram({ board, viewer: player });
  const walked = ([] as string[]).concat(...trails.map(({ ids }) => ids.slice(1)));
  for (const { leg, ids } of trails) {
    const cells = ids.map((id) => markOn(id, "").cell);
    const [from = 0, to = from] = [cells[0], cells[cells.length - 1]];
    if (from !== to && !ids[0]?.includes(":"))
      diagram.pieces = carried(diagram.pieces, from, to, leg.piece);
    diagram.arrows.push(...cells.slice(1).map((to, i) => ({ from: cells[i] as number, to })));
  }
  diagram.marks = tapped.map((id, i) =>
    markOn(id, walked.includes(id) && i < tapped.length - 1 ? "path" : "played"),
  );
  return diagram;
}

function progressOf(route: Route, tapped: string[], sight: Sight): Progress | undefined {
  const walks = walksAlong(route, tapped);
  const [first] = walks;
  return (
    first && {
      next: nextIds(walks, tapped),
      isWhole: walks.some(isWhole),
      isCarrying: walks.every(isCarrying),
      preview: () => diagramOf(first, tapped, sight),
    }
  );
}

export function withRoutes(taps: Tap[], board: Readonly<Board>, mover?: Player): Tap[] {
  const { look, layout } = PACK;
  // These looks and steps have their own way to choose among moves.
  if (look.prompts || taps.some(({ confirms }) => confirms)) return taps;
  const player = ENGINE.getPlayer(board) ?? mover;
  const sight = { board, player, pieces: layout.isText ? [] : getPieces(getView(board, player)) };
  const routes = taps.map((tap): [Tap, Route] => [tap, { legs: legsOf(tap, sight), extras: [] }]);
  const byLegs = new Map<string, [Tap, Route][]>();
  for (const each of routes.filter(([tap, { legs }]) => legs.length > 0 && !tap.forbiddenKey)) {
    const key = `${each[1].legs.map(({ spots }) => JSON.stringify(spots)).sort()}`;
    byLegs.set(key, [...(byLegs.get(key) ?? []), each]);
  }
  const groups = Array.from(byLegs.values()).filter((alike) => alike.length > 1);
  for (const alike of groups) addExtras(alike, sight);
  const isLong = ({ legs }: Route) => legs.length > 1 || (legs[0]?.spots.length ?? 0) > 2;
  const isPlain =
    zones().length === 0 &&
    groups.length === 0 &&
    !routes.some(([, route]) => isLong(route)) &&
    taps.filter(({ cells }) => cells.length === 0).length <= MOST_BUTTONS;
  if (isPlain) return taps;
  return routes.map(([{ target: _, ...tap }, route]) => {
    const follow = (tapped: string[]) => progressOf(route, tapped, sight);
    const target = route.legs[0]?.spots.slice(1).pop()?.[0];
    return { ...tap, cells: follow([])?.next ?? [], ...(target && { target }), follow };
  });
}
