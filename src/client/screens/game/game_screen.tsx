// A whole game, against bots or between people at one screen.
import { useRef, useState } from "react";
import {
  CAN_PLAY_ANY_BOARD,
  getHintsEnabled,
  getSetting,
  START,
  setHintsEnabled,
  setSetting,
} from "../../index";
import type { GameMode } from "../events";
import { Announcer, Box, Fitted, NOT_SAVED_KEY, Words } from "../kit";
import { Button } from "../parts";
import type { ScreenProps } from "../screen";
import { useScreen } from "../screen";
import { useStored } from "../use_progress";
import { commentaryOn } from "./commentary";
import { AbandonDialog, RulesDialog } from "./dialogs";
import { GameBoard } from "./game_board";
import { Log, Moves } from "./history";
import type { Match, Table } from "./match";
import { SideChoice, TableChoice } from "./players";
import { tableAgainstBots } from "./saved_game";
import { Seats } from "./seats";
import type { ScreenSession } from "./session";
import { useSession } from "./use_session";

export const GAME_TITLES = {
  practice: "PracticeGame",
  "two-players": "TwoPlayers",
  table: "GameTitle",
  friend: "Friend",
};

export interface GameScreenProps extends ScreenProps {
  /** The default is `practice`, against the bots. With `table`, the user chooses the players. */
  mode?: GameMode | undefined;
  /** Makes the rolls and the bots of each new game repeat. */
  seed?: number | undefined;
}

/** The two switches. Their choice holds for this screen even if it cannot be stored. */
function useSwitches() {
  const { storage } = useScreen();
  const stored = useStored(storage);
  const [hints, setHints] = useState<boolean>();
  const [fast, setFast] = useState<boolean>();
  const [hasHints, isFast] = [
    hints ?? getHintsEnabled(stored),
    fast ?? getSetting(stored, "bots") === "fast",
  ];
  return {
    hasHints,
    isFast,
    switchHints() {
      setHints(!hasHints);
      if (storage) setHintsEnabled(storage, !hasHints);
    },
    switchFast() {
      setFast(!isFast);
      if (storage) setSetting(storage, "bots", isFast ? "slow" : "fast");
    },
  };
}

interface GameProps {
  session: ScreenSession;
  match: Match;
  mode: keyof typeof GAME_TITLES;
  /** Only a game with bots has switches. */
  switches?: ReturnType<typeof useSwitches>;
  comment?: typeof commentaryOn;
  /** A warning to show under the board. */
  notice?: string;
}

export function Game({
  session,
  match,
  mode,
  switches,
  comment = commentaryOn,
  notice = "",
}: GameProps) {
  const screen = useScreen();
  const { say } = screen;
  const [isCramped, setCramped] = useState(false);
  const [opened, open] = useState<"rules" | "options" | "abandon">();
  const { lookingAt, shots } = session;
  const { history, people, table, mover } = match;
  const offersHints = people.length === 1 && table.bots.length > 0;
  const hasHints = offersHints && switches?.hasHints === true;
  const { nameOf, name, tell, log, ...commentary } = comment(screen, match, hasHints);
  const shown = history[lookingAt ?? history.length - (shots.length > 0 ? 2 : 1)];
  const status = commentary.status(lookingAt);
  const at = lookingAt ?? history.length - 1;
  const told = history[at] ? `${name(history[at])}. ${tell(at, at + 1, true)}` : "";
  const seats = <Seats {...{ match, shown, nameOf }} />;
  const announcer = <Announcer text={`${told} ${status} ${notice}`.trimEnd()} />;
  const [side = START.player] = people;
  // People take turns at the two ends of the tray, so that a second tap cannot end the next turn too.
  const isMirrored = people.indexOf(mover ?? 0) % 2 === 1;
  const close = () => open(undefined);
  function restart(): void {
    close();
    session.restart(
      mode === "practice" && side !== START.player ? tableAgainstBots(side) : undefined,
    );
  }
  const newGame = (
    <Button
      part="small"
      isPrimary={!mover}
      onPress={match.hasPersonMoved && mover ? () => open("abandon") : restart}
    >
      {say("NewGame")}
    </Button>
  );
  return (
    <Fitted
      part={["game", !mover && "over", isCramped && "cramped", isMirrored && "mirrored"]}
      cramping={Number(isCramped)}
      onCramped={() => setCramped(true)}
    >
      <Box part="header">
        <Words part="title" level={1}>
          {say(GAME_TITLES[mode])}
        </Words>
        <Words part="status">{status}</Words>
        <Button part="round" label={say("HowToPlay")} onPress={() => open("rules")}>
          ?
        </Button>
        {isCramped && (
          <Button
            part="round"
            label={say("GameOptions")}
            isExpanded={opened === "options"}
            onPress={() => open(opened ? undefined : "options")}
          >
            ⋯
          </Button>
        )}
      </Box>
      {seats}
      <GameBoard {...{ session, match, shown, hasHints, nameOf }} />
      <Box part="notes">
        <Words part="warning">{notice || (session.saved.isSaved ? "" : say(NOT_SAVED_KEY))}</Words>
        <Log
          entries={
            lookingAt === undefined ? log() : [[lookingAt, tell(lookingAt, lookingAt + 1, true)]]
          }
        />
        {lookingAt !== undefined && (
          <Button part="small" isPrimary onPress={() => session.lookAt(undefined)}>
            {say("BackToGame")}
          </Button>
        )}
        {mode === "practice" && !match.hasPersonMoved && lookingAt === undefined && (
          <SideChoice match={match} onChoose={(chosen) => session.restart(chosen)} />
        )}
        {isCramped && !mover && lookingAt === undefined && newGame}
      </Box>
      {(!isCramped || opened === "options") && (
        <Box part="controls">
          <Moves
            {...{ match, name, lookingAt }}
            onPick={(index) => {
              close();
              session.lookAt(index);
            }}
          />
          <Box part="row">
            {switches && offersHints && (
              <Button part="small switch" isOn={hasHints} onPress={switches.switchHints}>
                {say("Hints")}
              </Button>
            )}
            {switches && table.bots.length > 0 && (
              <Button part="small switch" isOn={switches.isFast} onPress={switches.switchFast}>
                {say("GameFastBots")}
              </Button>
            )}
            {newGame}
          </Box>
        </Box>
      )}
      {opened === "abandon" && <AbandonDialog onClose={close} onAbandon={restart} />}
      {/* While a dialog is open, screen readers ignore what is announced outside it. */}
      {opened === "rules" && (
        <RulesDialog onClose={close}>
          {seats}
          <Words part="status">{status}</Words>
          {announcer}
        </RulesDialog>
      )}
      {announcer}
    </Fitted>
  );
}

export function GameView({ mode = "practice", seed }: GameScreenProps) {
  if (!CAN_PLAY_ANY_BOARD)
    throw new RangeError(
      "The engine is a command, so only lessons can be played, and no whole game",
    );
  const { storage } = useScreen();
  const switches = useSwitches();
  const session = useSession({ mode, storage, seed }, switches.isFast);
  const lastTable = useRef<Table | undefined>(undefined);
  const match = session?.match;
  lastTable.current = match?.table ?? lastTable.current;
  if (!session) return null;
  if (match) return <Game {...{ session, match, mode, switches }} />;
  return <TableChoice last={lastTable.current} onChoose={(table) => session.restart(table)} />;
}
