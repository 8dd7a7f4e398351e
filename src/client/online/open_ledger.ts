// A game without secrets. A move needs only the mover's vote, since each browser can check it.
// A roll needs a share from every player. Each has committed to their share beforehand, by
// publishing its hash, so not even the last player to reveal a share can choose the roll.
import { awaitsChance, drawChance } from "../api/chance";
import { outcomeIn } from "../api/shared_game";
import { PACK } from "../pack/data";
import type { Move } from "../pack/types";
import { bytesOf, fractionsOf, hashOf } from "./crypto";
import { Ledger } from "./ledger";
import type { Ballot, Vote } from "./votes";

export class OpenLedger extends Ledger {
  /** Throws if the stored moves are not legal under today's rules. */
  constructor(...args: ConstructorParameters<typeof Ledger>) {
    super(...args);
    for (const move of this.progress.moves) this.append(outcomeIn(this.game, move));
  }

  /** With the board, a browser whose game has drifted from the others' accepts no more votes. */
  protected get context(): unknown {
    return [this.keys, this.progress.commits, this.game.board];
  }

  protected async allows(vote: Vote): Promise<boolean> {
    if (awaitsChance(this.game.board))
      return (
        vote.type === "DICE_SHARE" &&
        (await hashOf(vote.share)) === this.progress.commits[vote.player - 1]
      );
    return vote.type === "TURN_TAKEN" && vote.player === this.game.turn && this.isLegal(vote.move);
  }

  protected async ballot(): Promise<Ballot | undefined> {
    const [{ game }, { choice }] = [this, this.progress];
    if (!awaitsChance(game.board))
      return typeof choice === "object" ? { type: "TURN_TAKEN", ...choice } : undefined;
    const awaitsButton = PACK.look.roll && game.turn === this.player && choice !== "roll";
    if (awaitsButton) return undefined;
    const next = await hashOf(await this.nextShare());
    return { type: "DICE_SHARE", share: this.record.share, next };
  }

  protected async complete(): Promise<boolean> {
    const taken = this.voteOf(this.game.turn);
    if (taken?.type === "TURN_TAKEN") return this.play(taken.move as Move);
    const shares = this.keys
      .map((_, i) => this.voteOf(i + 1))
      .filter((vote) => vote?.type === "DICE_SHARE");
    if (shares.length < this.keys.length) return false;
    const bytes = bytesOf(shares.map(({ share }) => share));
    const numbers = fractionsOf(await crypto.subtle.digest("SHA-256", bytes));
    this.record.share = await this.nextShare();
    this.progress.commits = shares.map(({ next }) => next);
    return this.play(drawChance(this.game.board, () => numbers.pop() as number));
  }

  /** The private key is part of the hash, so no other player can foresee the share. */
  private nextShare(): Promise<string> {
    return hashOf([this.record.privateKey, this.record.share]);
  }

  private isLegal(move: string | number): boolean {
    try {
      outcomeIn(this.game, move as Move);
      return true;
    } catch {
      return false;
    }
  }

  private play(move: Move): true {
    const outcome = outcomeIn(this.game, move);
    this.progress.moves.push(outcome.move);
    this.append(outcome);
    return true;
  }
}
