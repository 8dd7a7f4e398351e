import { useMemo } from "react";
import type { MoveOutcome } from "../../index";
import {
  awaitsChance,
  getDiagram,
  getHints,
  getOutcomeDiagram,
  getView,
  HAS_SECRETS,
  LAYOUT,
  START,
  viewDraft,
  withoutThreats,
} from "../../index";
import { LiveBoard } from "../board/live_board";
import { useScreen } from "../screen";
import type { Match } from "./match";
import type { ScreenSession } from "./session";

interface GameBoardProps {
  session: ScreenSession;
  match: Match;
  /** The move whose position is shown. During an animation, the move before the animated one. */
  shown: MoveOutcome | undefined;
  hasHints: boolean;
  nameOf(player: number): string;
}

export function GameBoard({ session, match, shown, hasHints, nameOf }: GameBoardProps) {
  const { t, say } = useScreen();
  const { viewer, chooser } = session;
  const [shot] = session.shots;
  const board = shown?.board ?? match.start;
  const isCovered = HAS_SECRETS && chooser !== undefined && chooser !== viewer;
  const player = isCovered ? undefined : chooser;
  // People who share a screen see one side of a board, but each sees their own hand at the bottom.
  const atBottom =
    match.people.length === 1 || (HAS_SECRETS && LAYOUT.zones) ? viewer || chooser : 0;
  const diagram =
    shot?.diagram ?? (shown ? getOutcomeDiagram(shown, viewer) : getDiagram({ board, viewer }));
  // biome-ignore lint/correctness/useExhaustiveDependencies: an app may make a new `t` on each render
  const hints = useMemo(() => {
    if (!player || !hasHints) return undefined;
    // A draft shows the hint of its own move, and may have thousands of others.
    return viewDraft({ board, player }) ? {} : getHints(board, player, t);
  }, [board, player, hasHints, say("Hints")]);
  return (
    <LiveBoard
      {...{ shot, hints, nameOf }}
      board={getView(board, viewer)}
      viewer={atBottom || START.player}
      diagram={player ? withoutThreats(diagram) : diagram}
      offer={
        player === undefined
          ? undefined
          : {
              ...{ board, player, draft: match.draft },
              onMove: (move) => session.play(move),
              onDraft: (draft) => session.keepDraft(draft),
              onChance: awaitsChance(board) ? () => session.playAutomatic() : undefined,
            }
      }
      cover={
        isCovered
          ? {
              text: say("SecretsCovered", { name: nameOf(chooser) }),
              label: say("SecretsShow"),
              onPress: () => session.reveal(chooser),
            }
          : undefined
      }
    />
  );
}
