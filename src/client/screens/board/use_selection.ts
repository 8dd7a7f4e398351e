// What the player has tapped or pointed at in this turn, and the move that the taps add up to.
import { useMemo, useRef, useState } from "react";
import type { DraftInput, Move, Selection, Tap, Turn } from "../../index";
import {
  awaitsChance,
  getLegalMoves,
  getTaps,
  selectCell,
  selectInput,
  selectTap,
  selectTyped,
  viewDraft,
} from "../../index";

/** A turn that the player may take on the board. */
export interface Offer extends Turn {
  onMove(move: Move): void;
  /** Makes chance's move, such as a roll. */
  onChance?: (() => void) | undefined;
  /** The half-made move to start from. */
  draft?: unknown;
  onDraft?: ((draft: unknown) => void) | undefined;
}

export type Selector = ReturnType<typeof useSelection>;

export function useSelection(offer: Offer | undefined) {
  // Boards are compared by value, so a draft survives if the app rebuilds its board each render.
  const turn = offer ? JSON.stringify([offer.board, offer.player]) : "";
  // biome-ignore lint/correctness/useExhaustiveDependencies: `turn` stands for the offer
  const taps = useMemo(() => {
    if (!offer || viewDraft(offer) || awaitsChance(offer.board)) return [];
    return getTaps(offer.board, getLegalMoves(offer.board, offer.player), offer.player);
  }, [turn]);
  const start: Selection = offer?.draft === undefined ? {} : { draft: offer.draft };
  const [held, hold] = useState({ taps, selection: start, pointed: undefined as Move | undefined });
  const { selection, pointed } =
    held.taps === taps ? held : { selection: start, pointed: undefined };
  /** The last cell tapped has no preview until the mouse leaves it, so the reply stays in sight. */
  const lastTapped = useRef("");

  function select(next: Selection): void {
    hold({ taps, selection: next.move === undefined ? next : {}, pointed: undefined });
    if (next.move !== undefined) offer?.onMove(next.move);
    else if (next.draft !== selection.draft) offer?.onDraft?.(next.draft);
  }

  /** Passes an input to the draft. Returns false if the input has no effect. */
  function input(given: DraftInput): boolean {
    const next = offer && selectInput(offer, selection, given);
    if (next) select(next);
    return next !== undefined;
  }

  function tapCell(id: string, isPlayable: boolean): void {
    lastTapped.current = id;
    if (offer?.onChance && isPlayable) offer.onChance();
    else if (taps.length === 0) input({ cell: Number(id) });
    else if (isPlayable) select(selectCell(taps, selection, id));
    else {
      const isCarrying = selection.picked !== undefined && selection.choosing === undefined;
      const refusalKey = isCarrying ? "BoardUnreachable" : "BoardUnplayable";
      // The piece is put back, and any earlier part of the move stays.
      select({ tapped: selection.tapped?.slice(0, isCarrying ? -1 : undefined), refusalKey });
    }
  }

  function preview(move: Move | undefined): void {
    if (move !== pointed) hold({ taps, selection, pointed: move });
  }

  /** Previews the move that a tap on the cell would play, if that one tap would play it. */
  function pointAtCell(id: string | undefined): void {
    if (id === lastTapped.current) return;
    lastTapped.current = "";
    const next = id === undefined ? {} : selectCell(taps, selection, id);
    const whole = next.move ?? (selection.choosing ? undefined : next.tried);
    preview(taps.find(({ move, target }) => move === whole && !target)?.move);
  }

  return {
    ...{ turn, taps, input, tapCell, preview, pointAtCell },
    selection: pointed === undefined ? selection : { ...selection, tried: pointed },
    choose: (tap: Tap) => select(selectTap(selection, tap)),
    type: (text: string) => offer && select(selectTyped(offer, text)),
    clear: () => select({}),
  };
}
