import { useState } from "react";
import type { Board, MoveOutcome } from "../../index";
import {
  CLOCK_SECONDS,
  formatNumber,
  getDiagram,
  getScene,
  getScore,
  LAYOUT,
  LOOK,
  legendOf,
  START,
} from "../../index";
import { TEAMS } from "../../pack/teams";
import { useAfter } from "../hooks";
import { Box, Drawing, Words } from "../kit";
import type { ScreenContext } from "../screen";
import { useScreen } from "../screen";
import type { Match } from "./match";

const LOW_SECONDS = 20;
const TICK_MILLISECONDS = 250;

/** The player's piece, if they have one. */
export function symbolOf(board: Board, player: number, screen: ScreenContext) {
  const diagram = getDiagram(LOOK.players ? START : { board });
  const hasPiece =
    LOOK.players ||
    diagram.pieces.some(({ ofPlayer, zone }) => ofPlayer === player && !(LAYOUT.zones && zone));
  const [symbol] = hasPiece ? legendOf([getScene(diagram, player)], player, screen) : [];
  return symbol && <Drawing part="icon" picture={symbol.picture} />;
}

function Clock({ match, player }: { match: Match; player: number }) {
  const { language } = useScreen();
  const [ticks, setTicks] = useState(0);
  const isRunning = match.mover === player;
  useAfter(isRunning ? TICK_MILLISECONDS : undefined, `${isRunning} ${ticks}`, () =>
    setTicks(ticks + 1),
  );
  const seconds = match.secondsLeft(player) ?? 0;
  const digits = (...values: number[]) =>
    values.map((value) => formatNumber(language, Math.floor(value))).join("");
  return (
    <Words part={["clock", seconds <= LOW_SECONDS && "low"]}>
      {`${digits(seconds / 60)}:${digits((seconds % 60) / 10, seconds % 10)}`}
    </Words>
  );
}

/** Each player's piece or score, name and clock. The members of a team sit together, with both. */
export function Seats({
  match,
  shown,
  nameOf,
}: {
  match: Match;
  /** The move whose position is shown. */
  shown: MoveOutcome | undefined;
  nameOf(player: number): string;
}) {
  const screen = useScreen();
  const { board = match.start, score = getScore(board) } = shown ?? {};
  function seat(player: number) {
    const symbol = symbolOf(board, player, screen);
    return (
      <Box key={player} part={["seat", match.mover === player && "active"]}>
        {symbol}
        {(!symbol || TEAMS) && (
          <Words part="score">{formatNumber(screen.language, score[player - 1] ?? 0)}</Words>
        )}
        <Words part="name">{nameOf(player)}</Words>
        {CLOCK_SECONDS !== undefined && <Clock {...{ match, player }} />}
      </Box>
    );
  }
  return (
    <Box part="seats">
      {TEAMS?.map((team) => (
        <Box
          key={team[0]}
          part="team"
          label={screen.say("TeamName", { name: team.map(nameOf).join(", ") })}
        >
          {team.map(seat)}
        </Box>
      )) ?? match.players.map(seat)}
    </Box>
  );
}
