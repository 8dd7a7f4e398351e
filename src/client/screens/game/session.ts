// One sitting at a game: its moves, its animation and whose secrets show. It starts no timers.
import type { Move, Shot } from "../../index";
import { CLOCK_SECONDS, getShots, HAS_CHANCE, LOOK, markGamePlayed } from "../../index";
import { withWinners } from "../../pack/teams";
import type { TutorialEvent } from "../events";
import type { Match, Table } from "./match";
import { automaticMove, isAutomatic, pauseBefore } from "./pace";
import type { GameSettings } from "./saved_game";
import { SavedGame } from "./saved_game";

/** A bot's moves are animated this many times faster where a turn has several of them. */
const SAME_TURN_SPEED = 2;

/** What a game's screen needs of its session. A game with a friend has a session of its own. */
export type ScreenSession = Pick<
  Session,
  | "shots"
  | "lookingAt"
  | "viewer"
  | "chooser"
  | "play"
  | "playAutomatic"
  | "lookAt"
  | "reveal"
  | "keepDraft"
  | "restart"
> & { saved: { isSaved: boolean } };

export class Session {
  readonly saved: SavedGame;
  /** The rest of the last move's animation. */
  shots: Shot[] = [];
  /** The index of the earlier move that the user is looking at. The clocks and the bots wait. */
  lookingAt: number | undefined;
  /** Reduced motion: no move is animated. */
  isStill = false;
  /** The bots neither pause nor animate their moves. */
  isFast = false;
  /** Of several people, the one who has asked to see their secrets. */
  private revealed = 0;
  /** True while another tab plays this game. Clocks and bots wait until the user returns here. */
  private isFollowing = false;
  private readonly onChange: (events: TutorialEvent[]) => void;

  constructor(settings: GameSettings, onChange: Session["onChange"]) {
    this.saved = new SavedGame(settings);
    this.onChange = onChange;
    this.runClock();
  }

  get match(): Match | undefined {
    return this.saved.match;
  }

  /** The player whose secrets are shown, or 0. */
  get viewer(): number {
    const [first = 0, second] = this.match?.people ?? [];
    return second === undefined ? first : this.revealed;
  }

  /** The person who must choose the next move, if any. */
  get chooser(): number | undefined {
    const { match } = this;
    const isWaiting = this.shots.length === 0 && this.lookingAt === undefined;
    return isWaiting && match?.mover && !isAutomatic(match, match.mover) ? match.mover : undefined;
  }

  /** The milliseconds until `advance` is due, if it is due without a tap. */
  get delay(): number | undefined {
    const { match, shots } = this;
    if (shots[0]) return shots[0].milliseconds;
    if (!match?.mover || this.lookingAt !== undefined || this.isFollowing) return undefined;
    if (isAutomatic(match, match.mover)) return pauseBefore(match, match.mover, this.isFast);
    return CLOCK_SECONDS && CLOCK_SECONDS * 1000 - match.millisecondsSpent(match.mover) + 1;
  }

  /** Shows the next shot, plays an automatic move, or ends a game whose time is up. */
  advance(): void {
    const { match } = this;
    if (this.shots.shift() || !match) this.change();
    else if (match.mover && isAutomatic(match, match.mover)) this.playAutomatic();
    else this.change(this.endings());
  }

  /** Plays the move that no person chooses: chance's, a bot's or a forced move. */
  playAutomatic(): void {
    const { match } = this;
    if (match?.mover) this.play(automaticMove(match, match.mover));
  }

  play(move: Move): void {
    const { match } = this;
    if (this.catchUp() || !match?.mover || this.shots.length > 0) return;
    const [{ storage }, { board, last }] = [this.saved.settings, match];
    const outcome = match.play(move);
    const { mover: player, nextPlayer, byChance } = outcome;
    const isBot = !match.people.includes(player);
    const speed = isBot && last?.mover === player && HAS_CHANCE ? SAME_TURN_SPEED : 1;
    const shots =
      this.isStill || (isBot && this.isFast) ? [] : getShots(board, outcome, this.viewer);
    this.shots = shots.map((shot) => ({ ...shot, milliseconds: shot.milliseconds / speed }));
    // Others may look at the screen once the turn has passed, even to a bot. A mere draw is no turn.
    if (nextPlayer !== this.revealed && !(outcome.awaitsChance && !LOOK.roll)) this.revealed = 0;
    this.isFollowing = false;
    if (storage && !last) markGamePlayed(storage);
    this.saved.save();
    const played: TutorialEvent[] =
      isBot || byChance ? [] : [{ type: "move", move: outcome.move, player }];
    this.change([...played, ...this.endings()]);
  }

  /** Looks back at a move, or returns to the game. Saving also stops the clocks in other tabs. */
  lookAt(index: number | undefined): void {
    this.shots = [];
    this.lookingAt = index;
    this.change();
    this.save();
  }

  reveal(player: number): void {
    this.revealed = player;
    this.change();
  }

  keepDraft(draft: unknown): void {
    if (this.catchUp() || !this.match) return;
    this.match.draft = draft;
    this.saved.save();
  }

  restart(table?: Table): void {
    if (this.catchUp()) return;
    this.saved.restart(table);
    this.begin(false);
  }

  /** Returns true, and shows that game, if another tab has saved a newer state. */
  catchUp(): boolean {
    const isBehind = this.saved.refresh();
    if (isBehind) this.begin(true);
    return isBehind;
  }

  /** The user has come back to this tab. */
  resume(): void {
    this.catchUp();
    const wasFollowing = this.isFollowing;
    this.isFollowing = false;
    if (wasFollowing) this.change();
    else this.runClock();
  }

  save(): void {
    if (!this.catchUp()) this.saved.save();
  }

  /** Pauses the game. A finished game makes way for a new one. */
  leave(): void {
    if (this.saved.refresh()) return;
    this.match?.stopClock();
    if (this.match && !this.match.mover) this.saved.restart();
    else this.saved.save();
  }

  private begin(isFollowing: boolean): void {
    this.shots = [];
    this.lookingAt = undefined;
    this.revealed = 0;
    this.isFollowing = isFollowing;
    this.change();
  }

  private endings(): TutorialEvent[] {
    const winner = this.match?.winner;
    return winner === undefined ? [] : [withWinners({ type: "finish", winner } as const)];
  }

  /** An animation costs no player any time. */
  private runClock(): void {
    const isPaused = this.shots.length > 0 || this.lookingAt !== undefined || this.isFollowing;
    if (isPaused) this.match?.stopClock();
    else this.match?.startClock();
  }

  private change(events: TutorialEvent[] = []): void {
    this.runClock();
    this.onChange(events);
  }
}
