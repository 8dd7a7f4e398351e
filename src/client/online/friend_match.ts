import type { Ledger } from "./ledger";
import { SITE } from "./site";

/** The game as far as the screen has shown it. The ledger may be some moves ahead. */
export class FriendMatch extends SITE.Match {
  override readonly people: number[];

  constructor(private readonly ledger: Ledger) {
    super({ seats: ledger.game.players.length, bots: [] }, 0, ledger.progress.table.address);
    this.people = [ledger.player];
  }

  get isCaughtUp(): boolean {
    return this.history.length === this.ledger.outcomes.length;
  }

  /** Each browser keeps its own player's time, so only that browser can say that it is up. */
  override get flagged(): number | undefined {
    return this.isCaughtUp ? this.ledger.flagged : undefined;
  }

  override secondsLeft(player: number): number | undefined {
    return player === this.flagged ? 0 : super.secondsLeft(player);
  }

  /** Stops the clocks, and sets each to the time that its player has reported. */
  setClocks(): void {
    this.stopClock();
    for (const [i, spent] of this.ledger.progress.spent.entries()) this.spent.set(i + 1, spent);
  }
}
