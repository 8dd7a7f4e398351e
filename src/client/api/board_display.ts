// Works out what a board shows, and what each of its cells and buttons does.

import { PACK } from "../pack/data";
import { TABLE } from "../pack/table";
import type { Move } from "../pack/types";
import { cellName } from "./cell_names";
import { awaitsChance, getChances } from "./chance";
import type { BoardDisplay, BoardOffer, CellButton, Choice } from "./display_types";
import type { Turn } from "./drafts";
import { viewDraft } from "./drafts";
import type { DraftView, DraftWords } from "./engine_interface";
import { describeMove, nameMove } from "./explanations";
import { getMoveOutcome } from "./moves";
import type { AnyStep } from "./outcome";
import { getScene } from "./scene";
import type { Diagram, Scene } from "./scene_types";
import type { Voice } from "./scene_words";
import { iconOf, labelCell, legendOf, linesOf, nameSide, pictureOf } from "./scene_words";
import { getView } from "./secrets";
import { selectCell, tapsEndingOn, tapsFrom, tapsOn } from "./selection";
import type { Selection, Tap } from "./tap_types";
import { say } from "./translator";

/** With more playable cells than this, Tab stops at one cell and the arrow keys reach the others. */
const MOST_TAB_STOPS = 12;

/** The diagram, with a mark on each cell that the picked piece can move to. */
function withTargets({ diagram, taps }: BoardOffer, { picked }: Selection): Diagram {
  const targets = tapsFrom(taps, picked)
    .filter(({ target, forbiddenKey }) => target && !forbiddenKey)
    .map(({ target }) => ({ cell: Number(target), name: "target" }));
  if (targets.length === 0) return diagram;
  const hinted = diagram.marks.filter(({ name }) => name === "look");
  const marks = [...hinted, { cell: Number(picked), name: "played" }, ...targets];
  return { ...diagram, marks, arrows: [] };
}

function tabStops(taps: Tap[], { picked }: Selection): (string | undefined)[] {
  const playable = Array.from(new Set(taps.map(({ cells }) => cells[0]).filter(Boolean)));
  if (picked === undefined && playable.length <= MOST_TAB_STOPS) return playable;
  return [picked ?? playable[0], ...tapsFrom(taps, picked).map(({ target }) => target)];
}

const distinctHints = (taps: Tap[], hints: BoardOffer["hints"] = {}) =>
  Array.from(new Set(taps.map(({ move }) => hints[move] ?? ""))).filter(Boolean);

/** A move that has a button shows its hint there. */
const hintKeyOf = ({ taps, hints }: BoardOffer) =>
  distinctHints(
    taps.filter((tap) => !hasButton(tap)),
    hints,
  ).sort();

/** The cells that trigger chance's move when tapped, such as the die's. */
function chanceCells({ offersChance, turn }: BoardOffer): string[] {
  const [first] = (offersChance && turn && !PACK.answers && getChances(turn.board)) || [];
  const steps = first && turn ? getMoveOutcome(turn.board, first.move, turn.player).steps : [];
  return (steps[0] as AnyStep | undefined)?.cells.map(cellName) ?? [];
}

function buttonsOf(
  scene: Scene,
  offer: BoardOffer,
  selection: Selection,
  voice: Voice,
): CellButton[] {
  const { taps, hints, viewer } = offer;
  const { t, nameOf = (player) => nameSide(player, viewer, t) } = voice;
  const [hintKey, ofChance] = [hintKeyOf(offer), chanceCells(offer)];
  const stops = tabStops(taps, selection);
  return scene.cells.map((cell) => {
    const { id, x, y, width, height, round, marks } = cell;
    const here = tapsOn(taps, selection, id);
    const hinted = here.filter(({ cells, target }) => cells[0] === id || target === id);
    const hintsHere = distinctHints(hinted, hints).sort();
    const hint = hintsHere.join(", ");
    const [across, down] = [100 / scene.width, 100 / scene.height];
    const takesTwo = here.length > 0 && selectCell(taps, selection, id).move === undefined;
    return {
      id,
      marks,
      hint,
      signs: hintsHere.map((each) => hintKey.indexOf(each) + 1).filter(Boolean),
      box: {
        left: (x - width / 2) * across,
        top: (y - height / 2) * down,
        width: width * across,
        height: height * down,
      },
      round: [round / width, round / height],
      label: [labelCell(cell, t, nameOf), hint].filter(Boolean).join(". "),
      isPlayable: here.length > 0 || ofChance.includes(id),
      isForbidden: here.length > 0 && here.every(({ forbiddenKey }) => forbiddenKey),
      isTabStop: stops.includes(id),
      isPicked: takesTwo ? id === selection.picked : undefined,
    };
  });
}

/** The choice is shown as the piece that its preview puts on the move's last cell, if any. */
function choiceOf(tap: Tap, offer: BoardOffer, voice: Voice): Choice {
  const at = tap.target ?? tap.cells[0];
  const scene = at === undefined ? undefined : getScene(tap.preview(), offer.viewer);
  const piece = scene?.items.find(({ key }) => key === `tried ${at} 0`);
  const cell = piece && scene?.cells.find(({ id }) => id === at);
  return {
    tap,
    label: cell ? labelCell({ ...cell, player: 0 }, voice.t, String) : nameMove(tap.move, voice.t),
    hint: offer.hints?.[tap.move] ?? "",
    picture: piece && iconOf(piece.shapes, voice, piece.turn),
  };
}

