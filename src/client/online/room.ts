// One game with friends, from the lobby on, while its page is open. The room joins the stored
// record, the ledger and the network, and does their work one task at a time.
import { HAS_SECRETS } from "../api/secrets";
import { DealerError } from "./ask_dealer";
import { DealtLedger } from "./dealt_ledger";
import type { Ledger } from "./ledger";
import type { Line } from "./line";
import type { Member, Message, Position, Table } from "./messages";
import { OpenLedger } from "./open_ledger";
import type { Problem } from "./problems";
import type { Choice, Progress, RoomRecord, Saving } from "./record";
import { saveRecord, storedText } from "./record";
import type { Vote } from "./votes";

const HEARTBEAT_MILLISECONDS = 2000;
/** Missed votes come again with each heartbeat. If they do not help for this long, they never will. */
const BEHIND_MILLISECONDS = 10_000;

/** The host's or a guest's side of the network. */
export interface Network {
  /** The host comes first. */
  readonly members: Member[];
  readonly problem: Problem | undefined;
  /** Sends to every player that this browser has a line to. */
  send(message: Message): void;
  /** Sends a heartbeat now. */
  announce(): void;
  /** Sends a heartbeat, ends silent lines, and makes lost connections again. */
  tick(): void;
  /** Only the host can take a guest out of the lobby. */
  remove?(nickname: string): void;
  close(): void;
}

export class Room {
  ledger: Ledger | undefined;
  readonly network: Network;
  private saving: Saving = "saved";
  /** Why the room has stopped for good. */
  ending: Problem | undefined;
  /** Holds until the game moves on. */
  private dealerProblem: Problem | undefined;
  /** Since when another browser has had votes that this browser has not taken in. */
  private readonly behindSince = new WeakMap<Line, { time: number; state: string }>();
  /** Holds until the game moves on. */
  private isOutOfStep = false;
  private isClosed = false;
  private queue = Promise.resolve();
  private tasks = 0;
  /** The stored record, as this tab last wrote it. */
  private stored: string | null;
  private readonly timer: ReturnType<typeof setInterval>;

  /** Throws if the stored game cannot be replayed. */
  constructor(
    readonly record: RoomRecord,
    connect: (room: Room) => Network,
    private readonly onChange: () => void,
  ) {
    this.ledger = record.progress && this.ledgerOf(record.progress);
    this.stored = storedText(record.room);
    // The write tells any other tab that has this game to let go of it.
    this.save();
    this.network = connect(this);
    this.timer = setInterval(() => this.tick(), HEARTBEAT_MILLISECONDS);
    this.run(() => this.advance());
  }

  get problem(): Problem | undefined {
    if (this.ending || this.isPaused) return this.ending ?? "outdated";
    return this.dealerProblem ?? (this.isOutOfStep ? "outOfStep" : this.network.problem);
  }

  get isSaved(): boolean {
    return this.saving === "saved";
  }

  /** A reload would undo the unsaved changes, so nothing is sent or taken in until they are saved. */
  get isPaused(): boolean {
    return this.saving === "outdated";
  }

  /** For a heartbeat. */
  get position(): Position | undefined {
    return this.isPaused ? undefined : this.ledger?.position;
  }

  /** Queues a task. A task that cannot reach the dealer is dropped, and a later tick makes up for it. */
  run(task: () => void | Promise<void>): Promise<void> {
    this.tasks++;
    this.queue = this.queue
      .then(() => (this.isClosed || this.isPaused ? undefined : task()))
      .catch((error) => {
        if (error instanceof DealerError) this.dealerProblem = error.problem;
        else reportError(error);
      })
      .then(() => {
        this.tasks--;
        this.notify();
      });
    return this.queue;
  }

  getReady(): void {
    this.record.isReady = true;
    this.save();
    this.network.announce();
    this.notify();
  }

  choose(choice: Choice): void {
    if (!this.ledger?.awaitsChoice) return;
    this.ledger.progress.choice = choice;
    this.save();
    this.run(() => this.advance());
  }

  begin(table: Table): void {
    const [spent, commits] = [table.seats.map(() => 0), table.seats.map(({ commit }) => commit)];
    this.record.progress = {
      table,
      spent,
      commits,
      votes: [],
      moves: [],
      outcomes: [],
      finished: [],
    };
    this.ledger = this.ledgerOf(this.record.progress);
    this.save();
  }

  async advance(): Promise<void> {
    await this.ledger?.advance();
  }

  /** Takes in a message if it is a vote. */
  async receive(message: Message): Promise<void> {
    if ("player" in message) await this.ledger?.receive(message);
  }

  /** Takes in where the player with this key stands, and sends them the votes that they have missed. */
  compare(line: Line, key: string, position: Position): void {
    const { ledger } = this;
    if (!ledger) return;
    for (const vote of ledger.votesMissingAt(position)) line.send(vote);
    const { finished } = ledger.progress;
    if (position.isOver && !finished.includes(key)) {
      finished.push(key);
      this.save();
    }
    const state = JSON.stringify(ledger.position);
    const since = this.behindSince.get(line);
    if (!ledger.isBehind(position) || this.dealerProblem) this.behindSince.delete(line);
    else if (since?.state !== state) this.behindSince.set(line, { time: Date.now(), state });
    else if (Date.now() - since.time > BEHIND_MILLISECONDS) this.isOutOfStep = true;
  }

  save(): void {
    this.yieldToOtherTab();
    if (this.isClosed) return;
    this.saving = saveRecord(this.record);
    this.stored = storedText(this.record.room);
  }

  /** Two tabs with one key could vote twice on a move, so only the tab that opened last plays on. */
  yieldToOtherTab(): void {
    const stored = storedText(this.record.room);
    if (stored !== null && stored !== this.stored) this.stop("otherTab");
  }

  notify(): void {
    if (!this.isClosed) this.onChange();
  }

  stop(ending: Problem): void {
    if (this.isClosed) return;
    this.ending = ending;
    this.close();
    this.onChange();
  }

  close(): void {
    this.isClosed = true;
    clearInterval(this.timer);
    this.network.close();
  }

  private ledgerOf(progress: Progress): Ledger {
    const onChange = (vote?: Vote) => {
      [this.dealerProblem, this.isOutOfStep] = [undefined, false];
      this.save();
      // The host passes on everyone's votes.
      const isOurs = this.record.host || vote?.player === this.ledger?.player;
      if (this.isClosed) return;
      if (vote && isOurs && !this.isPaused) this.network.send(vote);
      // The others may let go of the game once they hear that it is over here.
      if (progress.isOver) this.network.announce();
      this.notify();
    };
    return new (HAS_SECRETS ? DealtLedger : OpenLedger)(this.record, progress, onChange);
  }

  private tick(): void {
    if (!this.isSaved) this.save();
    this.network.tick();
    if (this.tasks === 0) this.run(() => this.advance());
  }
}
