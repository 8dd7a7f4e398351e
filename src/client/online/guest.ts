// A guest's side of the network: it keeps one line to the host, and calls again whenever it is lost.
import { Broker } from "./broker";
import { randomId, sign } from "./crypto";
import { Line } from "./line";
import type { Member, Message } from "./messages";
import type { Problem } from "./problems";
import type { Network, Room } from "./room";
import { SETTINGS } from "./settings";
import { isTableFor } from "./table";

export class Guest implements Network {
  private readonly broker = this.register();
  private line: Line | undefined;
  /** What the host has last said on this line. */
  private listed: Member[] | undefined;
  /** Why the last call failed. */
  private failure: Problem | undefined;

  constructor(private readonly room: Room) {}

  get members(): Member[] {
    const { seat, isReady, progress } = this.room.record;
    const { listed = [] } = this;
    const own = { nickname: seat.nickname, isReady, isAway: false };
    if (listed.length > 0)
      return listed.map((each) => (each.nickname === own.nickname ? own : each));
    // Only the host knows which guests are there, so without the host they are left out.
    const host = progress?.table.seats.find(({ key }) => key === progress.table.hostKey);
    return host ? [{ nickname: host.nickname, isReady: true, isAway: true }, own] : [own];
  }

  get problem(): Problem | undefined {
    if (this.listed) return undefined;
    if (this.broker.problem && !this.line?.hasOpened) return "noBroker";
    // During a game, the host is named as away instead.
    return this.room.ledger && this.failure === "noHost" ? undefined : this.failure;
  }

  send(message: Message): void {
    if (this.listed) this.line?.send(message);
  }

  tick(): void {
    this.broker.retry();
    this.line?.closeIfSilent();
    this.call();
    this.announce();
  }

  announce(): void {
    const { record, position } = this.room;
    this.send({ type: "HEARTBEAT", isReady: record.isReady, position });
  }

  close(): void {
    this.line = undefined;
    this.broker.close();
  }

  private register(): Broker {
    return new Broker(randomId(), randomId(), {
      onChange: () => {
        this.call();
        this.room.notify();
      },
      onNobody: () => {
        const { line } = this;
        if (line?.hasOpened) return;
        [this.line, this.failure] = [undefined, "noHost"];
        line?.close();
        this.broker.renew();
      },
    });
  }

  private call(): void {
    const { room, progress } = this.room.record;
    const connection = this.line ? undefined : this.broker.call(progress?.table.address ?? room);
    if (!connection) return;
    const line: Line = new Line(connection, {
      onMessage: (message) => this.room.run(() => this.receive(line, message)),
      onClose: () => line === this.line && this.lose(line),
    });
    this.line = line;
  }

  private lose(line: Line): void {
    if (this.listed) this.failure = "noHost";
    [this.line, this.listed] = [undefined, undefined];
    if (!line.hasOpened) {
      // The connection to the broker may have died unnoticed, so the next call uses a new one.
      this.failure = "noRoute";
      this.broker.renew();
    }
    this.room.notify();
  }

  private async receive(line: Line, message: Message): Promise<void> {
    const { room } = this;
    if (line !== this.line) return;
    if (message.type === "WHO_IS_THERE") {
      const { seat, privateKey } = room.record;
      const signature = await sign(privateKey, ["join", message.nonce, seat]);
      this.failure = message.version === SETTINGS.version ? undefined : "otherVersion";
      line.send({ type: "JOIN", version: SETTINGS.version, seat, signature });
    } else if (message.type === "REFUSED") {
      if (!room.ledger) room.stop(message.reason);
    } else if (message.type === "GAME_STARTED") {
      if (room.ledger || !(await isTableFor(room.record, message.table))) return;
      room.begin(message.table);
      await room.advance();
    } else if (message.type === "HEARTBEAT") {
      const isFirst = !this.listed;
      this.listed = message.members ?? [];
      if (isFirst) this.announce();
      const hostKey = room.record.progress?.table.hostKey;
      if (hostKey && message.position) room.compare(line, hostKey, message.position);
    } else await room.receive(message);
  }
}
