// A move that is put together bit by bit, where a turn has too many for each to have its taps. The
// engine says what each input does, and what to show.
import { awaitsChance } from "./chance";
import { previewOf } from "./diagram";
import type { Board, Move } from "./engine";
import type { DraftInput, DraftView } from "./engine_interface";
import { banKey } from "./explanations";
import { getMoveOutcome, isLegalMove } from "./moves";
import { PACK } from "./pack_data";
import { getView } from "./secrets";
import type { Selection } from "./selection";
import { twin } from "./twin";
import type { Player } from "./types";

/** A player's turn, on the whole board. */
export interface Turn {
  board: Readonly<Board>;
  player: Player;
}

/** Undefined in a game whose moves are tapped whole, and where chance moves. */
export function viewDraft(
  { board, player }: Turn,
  { draft = null }: Selection = {},
): DraftView<Move> | undefined {
  if (!PACK.hasManyMoves || awaitsChance(board)) return undefined;
  return twin.showDraft?.(PACK.options, getView(board, player), draft, player) ?? undefined;
}

/** What a tap, a key or a button does. Undefined if it means nothing, so that a key keeps its use. */
export function selectInput(
  turn: Turn,
  selection: Selection,
  input: DraftInput,
): Selection | undefined {
  const shown = viewDraft(turn, selection);
  if (!shown) return undefined;
  // Enter on a cell of the move, or where it began, plays it.
  const isEnter =
    input.key === "Enter" && input.cell !== undefined && input.cell === shown.stops[0];
  const pressed = shown.buttons.find(({ id, isChief }) =>
    isEnter ? isChief : id === input.button,
  );
  if (pressed?.isDisabled) return undefined;
  if (pressed?.move !== undefined) return { move: pressed.move };
  const [board, { draft = null }] = [getView(turn.board, turn.player), selection];
  const next = twin.advanceDraft?.(PACK.options, board, draft, input, turn.player) ?? undefined;
  return next === undefined ? undefined : { draft: next };
}

/** For a move that was typed, in a game whose moves are not all listed. */
export function selectTyped({ board, player }: Turn, text: string): Selection {
  if (text.trim() === "") return {};
  // Only a team's own engine has such moves, and it takes any move as a string.
  const move = text.trim() as unknown as Move;
  if (isLegalMove(board, move, player)) return { move: getMoveOutcome(board, move, player).move };
  const ban = previewOf(board, move, player)?.forbidden?.ban;
  return { refusalKey: ban ? banKey(ban) : "TypedIllegal" };
}
