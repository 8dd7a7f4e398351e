// A draft is a half-made move, for games with too many moves to give each move a cell or a button.
// The engine says what each input does to the draft, and what to show.

import { PACK } from "../pack/data";
import { engine } from "../pack/engine";
import type { Board, Move } from "../pack/types";
import { banKey, findBan } from "./bans";
import { awaitsChance } from "./chance";
import type { DraftInput, DraftView } from "./engine_interface";
import { getMoveOutcome, isLegalMove } from "./moves";
import { getView } from "./secrets";
import type { Selection } from "./tap_types";
import type { Player } from "./types";

/** A player's turn. The board has all its secrets. */
export interface Turn {
  board: Readonly<Board>;
  player: Player;
}

/** Undefined in a game without drafts, and where chance moves. */
export function viewDraft(
  { board, player }: Turn,
  { draft = null }: Selection = {},
): DraftView<Move> | undefined {
  if (!PACK.hasManyMoves || awaitsChance(board)) return undefined;
  return engine.showDraft?.(getView(board, player), draft, player, PACK.options) ?? undefined;
}

/** The selection after an input. Undefined if the input has no effect, so the page may use it. */
export function selectInput(
  turn: Turn,
  selection: Selection,
  input: DraftInput,
): Selection | undefined {
  const shown = viewDraft(turn, selection);
  if (!shown) return undefined;
  // Enter on the first tab stop presses the primary button.
  const isEnter =
    input.key === "Enter" && input.cell !== undefined && input.cell === shown.stops[0];
  const pressed = shown.buttons.find(({ id, isChief }) =>
    isEnter ? isChief : id === input.button,
  );
  if (pressed?.isDisabled) return undefined;
  if (pressed?.move !== undefined) return { move: pressed.move };
  const [board, { draft = null }] = [getView(turn.board, turn.player), selection];
  const next = engine.advanceDraft?.(board, draft, input, turn.player, PACK.options) ?? undefined;
  return next === undefined ? undefined : { draft: next };
}

/** The selection for a typed move, in a game whose moves are not all listed. */
export function selectTyped({ board, player }: Turn, text: string): Selection {
  if (text.trim() === "") return {};
  // Only an external engine has unlisted moves, and it accepts any move as a string.
  const move = text.trim() as unknown as Move;
  if (isLegalMove(board, move, player)) return { move: getMoveOutcome(board, move, player).move };
  const ban = findBan(board, move, player)?.ban;
  return { refusalKey: ban ? banKey(ban) : "TypedIllegal" };
}
