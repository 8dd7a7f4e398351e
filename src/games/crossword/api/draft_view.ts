// The pieces, prompt and buttons to show for a draft. look.yaml lists the text keys.

import type { DraftButton, DraftView, DraftWords } from "../../../client/api/engine_interface";
import type { Draft } from "./draft";
import { isHeld } from "./draft";
import { scoringOf, wordText } from "./facts";
import { moveOf } from "./notation";
import type { Options } from "./options";
import { FIRST_SLOT, piecesOf, tilePiece } from "./pieces";
import type { State } from "./rules";
import { bagSize, judge, lift, rackOf } from "./rules";
import { CENTRE, RACK_SIZE, rowOf, SIDE, SQUARES, sorted, tilesOf } from "./tiles";

type View = DraftView<string>;
type Panel = Pick<View, "prompt" | "buttons"> & Partial<Pick<View, "marks" | "isFault">>;

const words = (key: string, values: DraftWords["values"] = {}): DraftWords => ({ key, values });
const CANCEL = { id: "cancel", label: words("ButtonCancel") };

function answerPanel(options: Options, state: State): Panel {
  const judged = judge(options, ...lift(state));
  const made = judged.words.map((word) => wordText(tilesOf(options), word)).join(", ");
  return {
    prompt: words("DraftAnswer", { words: made, points: judged.points }),
    buttons: [
      { id: "challenge", label: words("ButtonChallenge"), move: "challenge" },
      { id: "accept", label: words("ButtonAccept"), move: "accept", isChief: true },
    ],
  };
}

function swapPanel(options: Options, state: State, slots: number[]): Panel {
  const tiles = sorted(tilesOf(options), slots.map((slot) => rackOf(state)[slot]).join(""));
  const label = words("ButtonSwap", { tileCount: tiles.length });
  const confirm = tiles ? { move: `swap ${tiles}`, isChief: true } : { isDisabled: true };
  return {
    prompt: words("DraftSwapping"),
    buttons: [CANCEL, { id: "confirm", label, ...confirm }],
  };
}

function turnButtons({ cursor, isDown, laid }: Draft): DraftButton<string>[] {
  const label = words(isDown ? "ButtonAcross" : "ButtonDown");
  return cursor !== undefined && laid.length === 0 ? [{ id: "turn", label }] : [];
}

function openingPanel(state: State, draft: Draft): Panel {
  const swap = words("ButtonSwap", { tileCount: 0 });
  const asked = draft.picked === undefined ? "DraftStart" : "DraftSquare";
  const shortfall = Math.max(RACK_SIZE - bagSize(state), 0);
  return {
    prompt: words(draft.cursor === undefined ? asked : "DraftTile", { shortfall }),
    buttons: [
      ...turnButtons(draft),
      { id: "swap", isApart: true, label: swap, isDisabled: shortfall > 0 },
      { id: "pass", isApart: true, label: words("ButtonPass"), move: "pass" },
    ],
  };
}

function playPanel(options: Options, { squares }: State, { laid }: Draft): Panel {
  const set = tilesOf(options);
  const placement = [...laid].sort((a, b) => a.square - b.square);
  const share = (line: (square: number) => number) =>
    new Set(laid.map(({ square }) => line(square))).size === 1;
  const judged =
    share(rowOf) || share((square) => square % SIDE)
      ? judge(options, squares, placement)
      : undefined;
  const back = { id: "takeBack", label: words("ButtonTakeBack") };
  if (judged && !judged.fault) {
    const label = words("ButtonPlay", { points: judged.points });
    const move = moveOf(squares, { type: "play", placement, tiles: "" });
    return {
      prompt: words("DraftScore", { scoring: scoringOf(set, squares, judged) }),
      buttons: [back, { id: "play", isApart: true, label, move, isChief: true }],
    };
  }
  const { ban, square: cell = 0 } = judged?.fault ?? {};
  const unknownWord = wordText(set, judged?.unknown);
  const key = ban ? `Forbidden${ban.charAt(0).toUpperCase()}${ban.slice(1)}` : "DraftLine";
  return {
    prompt: ban === "unknownWord" ? words("DraftUnknown", { unknownWord }) : words(key),
    isFault: true,
    // Only a gap is marked, since the other faults are normal for an unfinished word.
    marks: ban === "gap" ? [{ cell, name: "forbidden" }] : [],
    buttons: [
      back,
      { id: "play", isApart: true, label: words("ButtonPlay", { points: 0 }), isDisabled: true },
    ],
  };
}

function panelOf(options: Options, state: State, draft: Draft): Panel {
  if (state.phase === "challenge") return answerPanel(options, state);
  if (draft.swapping) return swapPanel(options, state, draft.swapping);
  if (draft.naming === undefined)
    return draft.laid.length > 0 ? playPanel(options, state, draft) : openingPanel(state, draft);
  const letters = [...tilesOf(options).capitals].map((letter) => ({ id: letter, label: letter }));
  return { prompt: words("DraftBlank"), buttons: [...letters, CANCEL] };
}

export function show(options: Options, state: State, draft: Draft): View {
  const set = tilesOf(options);
  const { laid, cursor, isDown, picked, naming, swapping } = draft;
  const isTurn = state.phase === "turn";
  const slots = [...(isTurn ? rackOf(state) : "")]
    .map((_, slot) => FIRST_SLOT + slot)
    .filter((cell) => isHeld(draft, cell - FIRST_SLOT));
  const free = isTurn && !swapping ? SQUARES : [];
  const marks = [...state.laid, ...laid.map(({ square }) => square)].map((cell) => ({
    cell,
    name: "played",
  }));
  for (const slot of [picked, naming, ...(swapping ?? [])])
    if (slot !== undefined) marks.push({ cell: FIRST_SLOT + slot, name: "chosen" });
  if (cursor !== undefined) marks.push({ cell: cursor, name: isDown ? "down" : "across" });
  const panel = panelOf(options, state, draft);
  return {
    ...panel,
    pieces: [
      ...piecesOf(set, state).filter(({ cell }) => isHeld(draft, cell - FIRST_SLOT)),
      ...laid.map((each) => tilePiece(set, each)),
    ],
    marks: [...marks, ...(panel.marks ?? [])],
    cells: [...free, ...slots],
    stops: [...(free.length > 0 ? [draft.focus ?? CENTRE] : []), ...slots],
  };
}
