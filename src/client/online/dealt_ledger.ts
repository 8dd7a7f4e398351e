// A game with secrets. Only the dealer can read the whole board, so the dealer checks each move.
// The dealer remembers nothing, and shows what a move leads to only when every player has voted for
// that move. So nobody can try a move, look at the draw, and then make a different move.
import { askDealer, DealerError } from "./ask_dealer";
import { sign } from "./crypto";
import type { Dealt } from "./dealer/requests";
import { Ledger } from "./ledger";
import type { Ballot, Vote } from "./votes";

export class DealtLedger extends Ledger {
  constructor(...args: ConstructorParameters<typeof Ledger>) {
    super(...args);
    for (const outcome of this.progress.outcomes) this.append(outcome);
  }

  /** The deal comes before the first move, as number 0. */
  override get number(): number {
    return this.progress.sealed === undefined ? 0 : super.number;
  }

  protected get context(): unknown {
    return this.keys;
  }

  protected async allows(vote: Vote): Promise<boolean> {
    const { sealed } = this.progress;
    if (vote.type === "TURN_WITNESSED") return vote.move === this.offer;
    if (vote.type !== "TURN_TAKEN" || vote.player !== this.game.turn || !sealed) return false;
    // A vote for an illegal move could not be taken back, and would stop the game for good.
    try {
      await askDealer({ type: "check", sealed, offer: `${vote.move}` });
      return true;
    } catch (error) {
      if (error instanceof DealerError && error.problem === "refused") return false;
      throw error;
    }
  }

  protected async ballot(): Promise<Ballot | undefined> {
    const { offer } = this;
    const { sealed, choice } = this.progress;
    if (offer !== undefined) return { type: "TURN_WITNESSED", move: offer };
    if (typeof choice !== "object" || !sealed) return undefined;
    try {
      const answer = await askDealer({ type: "offer", sealed, move: choice.move });
      return { type: "TURN_TAKEN", move: answer.offer, spent: choice.spent };
    } catch (error) {
      if (error instanceof DealerError && error.problem === "refused")
        this.progress.choice = undefined;
      throw error;
    }
  }

  protected async complete(): Promise<boolean> {
    const { votes, keys, player, progress } = this;
    if (votes.length < keys.length) return false;
    const { sealed, outcomes }: Dealt =
      progress.sealed === undefined
        ? await askDealer({
            ...{ type: "deal", keys, player, votes },
            // Unlike a vote, this signature goes to no other player.
            proof: await sign(this.record.privateKey, ["deal", keys]),
          })
        : await askDealer({ type: "play", sealed: progress.sealed, offer: `${this.offer}`, votes });
    progress.sealed = sealed;
    progress.outcomes.push(...outcomes);
    for (const outcome of outcomes) this.append(outcome);
    return true;
  }

  /** The sealed move that is being voted on. The deal has an empty one. */
  private get offer(): string | number | undefined {
    const taken = this.voteOf(this.game.turn);
    if (this.number === 0) return "";
    return taken?.type === "TURN_TAKEN" ? taken.move : undefined;
  }
}
