// Shows a turn whose moves take several taps: the move so far, where to tap next, and the buttons.

import { isPieceId } from "../api/cell_names";
import type { BoardDisplay, BoardOffer, Choice } from "../api/display_types";
import type { Diagram } from "../api/scene_types";
import type { Voice } from "../api/scene_words";
import type { Display } from "../api/table_code";
import type { Selection, Tap } from "../api/tap_types";
import { say } from "../api/translator";
import { PACK } from "../pack/data";
import { choicesAmong, stepChoice } from "./choices";
import type { Candidate } from "./narrowing";
import { candidatesOf, isHolding, putBack, takenBack } from "./narrowing";
import { idsAt, markOn, zones } from "./zones";

function idsOf(candidates: Candidate[]): Set<string> {
  const ids = new Set<string>();
  for (const { tap, next } of candidates)
    for (const id of tap.forbiddenKey ? [] : next) ids.add(id);
  return ids;
}

const isInHand = (id: string) =>
  zones().some(({ index, type }) => type === "hand" && id.startsWith(`${index}:`));

/** The move so far, with a mark on each place that the piece can go to. A hint's marks stay. */
function withProgress(diagram: Diagram, candidates: Candidate[], tapped: string[]): Diagram {
  const sofar = tapped.length > 0 && candidates[0]?.preview();
  if (!sofar) return diagram;
  const placing = candidates.filter(({ isBetweenPieces }) => !isBetweenPieces);
  const targets = Array.from(idsOf(placing)).filter((id) => !isInHand(id));
  const hinted = diagram.marks.filter(({ name }) => name === "look");
  return {
    ...sofar,
    marks: [
      ...hinted,
      ...sofar.marks,
      ...targets.map((id) => markOn(id, isPieceId(id) ? "beside" : "target")),
    ],
  };
}

/** Shades the cards that are no use, in each hand that has a useful card. */
function withShades(diagram: Diagram, useful: string[]): Diagram {
  const marks = [...diagram.marks];
  for (const { index } of zones()) {
    const ids = idsAt(diagram.pieces, index).filter(isInHand);
    const idle = ids.filter((id) => !useful.includes(id));
    if (idle.length < ids.length) marks.push(...idle.map((id) => markOn(id, "idle")));
  }
  return { ...diagram, marks };
}

/** The moves that need no further tap, and the button that takes the last tap back. */
function choicesOf(candidates: Candidate[], selection: Selection, offer: BoardOffer, voice: Voice) {
  const { tapped = [], among = [] } = selection;
  const isEveryMove = PACK.look.tray === "everyMove" && tapped.length === 0;
  const whole = candidates
    .filter(({ tap, isWhole }) => isWhole || (isEveryMove && !tap.target && !tap.forbiddenKey))
    .map(({ tap }) => tap);
  const choices: Choice[] = choicesAmong(whole, selection, offer, voice);
  const [only, other] = choices;
  if (only && !other && tapped.length > 0) only.label = say(voice.t, "BoardDone");
  if (tapped.length + among.length === 0) return choices;
  const undo = stepChoice(
    "undo",
    say(voice.t, "BoardUndo"),
    takenBack(offer.taps, selection),
    offer,
  );
  return [...choices, undo];
}

export function displayRoutes(
  offer: BoardOffer,
  selection: Selection,
  voice: Voice,
  display: Display,
): BoardDisplay {
  const { tapped = [], among = [], refusalKey, tried } = selection;
  const candidates = candidatesOf(offer.taps, selection);
  // `display` knows nothing of routes. It gets a plain tap for each cell that can be tapped next,
  // and so gives those cells their hints and their places in the order of the Tab key.
  const taps: Tap[] = [];
  for (const { tap, next } of candidates) {
    const { move, forbiddenKey, preview } = tap;
    taps.push(
      ...next.map((id) => ({ move, preview, cells: [id], ...(forbiddenKey && { forbiddenKey }) })),
    );
  }
  const shown = offer.taps.find(({ move }) => move === tried);
  const refused = shown?.forbiddenKey ?? refusalKey;
  const marked = shown?.preview() ?? withProgress(offer.diagram, candidates, tapped);
  const diagram = withShades(marked, [...idsOf(candidates), ...tapped]);
  const base = display({ ...offer, taps, diagram }, refused ? { refusalKey: refused } : {}, voice);
  const instead = idsOf(
    isHolding(selection) ? candidatesOf(offer.taps, { tapped: tapped.slice(0, -1) }) : [],
  );
  const goesOn = idsOf(candidates).size > 0;
  const isUnfinished =
    tapped.length > 0 &&
    selection.picked === undefined &&
    !candidates.some(({ isWhole }) => isWhole);
  return {
    ...base,
    cells: base.cells.map((cell) => {
      const isPicked = putBack(selection, cell.id) && true;
      return {
        ...cell,
        isPicked,
        isPlayable: cell.isPlayable || instead.has(cell.id) || !!isPicked,
      };
    }),
    choices: choicesOf(candidates, selection, offer, voice),
    isChoiceDue: tapped.length + among.length > 0 && !goesOn,
    prompt: base.prompt || (isUnfinished ? say(voice.t, "BoardTapOn") : ""),
  };
}
