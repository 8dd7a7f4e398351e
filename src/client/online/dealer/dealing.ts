// The dealer's four answers. The dealer stores nothing: each request brings the sealed game with it.
import { awaitsChance, drawChance, getChances } from "../../api/chance";
import { outcomeIn, startGame } from "../../api/shared_game";
import type { Player } from "../../api/types";
import { PACK } from "../../pack/data";
import { engine } from "../../pack/engine";
import type { Board, Move, MoveOutcome } from "../../pack/types";
import { isSignedBy } from "../crypto";
import type { Vote } from "../votes";
import { isGenuine, LONGEST_MOVE } from "../votes";
import type { Answers, DealerRequest, Dealt, RequestOf } from "./requests";
import { seenBy } from "./seen";
import type { Vault } from "./vault";

const LEAST_BYTES = { game: 4096, offer: 256 };
/** Stops an engine in which chance would move for ever. */
const MOST_CHANCE_MOVES = 1000;

/** "key" means that the dealer's key does not open the game. */
export class Refusal extends Error {
  constructor(readonly reason: "key" | "refused") {
    super(reason);
  }
}

/** Each player holds their own sealed copy, which shows only `viewer`'s secrets when it is played. */
interface Game {
  /** The players' public keys. They are new in each game, and so they also name the game. */
  keys: string[];
  viewer: Player;
  board: Board;
  turn?: Player | undefined;
  /** The number of the next move. */
  number: number;
}

function refuse(): never {
  throw new Refusal("refused");
}

/** Refuses unless every player has voted for this offer as this move. */
async function expectVotes(keys: string[], number: number, offer: string, votes: Vote[]) {
  for (const [i] of keys.entries()) {
    const vote = votes.find(({ player }) => player === i + 1);
    const isForOffer = vote && "move" in vote && vote.move === offer && vote.number === number;
    if (!isForOffer || !(await isGenuine(keys, keys, vote))) refuse();
  }
}

function legalOutcome(game: Game, move: string | number): MoveOutcome {
  try {
    return outcomeIn(game, move as Move);
  } catch {
    return refuse();
  }
}

/** The draw depends only on the key, the game and the move's number, so asking again repeats it. */
async function chanceMove(vault: Vault, { keys, number, board }: Game): Promise<Move> {
  const numbers = await vault.numbers([keys, number]);
  if (getChances(board)?.length !== 0) return drawChance(board, () => numbers[0] as number);
  // `sampleChance` is no fallback, because a player could work out its seed from their own hand.
  if (!engine.dealChance) throw new TypeError("The engine lacks `dealChance`");
  return engine.dealChance(board, numbers, PACK.options);
}

/** Plays `first`, if there is one, and then chance's moves until a player is to move. */
async function playOn(vault: Vault, start: Game, first?: MoveOutcome): Promise<Dealt> {
  const [game, outcomes] = [{ ...start }, [] as MoveOutcome[]];
  function play(outcome: MoveOutcome): void {
    outcomes.push(seenBy(game.viewer, game.board, outcome));
    Object.assign(game, {
      board: outcome.board,
      turn: outcome.nextPlayer,
      number: game.number + 1,
    });
  }
  if (first) play(first);
  while (game.turn !== undefined && awaitsChance(game.board)) {
    if (outcomes.length > MOST_CHANCE_MOVES) throw new RangeError("Chance never stops moving");
    play(outcomeIn(game, await chanceMove(vault, game)));
  }
  return { sealed: await vault.seal(game, "game", LEAST_BYTES.game), outcomes };
}

async function deal(vault: Vault, { keys, player, proof, votes }: RequestOf<"deal">) {
  if (!(await isSignedBy(keys[player - 1] ?? "", ["deal", keys], proof))) refuse();
  await expectVotes(keys, 0, "", votes);
  let start: Pick<Game, "board" | "turn">;
  try {
    start = startGame(keys);
  } catch {
    refuse();
  }
  return playOn(vault, { keys, viewer: player, board: start.board, turn: start.turn, number: 1 });
}

export async function answer(
  vault: Vault,
  request: DealerRequest,
): Promise<Answers[keyof Answers]> {
  if (request.type === "deal") return deal(vault, request);
  const game = await vault.open<Game>(request.sealed, "game");
  if (!game) throw new Refusal("key");
  // With this label, an offer opens only for the move and the game that it was made for.
  const label = ["offer", game.keys, game.number];
  if (request.type === "offer") {
    if (game.viewer !== game.turn) refuse();
    const offer = await vault.seal(legalOutcome(game, request.move).move, label, LEAST_BYTES.offer);
    return offer.length > LONGEST_MOVE ? refuse() : { offer };
  }
  const move = (await vault.open<Move>(request.offer, label)) ?? refuse();
  if (request.type === "check") return {};
  await expectVotes(game.keys, game.number, request.offer, request.votes);
  return playOn(vault, game, legalOutcome(game, move));
}
