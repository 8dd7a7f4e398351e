// A player's view of a board.
import type { Game, PlayerID } from "boardgame.io";
import { Unsupported } from "./limits";
import { type Board, type Moves, type Turn, wordsOf } from "./moves";
import type { BoardgameIoAction } from "./types";

/**
 * The `numbers` that `enumerate` copies from `G`. A number may as well be a place or a count that
 * happens to equal a hidden card, so we change the numbers in `G` and see which arguments follow.
 */
function copiedFrom(whole: Turn, numbers: number[], moves: Moves): number[] {
  if (numbers.length === 0) return [];
  const marked = (number: number) => number + 1 / 1024;
  const mark = (_: string, value: number) => (numbers.includes(value) ? marked(value) : value);
  try {
    const listed = moves.listed({ ...whole, G: JSON.parse(JSON.stringify(whole.G), mark) });
    const words = [...listed.values()].flatMap(({ args }) => wordsOf(args));
    return numbers.filter((number) => words.includes(marked(number)));
  } catch {
    // The game cannot work with such numbers, so the trial shows nothing.
    return [];
  }
}

/** Refuses a move that names something hidden, unless the view alone leads to the same move. */
function expectNoSecretIn(
  legal: [string, BoardgameIoAction][],
  whole: Turn,
  seen: Turn,
  moves: Moves,
) {
  const listed = moves.listed(seen);
  const unlisted = legal.filter(([name]) => !listed.has(name));
  if (unlisted.length === 0) return;
  const [known, all] = [wordsOf(seen.G), wordsOf(whole.G)];
  const hidden = unlisted
    .flatMap(([, { args }]) => wordsOf(args))
    .filter((word) => all.includes(word) && !known.includes(word));
  const numbers = hidden.filter((word) => typeof word === "number");
  const secrets: unknown[] = [
    ...hidden.filter((word) => typeof word === "string"),
    ...copiedFrom(whole, numbers, moves),
  ];
  for (const [name, { args }] of unlisted) {
    const secret = wordsOf(args).find((word) => secrets.includes(word));
    if (secret !== undefined)
      throw new Unsupported(
        `the move \`${name}\` tells player "${whole.playerID}" of \`${secret}\`, which \`playerView\` hides`,
        "let the move take something that the player can see, such as a card's place in a hand",
      );
  }
}

/** `viewer` is null for an onlooker. */
export function viewOf(
  turn: Turn,
  viewer: PlayerID | null,
  playerView: NonNullable<Game["playerView"]>,
  moves: Moves,
): Board {
  const { board, G, ctx, playerID } = turn;
  // `playerView` may not work on its own result.
  if (board.view?.of === viewer) return board;
  const view = { of: viewer };
  // The move that is under way, and its draws, may be secret.
  const chance = board.chance && { chance: {} };
  if (G === undefined) return { ...chance, view };
  const short = moves.pinned(board.ctx, playerID);
  const seen: Board = {
    G: playerView({ G, ctx, playerID: viewer }),
    ...(Object.keys(short).length > 0 && { ctx: short }),
    ...chance,
    view,
  };
  if (viewer !== playerID) return seen;
  const legal = moves.legal(turn);
  expectNoSecretIn(legal, turn, { ...turn, G: seen.G, board: seen }, moves);
  return { ...seen, view: { ...view, moves: legal.map(([, action]) => action) } };
}
