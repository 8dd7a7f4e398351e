// What has been played: the log of the last turns, and the list of all moves.
import { explainNotation } from "../../index";
import { Box, Words } from "../kit";
import { Button } from "../parts";
import { useScreen } from "../screen";
import type { Commentary } from "./commentary";
import type { Match } from "./match";

export function Log({ entries }: { entries: [number, string][] }) {
  return (
    <Box part="log" label={useScreen().say("GameLog")} isScrolled>
      <Box part="entries">
        {entries.map(([key, text], i) => (
          <Words key={key} part={i < entries.length - 1 ? "explanation lead" : "explanation"}>
            {text}
          </Words>
        ))}
      </Box>
    </Box>
  );
}

interface MovesProps {
  match: Match;
  name: Commentary["name"];
  lookingAt: number | undefined;
  onPick(index: number | undefined): void;
}

export function Moves({ match: { history }, name, lookingAt, onPick }: MovesProps) {
  const { t, say } = useScreen();
  const last = history.length - 1;
  return (
    <>
      <Box part="moves" label={say("Moves")}>
        <Box part="move-list">
          {history.map((outcome, index) => (
            <Button
              // biome-ignore lint/suspicious/noArrayIndexKey: moves are only ever appended
              key={index}
              part="small move"
              isCurrent={index === (lookingAt ?? last)}
              onPress={() => onPick(index === last ? undefined : index)}
            >
              {name(outcome)}
            </Button>
          ))}
        </Box>
      </Box>
      <Words part="notation">{explainNotation(t)}</Words>
    </>
  );
}
