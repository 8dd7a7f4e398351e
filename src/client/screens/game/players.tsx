// Choosing who plays: a side against the bots, or a whole table.
import { useState } from "react";
import { playerCounts, playersOn, startFor } from "../../api/moves";
import { formatNumber, START } from "../../index";
import { PACK } from "../../pack/data";
import { Box, Words } from "../kit";
import { Button } from "../parts";
import { useScreen } from "../screen";
import type { Match, Table } from "./match";
import { tableAgainstBots } from "./saved_game";
import { symbolOf } from "./seats";

type OnChoose = (table: Table) => void;

export function SideChoice({ match, onChoose }: { match: Match; onChoose: OnChoose }) {
  const screen = useScreen();
  const label = screen.say("GamePlayAs");
  return (
    <Box part="row sides" label={label}>
      <Words part="caption">{label}</Words>
      {match.players.map((player) => {
        const [name, symbol] = [
          screen.say("SideName", { player }),
          !PACK.hasSeatNames && symbolOf(match.start, player, screen),
        ];
        const isCurrent = match.people.includes(player);
        return (
          <Button
            key={player}
            part="small"
            label={name}
            isCurrent={isCurrent}
            onPress={() => isCurrent || onChoose(tableAgainstBots(player))}
          >
            {symbol}
            <Words part="label">{symbol && match.players.length > 2 ? "" : name}</Words>
          </Button>
        );
      })}
    </Box>
  );
}

/** `last` is the table of the game before, which is the default. */
export function TableChoice({ last, onChoose }: { last: Table | undefined; onChoose: OnChoose }) {
  const screen = useScreen();
  const { say } = screen;
  const [seats, setSeats] = useState(last?.seats ?? playersOn(START.board).length);
  const [people, setPeople] = useState(
    last ? playersOn(startFor(seats)).filter((each) => !last.bots.includes(each)) : [START.player],
  );
  const [start, counts] = [startFor(seats), playerCounts()];
  const bots = playersOn(start).filter((player) => !people.includes(player));
  const option = (label: string, isCurrent: boolean, onPress: () => void) => (
    <Button key={label} {...{ isCurrent, onPress }}>
      {label}
    </Button>
  );
  return (
    <Box part="page table">
      <Words part="title" level={1}>
        {say("TableChoose")}
      </Words>
      {counts.length > 1 && (
        <Box part="card row" label={say("TableSeats")}>
          <Words part="item-title">{say("TableSeats")}</Words>
          {counts.map((count) =>
            option(formatNumber(screen.language, count), count === seats, () => setSeats(count)),
          )}
        </Box>
      )}
      {playersOn(start).map((player) => (
        <Box key={player} part="card row" label={say("PlayerName", { player })}>
          {symbolOf(start, player, screen)}
          <Words part="item-title">{say("PlayerName", { player })}</Words>
          {option(say("TablePerson"), people.includes(player), () =>
            setPeople([...people, player]),
          )}
          {option(say("Bot"), bots.includes(player), () =>
            setPeople(people.filter((each) => each !== player)),
          )}
        </Box>
      ))}
      <Button isPrimary onPress={() => onChoose({ seats, bots })}>
        {say("TableStart")}
      </Button>
    </Box>
  );
}
