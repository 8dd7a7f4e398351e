// A connection to one other browser. It passes on only well-formed messages, one at a time.
import type { DataConnection } from "peerjs";
import type { Message } from "./messages";
import { parseMessage } from "./messages";

/** A browser that goes offline sends no word of it, so this much silence ends a line. */
const SILENCE_MILLISECONDS = 8000;
const OPENING_MILLISECONDS = 15_000;
/** Further messages are dropped. A vote that is dropped comes again after the next heartbeat. */
const MOST_WAITING = 64;

export interface LineEvents {
  onOpen?(): void;
  /** Settles once the message has been dealt with. */
  onMessage(message: Message): Promise<void>;
  onClose(): void;
}

export class Line {
  hasOpened = false;
  private isClosed = false;
  private deadline = Date.now() + OPENING_MILLISECONDS;
  private waiting = 0;

  constructor(
    private readonly connection: DataConnection,
    private readonly events: LineEvents,
  ) {
    connection.on("open", () => {
      this.hasOpened = true;
      events.onOpen?.();
    });
    connection.on("data", (data) => this.receive(data));
    connection.on("close", () => this.close());
    connection.on("error", () => this.close());
  }

  send(message: Message): void {
    if (this.connection.open) this.connection.send(JSON.stringify(message));
  }

  closeIfSilent(): void {
    if (Date.now() > this.deadline) this.close();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.connection.close();
    this.events.onClose();
  }

  private receive(data: unknown): void {
    const message = parseMessage(data);
    if (!message || this.isClosed) return;
    this.deadline = Date.now() + SILENCE_MILLISECONDS;
    if (this.waiting >= MOST_WAITING) return;
    this.waiting++;
    this.events.onMessage(message).finally(() => this.waiting--);
  }
}
