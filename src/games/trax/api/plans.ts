// A plan is a move chosen in advance, for a position that may occur rotated or reflected.
import { normalizedAfter, normalizedOf, parseNormalized, SYMMETRIES, turnTile } from "./icon";
import type { Position } from "./notation";
import { moveName, parsePlacement } from "./notation";
import type { Options, Placement } from "./rules";
import { candidates, drop, LINE_LENGTH, TOP_TRACKS, takeTurn } from "./rules";
import type { Layout } from "./tiles";
import { ALL_EDGES, BLACK_TRACKS, isSameCell } from "./tiles";

/** `before` and `after` are outcomes' `normalized` fields, or "W" for the empty table. */
export interface Plan {
  before: string;
  move: string;
  after: string;
}

export type PlanMatch =
  { match: "now"; move: string } | { match: "later" | "never"; reason: string };

function matchingPlacement(
  options: Options,
  layout: Layout,
  mover: number,
  planned: Placement,
  after: string,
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
      if (normalizedAfter(takeTurn(options, layout, mover, tiles), mover) === after)
        return placement;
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

export function matchPlan(
  options: Options,
  { layout, mover, winner }: Position,
  plan: Plan,
): PlanMatch {
  const before = parseNormalized(plan.before);
  const planned = parsePlacement(plan.move);
  if (!before || !parseNormalized(plan.after) || !planned) {
    throw new RangeError("A plan is a normalized position, a move and a normalized position");
  }
  const never = (reason: string): PlanMatch => ({ match: "never", reason });
  if (winner !== undefined) return never("the game is over");
  const isNow = normalizedOf(layout, mover) === plan.before;
  const placement =
    !before.isOver &&
    matchingPlacement(options, isNow ? layout : before.layout, before.player, planned, plan.after);
  if (!placement)
    return never("the move does not lead from the plan's first position to its second");
  if (isNow) return { match: "now", move: moveName(placement) };
  // Every move adds at least one tile, and the same player is to move again after two moves.
  const leastAdded = before.player === mover ? 2 : 1;
  const { width, height, tiles } = before.layout;
  const fits = options.variant !== "trax8" || Math.max(width, height) <= LINE_LENGTH;
  const mayCome =
    fits && layout.tiles.length + leastAdded <= tiles.length && isPartOf(layout, before.layout);
  return mayCome
    ? { match: "later", reason: "the tiles so far are part of the plan's position" }
    : never("play can no longer reach the plan's position");
}