const hasButton = ({ cells, target, forbiddenKey }: Tap) =>
  cells.length === 0 || (PACK.look.tray === "everyMove" && !target && !forbiddenKey);

function promptOf({ taps, player, viewer }: BoardOffer, { choosing }: Selection, { t }: Voice) {
  const { prompts, pieces, players, words } = PACK.look;
  if (taps.length === 0) return "";
  // With no button and no piece to pick up, nothing else would say that a move is due.
  const mustAim = choosing === undefined && taps.every(({ confirms }) => confirms);
  if (!prompts) return mustAim ? say(t, "BoardAim") : "";
  if (choosing !== undefined) return say(t, prompts.move, { ...words, cell: choosing });
  return say(t, prompts.cell, {
    ...words,
    ...pieces[players?.[(player ?? viewer) - 1] ?? ""]?.words,
  });
}

/** A hint's marks stay on the board while the learner builds the draft. */
function withDraft({ marks, tried }: Diagram, draft: DraftView<Move>, isBegun: boolean): Diagram {
  return {
    pieces: draft.pieces,
    tried: tried.filter(({ cell }) => draft.pieces.every((piece) => piece.cell !== cell)),
    marks: [...marks.filter(({ name }) => !isBegun || name === "look"), ...draft.marks],
    arrows: [],
  };
}

function displayDraft(
  offer: BoardOffer,
  { board, player }: Turn,
  draft: DraftView<Move>,
  selection: Selection,
  voice: Voice,
): BoardDisplay {
  const diagram = withDraft(offer.diagram, draft, selection.draft !== undefined);
  const scene = getScene(diagram, offer.viewer);
  const translate = (words: DraftWords | string) =>
    typeof words === "string" ? words : say(voice.t, words.key, words.values);
  const hintOf = (move: Move) =>
    offer.hintsDrafts &&
    describeMove(getMoveOutcome(getView(board, player), move, player), voice.t);
  const playable = new Set(draft.cells);
  return {
    diagram,
    picture: pictureOf(scene, voice),
    text: "",
    cells: buttonsOf(scene, { ...offer, taps: [] }, {}, voice).map((cell) => ({
      ...cell,
      isPlayable: playable.has(Number(cell.id)),
      isTabStop: draft.stops.includes(Number(cell.id)),
    })),
    choices: [],
    draftChoices: draft.buttons.map(({ id, label, move, isChief, isDisabled, isApart }) => ({
      id,
      isChief: isChief === true,
      isDisabled: isDisabled === true,
      isApart: isApart === true,
      label: translate(label),
      hint: (move !== undefined && hintOf(move)) || "",
    })),
    typing: undefined,
    isChoiceDue: draft.buttons.some(({ label }) => typeof label === "string"),
    chanceLabel: "",
    hintKey: [],
    prompt: translate(draft.prompt),
    isForbidden: draft.isFault === true,
    legend: legendOf([scene], offer.viewer, voice),
  };
}

function displayTaps(offer: BoardOffer, selection: Selection, voice: Voice): BoardDisplay {
  const { turn } = offer;
  const draft = turn && viewDraft(turn, selection);
  if (turn && draft) return displayDraft(offer, turn, draft, selection, voice);
  const takesTyping = PACK.hasUnlistedMoves && !PACK.answers && turn && !awaitsChance(turn.board);
  const { taps, viewer } = offer;
  const { choosing, picked } = selection;
  const tried = taps.find(({ move }) => move === selection.tried);
  const diagram = tried?.preview() ?? withTargets(offer, selection);
  const scene = getScene(diagram, viewer);
  const refusalKey = tried?.forbiddenKey ?? selection.refusalKey;
  const isRefused = refusalKey !== undefined;
  const offered =
    selection.choosing === undefined || (isRefused && PACK.look.tray === "everyMove")
      ? taps.filter(hasButton)
      : tapsEndingOn(taps, selection, selection.choosing).sort((a, b) =>
          a.move < b.move ? -1 : 1,
        );
  return {
    diagram,
    picture: pictureOf(scene, voice),
    text: linesOf(scene).join(". "),
    cells: buttonsOf(scene, offer, selection, voice),
    choices: offered.map((tap) => choiceOf(tap, offer, voice)),
    hintKey: hintKeyOf(offer),
    draftChoices: [],
    typing: takesTyping
      ? { label: say(voice.t, "TypedMove"), button: say(voice.t, "TypedPlay") }
      : undefined,
    isChoiceDue:
      choosing !== undefined &&
      (choosing !== picked || tapsFrom(taps, picked).every(({ target }) => !target)),
    chanceLabel: offer.offersChance ? say(voice.t, PACK.look.roll ?? "ChanceGo") : "",
    prompt: refusalKey ? say(voice.t, refusalKey) : promptOf(offer, selection, voice),
    isForbidden: isRefused,
    legend: legendOf([scene], viewer, voice),
  };
}

export const displayBoard = (
  offer: BoardOffer,
  selection: Selection,
  voice: Voice,
): BoardDisplay =>
  TABLE && offer.taps[0]?.follow
    ? TABLE.displayRoutes(offer, selection, voice, displayTaps)
    : displayTaps(offer, selection, voice);
