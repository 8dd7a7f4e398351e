// The buttons for moves that no tap on the board tells apart: as pieces, by name, or word by word.
import { getPieces, plainDiagram } from "../api/diagram";
import type { BoardOffer, Choice } from "../api/display_types";
import { nameMove } from "../api/explanations";
import { getMoveOutcome } from "../api/moves";
import { artOf } from "../api/places";
import type { Scene, SceneCell } from "../api/scene_types";
import type { Voice } from "../api/scene_words";
import { labelCell, pictureOf } from "../api/scene_words";
import { getView } from "../api/secrets";
import type { Selection, Tap } from "../api/tap_types";
import type { Move } from "../pack/types";
import { batchesOnlyIn } from "./journeys";
import { tableScene } from "./scene";
import { zoneAt } from "./zones";

/** With more moves than this to choose from, the player first chooses a group of them. */
export const MOST_BUTTONS = 16;

/** A button that changes the selection, and plays no move. `id` stands in for the move. */
export function stepChoice(
  id: string,
  label: string,
  leadsTo: Selection,
  offer: BoardOffer,
): Choice {
  const tap = { move: id as unknown as Move, cells: [], preview: () => offer.diagram, leadsTo };
  return { tap, label, hint: "", picture: undefined };
}

/** The one piece of the scene, by itself. */
function portraitOf(scene: Scene, cell: number, voice: Voice) {
  const item = scene.items.find(({ role }) => role === "piece");
  const place = scene.cells.find(({ id }) => id.split(":")[0] === `${cell}`) as SceneCell;
  const zone = zoneAt(cell);
  const square = Math.min(place.width, place.height);
  const [width, height] = (zone && artOf("cells", zone.name).size) ?? [square, square];
  const items = item ? [{ ...item, x: width / 2, y: height / 2, scale: 1 }] : [];
  return {
    label: labelCell({ ...place, player: 0, ofPlayer: 0, others: [] }, voice.t, String),
    picture: pictureOf({ width, height, items }, voice),
  };
}

/** Moves that each bring another piece, as promotions and bids do, are shown as those pieces. */
function asPieces(taps: Tap[], { turn, viewer }: BoardOffer, voice: Voice) {
  const legal = taps.filter(({ forbiddenKey }) => !forbiddenKey);
  if (!turn || legal.length < 2) return [];
  // The moves are played on the player's view, so that no picture shows a card yet to be drawn.
  const { player } = turn;
  const seen = getView(turn.board, player);
  const after = ({ move }: Tap) =>
    getPieces(getView(getMoveOutcome(seen, move, player).board, player));
  const brought = legal.map((tap) => batchesOnlyIn(after(tap), getPieces(seen)));
  const keyOf = ({ cell, name }: { cell: number; name: string }) => `${cell} ${name}`;
  const all = ([] as string[]).concat(...brought.map((batches) => batches.map(keyOf)));
  const own = brought.map((batches) =>
    batches.find((batch) => all.indexOf(keyOf(batch)) === all.lastIndexOf(keyOf(batch))),
  );
  const [{ cell = -1 } = {}, second] = own.filter(Boolean);
  // Pieces on different cells may look alike, and a single picture would tell nothing.
  if (!second || own.some((batch) => batch && batch.cell !== cell)) return [];
  return taps.map((tap) => {
    const batch = own[legal.indexOf(tap)];
    const { count: _, ...piece } = batch?.piece ?? { cell, kind: "" };
    return batch && portraitOf(tableScene(plainDiagram([piece]), viewer), cell, voice);
  });
}

/** Groups the moves by their first words, with as many words as it takes to make several groups. */
function byWords(taps: Tap[], depth = 1): [words: string, Tap[]][] {
  const groups = new Map<string, Tap[]>();
  for (const tap of taps) {
    const words = `${tap.move}`.split(" ").slice(0, depth).join(" ");
    groups.set(words, [...(groups.get(words) ?? []), tap]);
  }
  // A pass beside one group of all the bids would only cost a tap, so that group is split further.
  const [only, other] = Array.from(groups.values()).filter(({ length }) => length > 1);
  const hasMoreWords = only?.some(({ move }) => `${move}`.split(" ").length > depth);
  return hasMoreWords && !other ? byWords(taps, depth + 1) : Array.from(groups);
}

/** Where words do not make few groups, as with `bid 1` to `bid 60`, the groups are ranges. */
function groupsOf(taps: Tap[], nameOf: (move: string) => string): [label: string, Tap[]][] {
  const groups = byWords(taps);
  if (groups.length > 1 && groups.length <= MOST_BUTTONS)
    return groups.map(([words, group]) => [`${nameOf(words)} …`, group]);
  const size = 10 ** Math.floor(Math.log10(taps.length - 1));
  return Array.from({ length: Math.ceil(taps.length / size) }, (_, i) => {
    const group = taps.slice(i * size, (i + 1) * size);
    const ends = [group[0], group[group.length - 1]].map((tap) => nameOf(`${tap?.move}`));
    return [ends.join(" – "), group];
  });
}

export function choicesAmong(taps: Tap[], selection: Selection, offer: BoardOffer, voice: Voice) {
  const isFew = taps.length <= MOST_BUTTONS;
  const portraits = isFew ? asPieces(taps, offer, voice) : [];
  const named = (tap: Tap): Choice => ({
    tap,
    label: nameMove(tap.move, voice.t),
    hint: offer.hints?.[tap.move] ?? "",
    picture: undefined,
    ...portraits[taps.indexOf(tap)],
  });
  if (isFew) return taps.map(named);
  const { tapped = [], among = [] } = selection;
  return groupsOf(taps, (words) => nameMove(words as unknown as Move, voice.t)).map(
    ([label, group]) => {
      const moves = group.map(({ move }) => move);
      return group.length === 1
        ? named(group[0] as Tap)
        : stepChoice(`${moves[0]}…`, label, { tapped, among: [...among, moves] }, offer);
    },
  );
}
