// What one player may learn of a move. Nothing else of an outcome leaves the dealer unsealed.
import { getSeenMove, getView } from "../../api/secrets";
import type { Player } from "../../api/types";
import { PACK } from "../../pack/data";
import { engine } from "../../pack/engine";
import type { Board, MoveOutcome } from "../../pack/types";
import { SETTINGS } from "./settings";

const PUBLIC_FIELDS = [
  "mover",
  "byChance",
  "awaitsChance",
  "nextPlayer",
  "winner",
  "endsGame",
  "score",
];

export function seenBy(viewer: Player, before: Board, outcome: MoveOutcome): MoveOutcome {
  const { mover } = outcome;
  const [board, move] = [getView(outcome.board, viewer), getSeenMove(outcome, viewer)];
  const shown = [
    ...PUBLIC_FIELDS,
    ...SETTINGS.publicFields,
    ...(viewer === mover ? SETTINGS.moverFields : []),
  ];
  const fields = Object.entries(outcome).filter(([name]) => shown.includes(name));
  // An external engine's steps may name each card that moves, so they are worked out from the views.
  const guessed = engine.guessSteps?.(
    getView(before, viewer),
    board,
    { move, mover },
    PACK.options,
  );
  const [steps, path] = guessed
    ? [guessed, guessed[0]?.cells ?? []]
    : [outcome.steps, outcome.path];
  const publicMove = getSeenMove(outcome);
  return { ...Object.fromEntries(fields), board, move, publicMove, steps, path } as MoveOutcome;
}
