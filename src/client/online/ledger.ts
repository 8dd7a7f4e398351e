// One browser's copy of a game. It takes in votes, casts its own, and moves on when a move has all
// the votes that it needs. It knows nothing of the network. Its calls must not overlap.
import type { SharedGame } from "../api/shared_game";
import { startGame, withOutcome } from "../api/shared_game";
import type { Player } from "../api/types";
import { PACK } from "../pack/data";
import type { MoveOutcome } from "../pack/types";
import type { Position } from "./messages";
import type { Progress, RoomRecord } from "./record";
import type { Ballot, Vote } from "./votes";
import { isGenuine, signVote } from "./votes";

/** Called after each change, with the vote that caused it. It must save before it sends the vote. */
export type OnChange = (vote?: Vote) => void;

export abstract class Ledger {
  game: SharedGame;
  readonly outcomes: MoveOutcome[] = [];
  /** This browser's player. */
  readonly player: Player;
  protected readonly keys: string[];

  constructor(
    protected readonly record: RoomRecord,
    readonly progress: Progress,
    private readonly onChange: OnChange,
  ) {
    const { seats } = progress.table;
    this.keys = seats.map(({ key }) => key);
    this.player = this.keys.indexOf(record.seat.key) + 1;
    this.game = startGame(seats.map(({ nickname }) => nickname));
  }

  /** The number of the move that is being voted on. */
  get number(): number {
    return this.game.history.length + 1;
  }

  get position(): Position {
    const { number, votes, isOver } = this;
    return { number, voters: votes.map(({ player }) => player), isOver };
  }

  /** The player who has run out of time. */
  get flagged(): Player | undefined {
    return this.votes.find(({ type }) => type === "OUT_OF_TIME")?.player;
  }

  get isOver(): boolean {
    return this.game.turn === undefined || this.flagged !== undefined;
  }

  /** Whether the game is waiting for this player's choice. */
  get awaitsChoice(): boolean {
    const isDecided = this.progress.choice !== undefined || this.voteOf(this.player) !== undefined;
    return this.game.turn === this.player && this.number > 0 && !this.isOver && !isDecided;
  }

  /** The votes that a browser at this position has not got. */
  votesMissingAt({ number, voters }: Position): Vote[] {
    return this.progress.votes.filter((vote) =>
      vote.number === number ? !voters.includes(vote.player) : vote.number > number,
    );
  }

  /** Whether a browser at this position has a vote that this browser has not got. */
  isBehind({ number, voters }: Position): boolean {
    return number === this.number
      ? voters.some((each) => !this.voteOf(each))
      : number > this.number;
  }

  /** A vote that is repeated, late, early, forged or against the rules changes nothing. */
  async receive(vote: Vote): Promise<void> {
    const isDue = vote.number === this.number && !this.isOver && !this.voteOf(vote.player);
    if (!isDue || !(await isGenuine(this.keys, this.context, vote))) return;
    const isAllowed =
      vote.type === "OUT_OF_TIME"
        ? PACK.clockSeconds !== undefined && vote.player === this.game.turn && vote.number > 0
        : await this.allows(vote);
    if (!isAllowed) return;
    this.add(vote);
    await this.advance();
  }

  /** Casts the votes that this browser owes, and plays each move whose votes are all in. */
  async advance(): Promise<void> {
    while (!this.isOver) {
      if (!this.voteOf(this.player)) await this.vote();
      if (this.isOver || !(await this.complete())) return;
      this.forgetOldVotes();
      this.progress.isOver = this.isOver;
      this.onChange();
    }
  }

  /** What every vote on the current move is signed together with. */
  protected abstract get context(): unknown;
  /** Whether the rules allow a genuine vote on the current move. */
  protected abstract allows(vote: Vote): Promise<boolean>;
  /** This browser's vote on the current move, if one is due. */
  protected abstract ballot(): Promise<Ballot | undefined>;
  /** Plays the current move if its votes are all in, and returns whether it did. */
  protected abstract complete(): Promise<boolean>;

  /** The votes on the current move. */
  protected get votes(): Vote[] {
    return this.progress.votes.filter(({ number }) => number === this.number);
  }

  protected voteOf(player: Player | undefined): Vote | undefined {
    return this.votes.find((vote) => vote.player === player);
  }

  protected append(outcome: MoveOutcome): void {
    this.outcomes.push(outcome);
    this.game = withOutcome(this.game, outcome);
  }

  private async vote(): Promise<void> {
    const ballot: Ballot | undefined =
      this.progress.choice === "outOfTime" ? { type: "OUT_OF_TIME" } : await this.ballot();
    if (!ballot) return;
    const { number, player } = this;
    const vote = await signVote(this.record.privateKey, this.context, {
      ...ballot,
      number,
      player,
    });
    this.progress.choice = undefined;
    this.add(vote);
  }

  private add(vote: Vote): void {
    const { progress } = this;
    progress.votes.push(vote);
    if (vote.type === "TURN_TAKEN") progress.spent[vote.player - 1] = vote.spent;
    progress.isOver = this.isOver;
    this.onChange(vote);
  }

  /** A player who has voted on a move has stored all the moves before it. */
  private forgetOldVotes(): void {
    const { votes } = this.progress;
    const reached = this.keys.map((_, i) =>
      Math.max(0, ...votes.filter(({ player }) => player === i + 1).map(({ number }) => number)),
    );
    this.progress.votes = votes.filter(({ number }) => number >= Math.min(...reached));
  }
}
