// The host's side of the network: it admits guests, starts the game, and passes every vote on.
import type { DataConnection } from "peerjs";
import { playerCounts } from "../api/moves";
import { Broker } from "./broker";
import { isSignedBy, randomId } from "./crypto";
import { Line } from "./line";
import type { Member, Message, MessageOf, Seat } from "./messages";
import { isSameNickname } from "./nickname";
import type { Problem } from "./problems";
import type { RoomRecord } from "./record";
import type { Network, Room } from "./room";
import { SETTINGS } from "./settings";
import { createTable } from "./table";

/** Callers without a seat are limited in number and in time. */
const MOST_STRANGERS = 16;
const STRANGER_MILLISECONDS = 20_000;
/** While the host waits for someone, it registers with the broker again this often. */
const RENEWAL_MILLISECONDS = 20_000;

interface Caller {
  line: Line;
  nonce: string;
  calledAt: number;
  /** Set once the caller has proved to be this guest. */
  key?: string;
  /** Such a caller stays on the line, so that the host's warning stays on the screen. */
  hasOtherVersion?: boolean;
}

export class Host implements Network {
  private readonly callers = new Set<Caller>();
  /** By name: the room's, which is in the link, and then the table's secret address. */
  private readonly brokers = new Map<string, Broker>();

  constructor(
    private readonly room: Room,
    private readonly hosting: NonNullable<RoomRecord["host"]>,
  ) {
    this.register();
  }

  get members(): Member[] {
    const { seat, isReady } = this.room.record;
    const guests = this.hosting.guests.map(({ nickname, key, isReady }) => ({
      ...{ nickname, isReady },
      isAway: !this.callerWith(key),
    }));
    return [{ nickname: seat.nickname, isReady, isAway: false }, ...guests];
  }

  get problem(): Problem | undefined {
    if ([...this.callers].some((caller) => caller.hasOtherVersion)) return "otherVersion";
    return this.awaitsCalls ? [...this.brokers.values()].pop()?.problem : undefined;
  }

  send(message: Message): void {
    for (const { line, key } of this.callers) if (key) line.send(message);
  }

  tick(): void {
    const mayRenew = this.awaitsCalls && [...this.callers].every(({ line }) => line.hasOpened);
    for (const broker of this.brokers.values())
      if (mayRenew && broker.millisecondsRegistered > RENEWAL_MILLISECONDS) broker.renew();
      else broker.retry();
    for (const { line, key, hasOtherVersion, calledAt } of this.callers)
      if (!key && !hasOtherVersion && Date.now() - calledAt > STRANGER_MILLISECONDS) line.close();
      else line.closeIfSilent();
    for (const caller of this.callers) if (!caller.key) this.greet(caller);
    this.announce();
  }

  announce(): void {
    this.send({ type: "HEARTBEAT", members: this.members, position: this.room.position });
    if (this.isAllReady()) this.room.run(() => this.start());
  }

  /** Frees a guest's seat in the lobby. */
  remove(nickname: string): void {
    const { guests } = this.hosting;
    const index = guests.findIndex((guest) => guest.nickname === nickname);
    if (index < 0 || this.room.ledger) return;
    const key = guests.splice(index, 1)[0]?.key as string;
    const caller = this.callerWith(key);
    this.hosting.removed.push(key);
    caller?.line.send({ type: "REFUSED", reason: "removed" });
    delete caller?.key;
    this.changed();
  }

  close(): void {
    this.callers.clear();
    for (const broker of this.brokers.values()) broker.close();
  }

  private get awaitsCalls(): boolean {
    return !this.room.ledger || this.members.some(({ isAway }) => isAway);
  }

  private callerWith(key: string): Caller | undefined {
    return [...this.callers].find((caller) => caller.key === key);
  }

  /** Anyone with the link could take the room's name while the host is away, but not the address. */
  private register(): void {
    const { room, progress } = this.room.record;
    const events = {
      onChange: () => this.room.notify(),
      onCall: (connection: DataConnection) => this.answer(connection),
    };
    for (const name of progress ? [room, progress.table.address] : [room])
      if (!this.brokers.has(name))
        this.brokers.set(name, new Broker(name, this.hosting.token, events));
  }

  private answer(connection: DataConnection): void {
    const strangers = [...this.callers].filter(({ key }) => !key);
    if (strangers.length >= MOST_STRANGERS) strangers[0]?.line.close();
    const line = new Line(connection, {
      onOpen: () => this.greet(caller),
      onMessage: (message) => this.room.run(() => this.receive(caller, message)),
      onClose: () => this.callers.delete(caller) && this.announceAndShow(),
    });
    const caller: Caller = { line, nonce: randomId(), calledAt: Date.now() };
    this.callers.add(caller);
  }

  /** Each tick repeats this, because Chromium can lose a message that is sent as a line opens. */
  private greet({ line, nonce }: Caller): void {
    line.send({ type: "WHO_IS_THERE", version: SETTINGS.version, nonce });
  }

  private async receive(caller: Caller, message: Message): Promise<void> {
    const guest = this.hosting.guests.find(({ key }) => key === caller.key);
    if (!guest) return message.type === "JOIN" ? this.admit(caller, message) : undefined;
    if (message.type !== "HEARTBEAT") return this.room.receive(message);
    const { ledger } = this.room;
    if (ledger && message.position) this.room.compare(caller.line, guest.key, message.position);
    else if (ledger) caller.line.send({ type: "GAME_STARTED", table: ledger.progress.table });
    else if (message.isReady && !guest.isReady) {
      guest.isReady = true;
      this.changed();
    }
  }

  private async admit(caller: Caller, { version, seat, signature }: MessageOf<"JOIN">) {
    const isGenuine = await isSignedBy(seat.key, ["join", caller.nonce, seat], signature);
    if (!isGenuine || !this.callers.has(caller)) return;
    const { guests } = this.hosting;
    const isKnown = guests.some(({ key }) => key === seat.key);
    const reason = isKnown ? undefined : this.reasonToRefuse(seat);
    if (reason) return caller.line.send({ type: "REFUSED", reason });
    caller.hasOtherVersion = version !== SETTINGS.version;
    if (caller.hasOtherVersion) return this.room.notify();
    this.callerWith(seat.key)?.line.close();
    caller.key = seat.key;
    if (!isKnown) guests.push({ ...seat, isReady: false });
    this.changed();
  }

  private reasonToRefuse({ nickname, key }: Seat) {
    const { members } = this;
    if (this.hosting.removed.includes(key)) return "removed";
    if (this.room.ledger || members.length >= Math.max(...playerCounts())) return "full";
    return members.some((member) => isSameNickname(member.nickname, nickname))
      ? "nameTaken"
      : undefined;
  }

  private isAllReady(): boolean {
    const { members } = this;
    return (
      !this.room.ledger &&
      playerCounts().includes(members.length) &&
      members.every(({ isReady, isAway }) => isReady && !isAway)
    );
  }

  private async start(): Promise<void> {
    if (!this.isAllReady()) return;
    const { record } = this.room;
    const table = await createTable(record, [record.seat, ...this.hosting.guests]);
    this.room.begin(table);
    this.register();
    if (!this.room.isPaused) this.send({ type: "GAME_STARTED", table });
    await this.room.advance();
  }

  private changed(): void {
    this.room.save();
    this.announceAndShow();
  }

  private announceAndShow(): void {
    this.announce();
    this.room.notify();
  }
}
