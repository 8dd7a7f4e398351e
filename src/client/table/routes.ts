// Works out the route of each move of a turn, which is what the player taps to make the move.
//
// For example, in draughts two jumps may both go from cell 45 to cell 17. If their steps list the
// hops, the routes are one leg of the spots 45, 29, 17, and one of 45, 33, 17. Without such steps,
// both routes have the leg 45, 17, and each has the pieces that it takes as its extras. Three cards
// to pass are three legs of one spot each.
import { findBan } from "../api/bans";
import { getPieces } from "../api/diagram";
import { isSameJson } from "../api/json";
import type { AnyStep } from "../api/outcome";
import { getView } from "../api/secrets";
import type { TapTurn } from "../api/table_code";
import type { Progress, Tap } from "../api/tap_types";
import { PACK } from "../pack/data";
import { MOST_BUTTONS } from "./choices";
import { extrasOf } from "./extras";
import { halfMade } from "./half_made";
import { journeysBetween } from "./journeys";
import type { SeenMove } from "./legs";
import { isChain, joined, legOf, stepsByHand } from "./legs";
import type { Leg, MayBegin, Route } from "./matching";
import { isBetweenLegs, isCarrying, isWhole, lastOf, nextIds, walksAlong } from "./matching";
import { orderOf } from "./ordering";
import { pairingFor } from "./pairing";
import { idsAt, zoneAt, zones } from "./zones";

interface Plan extends Route {
  tap: Tap;
  move: SeenMove;
  /** The steps that the legs come from, unless the tap itself gives the one leg. */
  byHand: AnyStep[];
  isOrdered: boolean;
}

/** Reads the pieces after the move only if they are asked for, since that takes the engine time. */
function seenMoveOf(tap: Tap, before: SeenMove["before"], { player, foresee }: TapTurn): SeenMove {
  let after = tap.forbiddenKey ? before : undefined;
  const hasSteps = !tap.forbiddenKey && tap.cells.length > 0 && !PACK.layout.movesAreCells;
  return {
    ...{ player, before, steps: hasSteps ? (foresee(tap.move).steps as AnyStep[]) : [] },
    get after() {
      after ??= getPieces(getView(foresee(tap.move).board, player));
      return after;
    },
  };
}

/** The leg of a move that takes one tap or two. A piece that appears in a zone needs a button. */
function plainLegs(tap: Tap, { before }: SeenMove, { board, player }: TapTurn): Leg[] {
  const { cells, target, forbiddenKey } = tap;
  const zone = zoneAt(Number(cells[0]));
  if (cells.length === 0 || (zone && !forbiddenKey)) return [];
  const start = zone ? idsAt(before, zone.index, findBan(board, tap.move, player)?.piece) : cells;
  return [{ spots: target ? [start, [target]] : [start] }];
}

/**
 * Guessed steps say nothing about the order of the moves by hand. An outcome does not record that
 * its steps were guessed, which `generate` may have done, so this compares them with a new guess.
 */
const hasGuessedSteps = ({ steps, before, after, player = 0 }: SeenMove) =>
  isSameJson(steps, journeysBetween(before, after, player));

function planOf(tap: Tap, move: SeenMove, turn: TapTurn): Plan {
  const [first] = move.steps;
  const isMoved =
    first?.from !== undefined && !first.origins && (first.kind === "move" || zoneAt(first.from));
  const byHand = isMoved ? stepsByHand(move) : [];
  const legs = isMoved
    ? byHand.map((step) => legOf(step, move.before))
    : plainLegs(tap, move, turn);
  const isOrdered =
    byHand.length > 1 &&
    !byHand.every(({ from }) => zoneAt(from) && from === first?.from) &&
    !hasGuessedSteps(move);
  return { tap, move, byHand, legs, extras: [], isOrdered };
}

/** Returns the groups of several moves whose legs have the same starts and ends. */
function lookalikes(plans: Plan[]): Plan[][] {
  const groups = new Map<string, Plan[]>();
  for (const plan of plans.filter(({ legs }) => legs.length > 0)) {
    const key = `${plan.legs.map(({ spots }) => `${spots[0]} ${lastOf(spots)}`).sort()}`;
    groups.set(key, [...(groups.get(key) ?? []), plan]);
  }
  return Array.from(groups.values()).filter(({ length }) => length > 1);
}

function progressOf(plan: Plan, tapped: string[], mayBegin: MayBegin): Progress | undefined {
  const walks = walksAlong({ legs: plan.legs, extras: plan.extras }, tapped, mayBegin);
  const [first] = walks;
  return (
    first && {
      next: nextIds(walks, mayBegin),
      isWhole: walks.some(isWhole),
      isCarrying: walks.every(isCarrying),
      isBetweenPieces: walks.every(isBetweenLegs),
      hasPiecesLeft: walks.every(({ legs }) => legs.length > 0),
      preview: () => halfMade(first, tapped, plan.move),
    }
  );
}

export function withRoutes(taps: Tap[], turn: TapTurn): Tap[] {
  const { look, layout } = PACK;
  // Such a look has its own way to choose among moves.
  if (look.prompts) return taps;
  const pieces = layout.isText ? [] : getPieces(getView(turn.board, turn.player));
  const plans = taps.map((tap) => planOf(tap, seenMoveOf(tap, pieces, turn), turn));
  const legal = plans.filter(({ tap }) => !tap.forbiddenKey);
  const guessed = legal.filter(({ isOrdered, byHand }) => !isOrdered && byHand.length > 0);
  const paired = pairingFor(guessed.map(({ byHand }) => byHand));
  for (const plan of guessed.filter(({ byHand }) => byHand.length > 1))
    plan.legs = paired(plan.byHand).map((step) => legOf(step, pieces));
  if (legal.every(({ legs }) => isChain(legs)))
    for (const plan of legal) plan.legs = joined(plan.legs);
  const groups = lookalikes(legal);
  const isLong = ({ legs }: Route) => legs.length > 1 || (legs[0]?.spots.length ?? 0) > 2;
  const needsRoutes =
    zones().length > 0 ||
    plans.some(isLong) ||
    (groups.length > 0 && !taps.some(({ confirms }) => confirms)) ||
    taps.filter(({ cells }) => cells.length === 0).length > MOST_BUTTONS;
  if (!needsRoutes) return taps;
  for (const group of groups)
    for (const [i, extras] of extrasOf(group.map(({ move }) => move)).entries())
      (group[i] as Plan).extras = extras;
  const mayBegin = orderOf(legal, pieces);
  return plans.map((plan) => {
    const { target: _, ...tap } = plan.tap;
    const follow = (tapped: string[]) => progressOf(plan, tapped, mayBegin);
    const target = plan.legs[0]?.spots.slice(1).pop()?.[0];
    return { ...tap, cells: follow([])?.next ?? [], ...(target && { target }), follow };
  });
}
