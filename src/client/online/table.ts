// Seating the players, and checking a table that the host has sent.
import { playerCounts } from "../api/moves";
import { isSignedBy, randomId, sign } from "./crypto";
import type { Seat, Table } from "./messages";
import type { RoomRecord } from "./record";
import { roomOf } from "./record";

/** Shuffles the seats. */
export async function createTable(host: RoomRecord, players: Seat[]): Promise<Table> {
  const seats = players
    .map(({ nickname, key, commit }) => ({ seat: { nickname, key, commit }, lot: randomId() }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .map(({ seat }) => seat);
  const table = { seats, hostKey: host.seat.key, address: randomId() };
  return { ...table, signature: await sign(host.privateKey, ["table", table]) };
}

/** Whether the room's host has signed the table, and has seated the guest as the guest asked. */
export async function isTableFor(guest: RoomRecord, { signature, ...table }: Table) {
  const { seats, hostKey } = table;
  const [own, twin] = seats.filter(({ key }) => key === guest.seat.key);
  return (
    playerCounts().includes(seats.length) &&
    own?.commit === guest.seat.commit &&
    own.nickname === guest.seat.nickname &&
    twin === undefined &&
    (await roomOf(hostKey)) === guest.room &&
    (await isSignedBy(hostKey, ["table", table], signature))
  );
}
