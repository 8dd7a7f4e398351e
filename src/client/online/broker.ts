// This browser's registration with the PeerJS server, through which browsers find each other.
import type { DataConnection } from "peerjs";
import { Peer } from "peerjs";
import { SETTINGS } from "./settings";

const PATIENCE_MILLISECONDS = 8000;

export interface BrokerEvents {
  onChange(): void;
  /** Without this, calls are refused. */
  onCall?(connection: DataConnection): void;
  /** The browser that was called is not registered. */
  onNobody?(): void;
}

export class Broker {
  /** Holds from a failure until the next success. */
  problem: "noBroker" | "linkTaken" | undefined;
  private peer: Peer;
  private triedAt = Date.now();

  /** The same `token` takes a name back, while the broker still holds it for a lost connection. */
  constructor(
    private readonly name: string,
    private readonly token: string,
    private readonly events: BrokerEvents,
  ) {
    this.peer = this.register();
  }

  /** Returns undefined while the broker is out of reach. */
  call(name: string): DataConnection | undefined {
    if (!this.peer.open) return undefined;
    return this.peer.connect(name, { serialization: "raw", reliable: true });
  }

  /** Registers again if the broker was lost. Open lines to other browsers do not need the broker. */
  retry(): void {
    const { peer } = this;
    const isOverdue = this.millisecondsRegistered > PATIENCE_MILLISECONDS;
    if (peer.open || !(peer.disconnected || isOverdue)) return;
    this.problem ??= "noBroker";
    this.renew();
  }

  /** A broker that is being stopped keeps its old connections, which then lead to nobody. */
  renew(): void {
    this.triedAt = Date.now();
    this.peer.disconnect();
    if (this.peer.destroyed) this.peer = this.register();
    else this.peer.reconnect();
  }

  get millisecondsRegistered(): number {
    return Date.now() - this.triedAt;
  }

  close(): void {
    this.peer.removeAllListeners();
    this.peer.destroy();
  }

  private register(): Peer {
    const { protocol, hostname, port, pathname } = new URL(SETTINGS.broker);
    const secure = protocol === "https:";
    // Every host is given, because PeerJS would otherwise use public servers of its own.
    const peer = new Peer(this.name, {
      ...{ secure, host: hostname, path: pathname, token: this.token },
      port: Number(port) || (secure ? 443 : 80),
      config: { iceServers: SETTINGS.iceServers },
    });
    const { onChange, onCall, onNobody } = this.events;
    peer.on("open", () => {
      this.problem = undefined;
      onChange();
    });
    peer.on("error", ({ type }) => {
      if (type === "peer-unavailable") onNobody?.();
      else if (type !== "webrtc")
        this.problem = type === "unavailable-id" ? "linkTaken" : "noBroker";
      onChange();
    });
    // PeerJS's other serializations would gather a message of any size before we could refuse it.
    peer.on("connection", (connection) =>
      onCall && connection.serialization === "raw" ? onCall(connection) : connection.close(),
    );
    peer.on("call", (call) => call.close());
    return peer;
  }
}
