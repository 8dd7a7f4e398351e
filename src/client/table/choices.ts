// The buttons for moves that no tap on the board tells apart: as pieces, by name, or word by word.
import { getPieces, plainDiagram } from "../api/diagram";
import type { BoardOffer, Choice } from "../api/display_types";
import { nameMove } from "../api/explanations";
import { artOf } from "../api/places";
import type { Scene, SceneCell } from "../api/scene_types";
import type { Voice } from "../api/scene_words";
import { labelCell, pictureOf } from "../api/scene_words";
import { getView } from "../api/secrets";
import type { Tap } from "../api/tap_types";
import type { Move } from "../pack/types";
import { batchesOnlyIn } from "./journeys";
import { WORDS } from "./narrowing";
import { foresee, MOST_BUTTONS } from "./routes";
import { tableScene } from "./scene";
import { zoneAt } from "./zones";

/** A button that changes the selection, and plays no move. */
export function stepChoice(id: string, label: string, tapped: string[], like: Tap): Choice {
  const leadsTo = tapped.length > 0 ? { tapped } : {};
  const tap = { move: id as unknown as Move, cells: like.cells, preview: like.preview, leadsTo };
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
  const before = getPieces(getView(turn.board, turn.player));
  const brought = legal.map(({ move }) =>
    batchesOnlyIn(foresee(turn.board, move, turn.player), before),
  );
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
function byWords(taps: Tap[], depth = 1): Map<string, Tap[]> {
  const groups = new Map<string, Tap[]>();
  for (const tap of taps) {
    const words = `${`${tap.move}`.split(" ").slice(0, depth).join(" ")} `;
    groups.set(words, [...(groups.get(words) ?? []), tap]);
  }
  // One group beside some single moves, such as all the bids beside a pass, is no choice yet.
  const [only, other] = Array.from(groups.values()).filter(({ length }) => length > 1);
  const hasMoreWords = only?.some(({ move }) => `${move}`.split(" ").length > depth);
  return hasMoreWords && !other ? byWords(taps, depth + 1) : groups;
}

export function choicesAmong(taps: Tap[], tapped: string[], offer: BoardOffer, voice: Voice) {
  const portraits = asPieces(taps, offer, voice);
  const named = (tap: Tap): Choice => ({
    tap,
    label: nameMove(tap.move, voice.t),
    hint: offer.hints?.[tap.move] ?? "",
    picture: undefined,
    ...portraits[taps.indexOf(tap)],
  });
  if (portraits.length > 0 || taps.length <= MOST_BUTTONS) return taps.map(named);
  return Array.from(byWords(taps), ([words, [first, second]]) =>
    second
      ? stepChoice(
          `${words}…`,
          `${nameMove(words.trim() as unknown as Move, voice.t)} …`,
          [...tapped, WORDS + words],
          second,
        )
      : named(first as Tap),
  );
}
