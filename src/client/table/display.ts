// Shows a turn whose moves take several taps: the move so far, where to tap next, and the buttons.
import type { BoardDisplay, BoardOffer, Choice } from "../api/display_types";
import type { Diagram } from "../api/scene_types";
import type { Voice } from "../api/scene_words";
import type { Display } from "../api/table_code";
import type { Selection, Tap } from "../api/tap_types";
import { say } from "../api/translator";
import { PACK } from "../pack/data";
import { choicesAmong, stepChoice } from "./choices";
import type { Candidate } from "./narrowing";
import { candidatesAfter, cellsTapped, isHolding } from "./narrowing";
import { idsAt, markOn, zones } from "./zones";

function idsOf(candidates: Candidate[]): Set<string> {
  const ids = new Set<string>();
  for (const { tap, next } of candidates)
    for (const id of tap.forbiddenKey ? [] : next) ids.add(id);
  return ids;
}

const isInHand = (id: string) =>
  zones().some(({ index, type }) => type === "hand" && id.startsWith(`${index}:`));

/** The move so far, with a mark on each cell to tap next. A hint's marks stay. */
function withProgress(diagram: Diagram, candidates: Candidate[], tapped: string[]): Diagram {
  const sofar = tapped.length > 0 && candidates[0]?.preview();
  if (!sofar) return diagram;
  const targets = Array.from(idsOf(candidates)).filter((id) => !isInHand(id));
  const hinted = diagram.marks.filter(({ name }) => name === "look");
  return {
    ...sofar,
    marks: [...hinted, ...sofar.marks, ...targets.map((id) => markOn(id, "target"))],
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
function choicesOf(candidates: Candidate[], tapped: string[], offer: BoardOffer, voice: Voice) {
  const isEveryMove = PACK.look.tray === "everyMove" && tapped.length === 0;
  const whole = candidates
    .filter(({ tap, isWhole }) => isWhole || (isEveryMove && !tap.target && !tap.forbiddenKey))
    .map(({ tap }) => tap);
  const choices: Choice[] = choicesAmong(whole, tapped, offer, voice);
  const [only, other] = choices;
  if (only && !other && tapped.length > 0) only.label = say(voice.t, "BoardDone");
  const like = { ...(candidates[0]?.tap as Tap), cells: [] };
  return tapped.length > 0 && candidates.length > 0
    ? [...choices, stepChoice("undo", say(voice.t, "BoardUndo"), tapped.slice(0, -1), like)]
    : choices;
}

export function displayRoutes(
  offer: BoardOffer,
  selection: Selection,
  voice: Voice,
  display: Display,
): BoardDisplay {
  const { tapped = [], refusalKey, tried } = selection;
  const cells = cellsTapped(tapped);
  const candidates = candidatesAfter(offer.taps, tapped);
  // To `display`, what remains of each move is a move of one tap, on any of its next cells.
  const taps: Tap[] = [];
  for (const { tap, next } of candidates) {
    const { follow: _, target: __, ...plain } = tap;
    taps.push(...next.map((id) => ({ ...plain, cells: [id] })));
  }
  const shown = offer.taps.find(({ move }) => move === tried);
  const refused = shown?.forbiddenKey ?? refusalKey;
  const marked = shown?.preview() ?? withProgress(offer.diagram, candidates, cells);
  const diagram = withShades(marked, [...idsOf(candidates), ...cells]);
  const base = display({ ...offer, taps, diagram }, refused ? { refusalKey: refused } : {}, voice);
  const earlier = cells.length > 0 && isHolding(offer.taps, cells) && cells.slice(0, -1);
  const instead = idsOf(earlier ? candidatesAfter(offer.taps, earlier) : []);
  const isTakenBack = (id: string) =>
    id === cells[cells.length - 1] || (id.includes(":") && cells.includes(id));
  const goesOn = candidates.some(({ next, tap }) => next.length > 0 && !tap.forbiddenKey);
  const needsPrompt = cells.length > 0 && goesOn && selection.picked === undefined;
  return {
    ...base,
    cells: base.cells.map((cell) => ({
      ...cell,
      isPlayable: cell.isPlayable || instead.has(cell.id) || isTakenBack(cell.id),
      isPicked: isTakenBack(cell.id) || undefined,
    })),
    choices: choicesOf(candidates, tapped, offer, voice),
    isChoiceDue: tapped.length > 0 && !goesOn,
    prompt: base.prompt || (needsPrompt ? say(voice.t, "BoardTapOn") : ""),
  };
}
