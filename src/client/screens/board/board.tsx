import type { Board, Diagram, Move, MoveOutcome, Player, Shot } from "../../index";
import {
  awaitsChance,
  drawChance,
  getDiagram,
  getOutcomeDiagram,
  getView,
  HAS_SECRETS,
  START,
} from "../../index";
import type { ScreenProps } from "../screen";
import { LiveBoard } from "./live_board";

export interface BoardProps extends ScreenProps {
  board: Board;
  /** The player to move. The default is the starting player. */
  player?: Player | undefined;
  /** The player at the bottom, whose secrets show (0 for none). Default: the starting player. */
  viewer?: Player | undefined;
  /** Called with the chosen move. Without `onMove`, the board is read-only. */
  onMove?: ((move: Move) => void) | undefined;
  /** The random generator for the button that makes a chance move. Default: `Math.random`. */
  random?: (() => number) | undefined;
  /** The move that led to this position, which is marked on the board. */
  last?: MoveOutcome | undefined;
  /** A diagram to draw instead of `board` and `last`. */
  diagram?: Diagram | undefined;
  /** The shot of an animation, whose pieces then glide over `diagram`. */
  shot?: Shot | undefined;
  /** The hints to show, as returned by `getHints`. */
  hints?: Partial<Record<Move, string>> | undefined;
  /** In pixels. The default is 70% of the window's height. */
  maxHeight?: number | undefined;
  /** The board takes the focus when this becomes true, unless the app's own UI has the focus. */
  takesFocus?: boolean | undefined;
}

/** Shows any position of the game, and lets the user play a move if `onMove` is given. */
export function BoardView({
  board,
  player = START.player,
  viewer = START.player,
  ...props
}: BoardProps) {
  const { last, shot, hints, maxHeight, takesFocus } = props;
  const isChance = awaitsChance(board);
  const mayMove = props.onMove && (!HAS_SECRETS || viewer === player || isChance);
  function onMove(move: Move): void {
    props.onMove?.(move);
    if (!isChance) props.onEvent?.({ type: "move", move, player });
  }
  const onChance = isChance ? () => onMove(drawChance(board, props.random)) : undefined;
  return (
    <LiveBoard
      {...{ viewer, shot, hints, maxHeight, takesFocus }}
      board={getView(board, viewer)}
      diagram={
        props.diagram ?? (last ? getOutcomeDiagram(last, viewer) : getDiagram({ board, viewer }))
      }
      offer={mayMove ? { board, player, onMove, onChance } : undefined}
    />
  );
}
