import { isSameJson } from "../../api/json";
import { getShortStart, playersOn, startFor } from "../../api/moves";
import type { Board, Move, MoveOutcome } from "../../index";
import {
  CLOCK_SECONDS,
  createRandom,
  getMoveOutcome,
  getRulings,
  getScore,
  START,
} from "../../index";
import { teamOf } from "../../pack/teams";

/** Who plays: how many, and which of them are bots. */
export interface Table {
  seats: number;
  bots: number[];
  /** The game begins at `getShortStart`. */
  isShort?: boolean;
}

/** React Native has `performance` too, but its types leave it out. */
const now = () => (globalThis as unknown as { performance: { now(): number } }).performance.now();

const randomInteger = () => Math.floor(Math.random() * 2 ** 31);

/** The moves and clocks of one game, with no rendering. */
export class Match {
  readonly history: MoveOutcome[] = [];
  /** Maps a move's index to the index of its actual outcome in `getRulings`. */
  readonly rulings: Record<number, number> = {};
  /** The half-made move of the player to move. */
  draft: unknown;
  protected readonly spent = new Map<number, number>();
  private running: { player: number; since: number } | undefined;

  readonly start: Board;
  readonly players: number[];
  /** The players who are not bots. */
  readonly people: number[];
  readonly table: Table;
  readonly seed: number;
  /** Distinguishes games that have the same seed. */
  readonly id: string;

  constructor(table: Table, seed = randomInteger(), id = `${Date.now()}-${randomInteger()}`) {
    this.table = table;
    this.seed = seed;
    this.id = id;
    this.start = (table.isShort && getShortStart()) || startFor(table.seats);
    this.players = playersOn(this.start);
    this.people = this.players.filter((player) => !table.bots.includes(player));
  }

  /** Bots and chance move unasked, so until a person moves there is nothing to lose. */
  get hasPersonMoved(): boolean {
    return this.history.some(({ mover, byChance }) => !byChance && this.people.includes(mover));
  }

  /** The random generator for the next move. It is seeded, so a reload cannot change a roll. */
  luck(): () => number {
    return createRandom(this.seed, this.history.length);
  }

  get last(): MoveOutcome | undefined {
    return this.history[this.history.length - 1];
  }

  get board(): Board {
    return this.last?.board ?? this.start;
  }

  /** The player who has run out of time, and so has lost. */
  get flagged(): number | undefined {
    return this.players.find((player) => this.secondsLeft(player) === 0);
  }

  /** Undefined once the game is over. */
  get mover(): number | undefined {
    if (this.flagged) return undefined;
    return this.last ? this.last.nextPlayer : START.player;
  }

  /** 0 for a draw, undefined during play. On a timeout, the opponent with the most points wins. */
  get winner(): number | undefined {
    const { flagged } = this;
    if (!flagged) return this.last?.winner;
    const score = getScore(this.board);
    const others = this.players.filter((player) => teamOf(player) !== teamOf(flagged));
    const [best] = others.sort((a, b) => (score[b - 1] ?? 0) - (score[a - 1] ?? 0));
    return best && teamOf(best);
  }

  /** Undefined in a game with no clock. */
  secondsLeft(player: number): number | undefined {
    if (CLOCK_SECONDS === undefined) return undefined;
    return Math.max(0, Math.ceil(CLOCK_SECONDS - this.millisecondsSpent(player) / 1000));
  }

  startClock(): void {
    this.stopClock();
    const player = this.mover;
    if (player) this.running = { player, since: now() };
  }

  stopClock(): void {
    if (this.running)
      this.spent.set(this.running.player, this.millisecondsSpent(this.running.player));
    this.running = undefined;
  }

  /** Throws if the move is illegal. */
  outcomeOf(move: Move): MoveOutcome {
    return getMoveOutcome(this.board, move, this.last?.nextPlayer ?? START.player);
  }

  /** Plays a move and leaves the clocks stopped, so that the animation costs no player any time. */
  play(move: Move): MoveOutcome {
    this.stopClock();
    const outcome = this.outcomeOf(move);
    this.append(outcome);
    this.draft = undefined;
    return outcome;
  }

  append(outcome: MoveOutcome): void {
    const ruling = getRulings(this.board, outcome.move).findIndex(({ board }) =>
      isSameJson(board, outcome.board),
    );
    if (ruling >= 0) this.rulings[this.history.length] = ruling;
    this.history.push(outcome);
  }

  /** Stops the clocks, and raises each player's time used to at least `spent`, in milliseconds. */
  advanceClocks(spent: number[]): void {
    this.stopClock();
    for (const player of this.players)
      this.spent.set(player, Math.max(this.millisecondsSpent(player), spent[player - 1] ?? 0));
  }

  millisecondsSpent(player: number): number {
    const running = this.running?.player === player ? now() - this.running.since : 0;
    return (this.spent.get(player) ?? 0) + running;
  }
}
