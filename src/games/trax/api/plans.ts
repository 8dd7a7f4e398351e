// A plan is a move chosen in advance, for a position that may occur rotated or reflected.
import type { Decoded } from "./icon";
import { normalizedOf, parseCode, SYMMETRIES, turnTile } from "./icon";
import type { Position } from "./notation";
import { moveName, parsePlacement } from "./notation";
import type { Options, Placement } from "./rules";
import { candidates, drop, LINE_LENGTH, opponentOf, TOP_TRACKS, takeTurn } from "./rules";
import { ALL_EDGES, BLACK_TRACKS, isSameCell, Layout, letterOf } from "./tiles";

/**
 * `before` and `after` are outcomes' `normalized` fields, with "W" for the empty table. Both may
 * instead be `canonical` codes of @slugbugblue/trax.
 */
export interface Plan {
  before: string;
  move: string;
  after: string;
}

export type PlanMatch =
  { match: "now"; move: string } | { match: "later" | "never"; reason: string };

const withColoursSwapped = ({ tiles }: Layout) =>
  new Layout(
    tiles.map((placed) => ({ ...placed, tile: letterOf(ALL_EDGES ^ BLACK_TRACKS[placed.tile]) })),
  );

/** Winning paths are not compared: programs mark different paths when a move completes several. */
function describes(code: Decoded, layout: Layout, player: number): boolean {
  const seen = code.isCanonical && player === 2 ? withColoursSwapped(layout) : layout;
  return (
    normalizedOf(seen, code.isCanonical ? 1 : player) === normalizedOf(code.layout, code.player)
  );
}

function matchingPlacement(
  options: Options,
  layout: Layout,
  mover: number,
  planned: Placement,
  after: Decoded,
) {
  const track = TOP_TRACKS[planned.shape];
  const drops = candidates(layout).map((placement) => ({
    placement,
    ...drop(options, layout, placement),
  }));
  for (const symmetry of SYMMETRIES) {
    for (const { placement, tiles, fault } of drops) {
      const turned = !fault && tiles[0] && turnTile(symmetry, layout, tiles[0]);
      if (!turned || !isSameCell(turned, planned)) continue;
      if (![track, ALL_EDGES ^ track].includes(BLACK_TRACKS[turned.tile])) continue;
      const turn = takeTurn(options, layout, mover, tiles);
      if (describes(after, turn.layout, turn.winner ?? opponentOf(mover))) return placement;
    }
  }
  return undefined;
}

/** Whether `whole` contains all the tiles of `part`, in any position, rotation or reflection. */
function isPartOf(part: Layout, whole: Layout): boolean {
  return SYMMETRIES.some((symmetry) => {
    const tiles = part.tiles.map((placed) => turnTile(symmetry, part, placed));
    const [first] = tiles;
    return (
      !first ||
      whole.tiles.some((anchor) =>
        tiles.every(
          ({ x, y, tile }) =>
            whole.at({ x: x + anchor.x - first.x, y: y + anchor.y - first.y }) ===
            BLACK_TRACKS[tile],
        ),
      )
    );
  });
}

/** Whether play might lead from the position to the `later` layout, with `player` to move there. */
function mayReach(options: Options, { layout, mover }: Position, later: Layout, player: number) {
  // Every move adds at least one tile, and the same player is to move again after two moves.
  const leastAdded = player === mover ? 2 : 1;
  const fits = options.variant !== "trax8" || Math.max(later.width, later.height) <= LINE_LENGTH;
  return fits && layout.tiles.length + leastAdded <= later.tiles.length && isPartOf(layout, later);
}

export function matchPlan(options: Options, position: Position, plan: Plan): PlanMatch {
  const { layout, mover, winner } = position;
  const [before, after] = [parseCode(plan.before), parseCode(plan.after)];
  const planned = parsePlacement(plan.move);
  if (!before || !after || !planned || before.isCanonical !== after.isCanonical)
    throw new RangeError("A plan is a move between two normalized or two canonical positions");
  const never = (reason: string): PlanMatch => ({ match: "never", reason });
  if (winner !== undefined) return never("the game is over");
  const isNow = describes(before, layout, mover);
  const from = isNow ? { layout, player: mover } : before;
  const placement =
    !before.isOver && matchingPlacement(options, from.layout, from.player, planned, after);
  if (!placement)
    return never("the move does not lead from the plan's first position to its second");
  if (isNow) return { match: "now", move: moveName(placement) };
  const mayCome =
    mayReach(options, position, before.layout, before.player) ||
    (before.isCanonical && mayReach(options, position, withColoursSwapped(before.layout), 2));
  return mayCome
    ? { match: "later", reason: "the tiles so far are part of the plan's position" }
    : never("play can no longer reach the plan's position");
}
