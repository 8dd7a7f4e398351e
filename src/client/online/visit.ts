// A stay on the page of one room. It opens the stored room, and closes it when the player leaves.
import type { TutorialEvent } from "../screens/events";
import { listen } from "../screens/hooks";
import { FriendSession } from "./friend_session";
import { Guest } from "./guest";
import { Host } from "./host";
import type { Problem } from "./problems";
import { createRecord, isRoom, loadRecord, removeOldRecords, saveRecord } from "./record";
import { Room } from "./room";
import { SITE } from "./site";

const connect = (room: Room) =>
  room.record.host ? new Host(room, room.record.host) : new Guest(room);

export class Visit {
  room: Room | undefined;
  /** Undefined until the game has started. */
  session: FriendSession | undefined;
  private failure: Problem | undefined;
  private isEntering = false;
  private readonly stops: (() => void)[];

  /** `name` is the room in the address, or is empty for a player who is about to invite friends. */
  constructor(
    private readonly name: string,
    private readonly onChange: (events: TutorialEvent[]) => void,
  ) {
    this.stops = [
      listen(["storage"], () => this.room?.yieldToOtherTab()),
      listen(["pagehide"], () => this.close()),
      // The browser's Back button can bring a page back just as it was left.
      listen(["pageshow"], () => this.room || this.open()),
    ];
    this.open();
  }

  /** Why the player is not in the room. */
  get problem(): Problem | undefined {
    return this.failure ?? this.room?.ending;
  }

  async enter(nickname: string): Promise<void> {
    if (this.isEntering) return;
    this.isEntering = true;
    const record = await createRecord(nickname, this.name || undefined);
    // Another tab may have entered the room while this tab was asking for a nickname.
    const isNew = this.problem === "nameTaken" || !loadRecord(record.room);
    this.close();
    if (isNew) {
      removeOldRecords();
      saveRecord(record);
    }
    if (!this.name) return location.replace(`#/friend/${record.room}`);
    this.isEntering = false;
    this.open();
  }

  open(): void {
    this.close();
    const record = this.name ? loadRecord(this.name) : undefined;
    if (!isSecureContext || typeof RTCPeerConnection === "undefined") this.failure = "unsupported";
    else if (this.name && !isRoom(this.name)) this.failure = "badLink";
    else if (record === "unreadable") this.failure = "unreadable";
    else if (record)
      try {
        this.room = new Room(record, connect, () => this.update());
      } catch {
        this.failure = "unreadable";
      }
    this.update();
  }

  end(): void {
    for (const stop of this.stops) stop();
    this.close();
  }

  private close(): void {
    this.session?.leave();
    this.room?.close();
    [this.room, this.session] = [undefined, undefined];
    SITE.DEALT_VIEWS.clear();
  }

  private update(): void {
    const { room } = this;
    if (room?.ledger && !this.session) {
      this.session = new FriendSession(room, room.ledger, this.onChange);
      this.onChange([{ type: "start" }]);
    }
    if (this.session) this.session.update();
    else this.onChange([]);
  }
}
