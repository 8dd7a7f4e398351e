// Plays a game through a pack's adapter, without mangala.
import path from "node:path";
import { pathToFileURL } from "node:url";

// An adapter may leave out a fact whose value is `none`.
const plainFact = (value) => value ?? "none";
const sortedSet = (items) => [...new Set(items)].sort();

/**
 * A position is `{ board, player, view }`. The view is what a player can see, so it leaves out the
 * board's text, the order of the moves and the steps of an animation.
 */
export async function loadGame(pack, { adapter, options, facts }) {
  const { default: engine } = await import(pathToFileURL(path.join(pack, adapter)));

  function positionOf(board, player, seen) {
    const pieces = engine.getPieces(board, options).map(({ cell, kind }) => `${kind}@${cell}`);
    const moves = player ? engine.getValidMoves(board, player, options) : [];
    const view = { pieces: sortedSet(pieces), ...seen, player, moves: sortedSet(moves) };
    return { board, player, view };
  }

  return {
    start: ({ board = engine.initialBoard(options), player }) =>
      positionOf(board, player ?? engine.getPlayer?.(board, options) ?? 1, {}),

    play({ board, player }, move) {
      const outcome = engine.applyMove(board, move, player, options);
      return positionOf(outcome.board, outcome.nextPlayer ?? null, {
        winner: outcome.winner ?? null,
        ...Object.fromEntries(facts.map((fact) => [fact, plainFact(outcome[fact])])),
      });
    },
  };
}
