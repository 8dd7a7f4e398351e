// Shows the ledger's moves one by one, runs the clocks, and passes the player's choices to the room.
import { awaitsChance } from "../api/chance";
import type { Shot } from "../api/frames";
import { getLegalMoves } from "../api/moves";
import { HAS_SECRETS } from "../api/secrets";
import { withWinners } from "../external/teams";
import { PACK } from "../pack/data";
import type { Move, MoveOutcome } from "../pack/types";
import type { TutorialEvent } from "../screens/events";
import type { ScreenSession } from "../screens/game/session";
import { FriendMatch } from "./friend_match";
import type { Ledger } from "./ledger";
import type { Room } from "./room";
import { SITE } from "./site";

/** A screen that has fallen further behind than this catches up without animation. */
const MOST_ANIMATED = 6;

export class FriendSession implements ScreenSession {
  readonly match: FriendMatch;
  shots: Shot[] = [];
  lookingAt: number | undefined;
  private hasEnded: boolean;
  /** What is planned to happen without a tap, and which state of the game it was planned for. */
  private plan: { state: string; timer?: ReturnType<typeof setTimeout> } = { state: "" };

  constructor(
    private readonly room: Room,
    private readonly ledger: Ledger,
    private readonly onChange: (events: TutorialEvent[]) => void,
  ) {
    this.match = new FriendMatch(ledger);
    for (const outcome of ledger.outcomes) this.show(outcome);
    this.match.setClocks();
    this.match.draft = ledger.progress.draft;
    this.hasEnded = ledger.isOver;
  }

  get saved() {
    return { isSaved: this.room.isSaved };
  }

  get viewer(): number {
    return this.ledger.player;
  }

  get chooser(): number | undefined {
    const isChoosing = this.isOwnTurn && this.lookingAt === undefined && !this.isAutomatic;
    return isChoosing ? this.viewer : undefined;
  }

  /** Takes in whatever has changed in the room. */
  update(): void {
    const { match, ledger } = this;
    const events: TutorialEvent[] = [];
    while (this.shots.length === 0 && !match.isCaughtUp) {
      const outcome = ledger.outcomes[match.history.length] as MoveOutcome;
      const { board } = match;
      this.show(outcome);
      match.setClocks();
      match.draft = ledger.progress.draft = undefined;
      if (this.isAnimated) this.shots = SITE.getShots(board, outcome, this.viewer);
      if (outcome.mover === this.viewer && !outcome.byChance)
        events.push({ type: "move", move: outcome.move, player: this.viewer });
    }
    const { winner } = match;
    if (winner !== undefined && !this.hasEnded)
      events.push(withWinners({ type: "finish", winner } as const));
    this.hasEnded = winner !== undefined;
    if (this.isClockRunning) match.startClock();
    else match.stopClock();
    this.planAhead();
    this.onChange(events);
  }

  play(move: Move): void {
    this.room.choose({ move, spent: this.spent });
    this.update();
  }

  playAutomatic(): void {
    const { board } = this.match;
    if (awaitsChance(board)) {
      this.ledger.progress.spent[this.viewer - 1] = this.spent;
      this.room.choose("roll");
      this.update();
    } else this.play(getLegalMoves(board, this.viewer)[0] as Move);
  }

  lookAt(index: number | undefined): void {
    this.shots = [];
    this.lookingAt = index;
    this.update();
  }

  /** A player sees only their own secrets, and so has nothing to uncover. */
  reveal(): void {}

  keepDraft(draft: unknown): void {
    this.match.draft = this.ledger.progress.draft = draft;
    this.room.save();
  }

  restart(): void {
    location.assign("#/friend");
  }

  /** Saves the player's clock, so that leaving the page gives no time back. */
  leave(): void {
    clearTimeout(this.plan.timer);
    this.match.stopClock();
    this.ledger.progress.spent[this.viewer - 1] = this.spent;
    this.room.save();
  }

  private get spent(): number {
    return Math.round(this.match.millisecondsSpent(this.viewer));
  }

  private get isOwnTurn(): boolean {
    return this.shots.length === 0 && this.match.isCaughtUp && this.ledger.awaitsChoice;
  }

  private get isAutomatic(): boolean {
    return SITE.isAutomatic(this.match, this.viewer);
  }

  private get isAnimated(): boolean {
    const behind = this.ledger.outcomes.length - this.match.history.length;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    return !isStill && behind < MOST_ANIMATED && this.lookingAt === undefined;
  }

  /** The clocks wait during an animation, while a move is on its way, and while anyone is away. */
  private get isClockRunning(): boolean {
    const { match, ledger, room } = this;
    const isThinking =
      match.mover === this.viewer
        ? this.isOwnTurn
        : this.shots.length === 0 &&
          ledger.number > 0 &&
          !ledger.position.voters.includes(match.mover ?? 0);
    return isThinking && !room.problem && !room.network.members.some(({ isAway }) => isAway);
  }

  private show(outcome: MoveOutcome): void {
    if (HAS_SECRETS) SITE.DEALT_VIEWS.add(outcome.board);
    this.match.history.push(outcome);
  }

  /** What is next to happen without a tap, and in how many milliseconds. */
  private nextTimed(): [number, () => void] | undefined {
    const { match, shots } = this;
    if (shots[0]) return [shots[0].milliseconds, () => shots.shift()];
    if (!this.isOwnTurn) return undefined;
    if (this.isAutomatic)
      return [SITE.pauseBefore(match, this.viewer, false), () => this.playAutomatic()];
    if (PACK.clockSeconds === undefined || !this.isClockRunning) return undefined;
    return [PACK.clockSeconds * 1000 - this.spent, () => this.room.choose("outOfTime")];
  }

  /** A heartbeat changes nothing that the plan depends on, and so must not restart its timer. */
  private planAhead(): void {
    const state = [
      this.match.history.length,
      this.shots.length,
      this.isOwnTurn,
      this.isClockRunning,
    ].join();
    if (state === this.plan.state) return;
    clearTimeout(this.plan.timer);
    const [delay, action] = this.nextTimed() ?? [];
    const act = () => {
      action?.();
      this.update();
    };
    this.plan = action ? { state, timer: setTimeout(act, delay) } : { state };
  }
}
