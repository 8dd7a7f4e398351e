import type { Board, Move, MoveOutcome } from "tutorial";
import { CLOCK_SECONDS, getMoveOutcome, getScore, START } from "tutorial";

export const PLAYERS = getScore(START.board).map((_, i) => i + 1);

/** One game's moves and clocks, apart from how they are shown. */
export class Match {
  readonly history: MoveOutcome[] = [];
  private readonly spent = new Map<number, number>();
  private running: { player: number; since: number } | undefined;

  /** A game as `saved` gave it. Empty if that is damaged, or no longer fits the rules. */
  static restore(saved: string | undefined): Match {
    const match = new Match();
    try {
      const { moves, spent } = JSON.parse(saved ?? "") as { moves: Move[]; spent: number[] };
      for (const move of moves) match.play(move);
      for (const player of PLAYERS) match.spent.set(player, Number(spent[player - 1]) || 0);
      return match;
    } catch {
      return new Match();
    }
  }

  get saved(): string {
    const spent = PLAYERS.map((player) => Math.round(this.millisecondsSpent(player)));
    return JSON.stringify({ moves: this.history.map(({ move }) => move), spent });
  }

  get last(): MoveOutcome | undefined {
    return this.history[this.history.length - 1];
  }

  get board(): Board {
    return this.last?.board ?? START.board;
  }

  /** Whoever has run out of time, and so has lost. */
  get flagged(): number | undefined {
    return PLAYERS.find((player) => this.secondsLeft(player) === 0);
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
    const others = PLAYERS.filter((player) => player !== flagged);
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
