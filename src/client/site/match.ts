import type { Board, Move, MoveOutcome } from "tutorial";
import { CLOCK_SECONDS, createRandom, getMoveOutcome, getScore, getStarts, START } from "tutorial";

export const playersOn = (board: Board) => getScore(board).map((_, i) => i + 1);

export const startFor = (seats: number): Board =>
  getStarts().find((board) => playersOn(board).length === seats) ?? START.board;

/** Who plays: how many, and which of them are bots. */
export interface Table {
  seats: number;
  bots: number[];
}

/** `?seed=7` in the address repeats a game. */
function newSeed(): number {
  const asked = /[?&]seed=(\d+)/.exec(location.search)?.[1];
  return asked ? Number(asked) : Math.floor(Math.random() * 2 ** 31);
}

/** One game's moves and clocks, apart from how they are shown. */
export class Match {
  readonly history: MoveOutcome[] = [];
  private readonly spent = new Map<number, number>();
  private running: { player: number; since: number } | undefined;

  readonly start: Board;
  readonly players: number[];

  constructor(
    readonly table: Table,
    private readonly seed = newSeed(),
  ) {
    this.start = startFor(table.seats);
    this.players = playersOn(this.start);
  }

  /**
   * A game as `saved` gave it, at its own table unless one is given. Undefined if that is damaged,
   * or no longer fits the rules.
   */
  static restore(saved: string | undefined, fixed: Table | undefined): Match | undefined {
    try {
      const { moves, spent, seed, table } = JSON.parse(saved ?? "");
      const match = new Match(fixed ?? { seats: table.seats, bots: [...table.bots] }, seed);
      for (const move of moves) match.play(move);
      for (const player of match.players) match.spent.set(player, Number(spent[player - 1]) || 0);
      return match;
    } catch {
      return undefined;
    }
  }

  get saved(): string {
    const spent = this.players.map((player) => Math.round(this.millisecondsSpent(player)));
    const { seed, table } = this;
    return JSON.stringify({ moves: this.history.map(({ move }) => move), spent, seed, table });
  }

  /** The luck of the next move. It follows from the seed, so a reload changes no roll. */
  luck(): () => number {
    return createRandom(this.seed, this.history.length);
  }

  get last(): MoveOutcome | undefined {
    return this.history[this.history.length - 1];
  }

  get board(): Board {
    return this.last?.board ?? this.start;
  }

  /** Whoever has run out of time, and so has lost. */
  get flagged(): number | undefined {
    return this.players.find((player) => this.secondsLeft(player) === 0);
  }

  /** Undefined once the game is over. */
  get mover(): number | undefined {
    if (this.flagged) return undefined;
    return this.last ? this.last.nextPlayer : START.player;
  }

  /** 0 for a draw; undefined while play goes on. Once time is up, the leader among the others. */
  get winner(): number | undefined {
    const { flagged } = this;
    if (!flagged) return this.last?.winner;
    const score = getScore(this.board);
    const others = this.players.filter((player) => player !== flagged);
    return others.sort((a, b) => (score[b - 1] ?? 0) - (score[a - 1] ?? 0))[0];
  }

  /** Undefined in a game with no clock. */
  secondsLeft(player: number): number | undefined {
    if (CLOCK_SECONDS === undefined) return undefined;
    return Math.max(0, Math.ceil(CLOCK_SECONDS - this.millisecondsSpent(player) / 1000));
  }

  startClock(): void {
    this.stopClock();
    const player = this.mover;
    if (player) this.running = { player, since: performance.now() };
  }

  stopClock(): void {
    if (this.running)
      this.spent.set(this.running.player, this.millisecondsSpent(this.running.player));
    this.running = undefined;
  }

  /** Leaves the clocks stopped, so that nobody pays for the animation. */
  play(move: Move): MoveOutcome {
    this.stopClock();
    const outcome = getMoveOutcome(this.board, move, this.last?.nextPlayer ?? START.player);
    this.history.push(outcome);
    return outcome;
  }

  private millisecondsSpent(player: number): number {
    const now = this.running?.player === player ? performance.now() - this.running.since : 0;
    return (this.spent.get(player) ?? 0) + now;
  }
}
