// Where the seats, the zones and each piece of a hand lie on a table. The TypeScript version of
// src/engine/scene/seating.cpp, which explains each step.
import type { Piece } from "../api/outcome";
import { artOf } from "../api/places";
import { PLAYERS } from "../api/players";
import { rounded } from "../api/scene_items";
import type { Player, Zone } from "../api/types";
import { isBunch, totalOf, zones } from "./zones";

const TABLE_WIDTH = 720;
const TABLE_GAP = 8;
const LEAST_STRIP = 50;
const LEAST_PIECE_WIDTH = 56;
const SEAT_WIDTH = 148;
const PLATE_HEIGHT = 36;
const LEAST_MIDDLE = 200;
export const HAND_LIFT = 18;

/** How large a zone's pieces are drawn. Only a small zone's may be too narrow to tap one by one. */
type ZoneSize = "full" | "small" | "row" | "central";
const TALLEST_PIECE = { small: 72, row: 104, central: 128 };

interface Size {
  width: number;
  height: number;
}

export interface Part extends Size {
  kind: "board" | "plate" | "zone" | "piece";
  /** A plate's player, or the `index` of the zone. */
  index: number;
  x: number;
  y: number;
  scale: number;
  /** For a piece: its index in the zone, and how much of it the later pieces leave in sight. */
  piece?: number;
  shown?: Size;
  /** The piece lies in a line of a chain that runs back. */
  isReversed?: boolean;
}

interface Block extends Size {
  parts: Part[];
}

const moved = ({ parts }: Block, left: number, top: number): Part[] =>
  parts.map((part) => ({ ...part, x: part.x + left, y: part.y + top }));

function single(kind: Part["kind"], index: number, { width, height }: Size, scale = 1): Block {
  const part = { kind, index, x: width / 2, y: height / 2, width, height, scale };
  return { width, height, parts: [part] };
}

/** `board` has no width if the layout has only zones. */
export function seatTable(heldIn: (zone: Zone) => Piece[], board: Size, viewer: Player): Block {
  const tableWidth = Math.max(TABLE_WIDTH, board.width + 2 * TABLE_GAP);
  const unit = tableWidth / TABLE_WIDTH;
  const gap = TABLE_GAP * unit;
  const seats = PLAYERS.map((_, i) => ((Math.max(viewer, 1) - 1 + i) % PLAYERS.length) + 1);

  function flow(blocks: Block[], room: number): Block {
    const all: Block = { width: room, height: 0, parts: [] };
    for (let first = 0, end = 0; first < blocks.length; first = end) {
      let [width, height] = [-gap, 0];
      for (const block of blocks.slice(first)) {
        if (end > first && width + gap + block.width >= room + 1) break;
        width += gap + block.width;
        height = Math.max(height, block.height);
        end++;
      }
      const top = first === 0 ? 0 : all.height + gap;
      let left = (room - width) / 2;
      for (const block of blocks.slice(first, end)) {
        all.parts.push(...moved(block, left, top + (height - block.height) / 2));
        left += block.width + gap;
      }
      all.height = top + height;
    }
    return all;
  }

  const isCompact = (player: Player | undefined) =>
    zones()
      .filter((zone) => zone.player === player && zone.type !== "pile")
      .every((zone) => heldIn(zone).length <= 1 || isBunch(heldIn(zone)));

  function chain(index: number, count: number, size: Size, scale: number, room: number): Block {
    const { width, height } = size;
    const perLine = Math.min(Math.max(Math.floor(room / width), 1), count);
    const drop = height + 2 * gap;
    const box = {
      width: perLine * width,
      height: height + (Math.ceil(count / perLine) - 1) * drop,
    };
    const block = single("zone", index, box, scale);
    for (let piece = 0; piece < count; piece++) {
      const [line, place] = [Math.floor(piece / perLine), piece % perLine];
      const isReversed = line % 2 === 1;
      const x = ((isReversed ? perLine - 1 - place : place) + 0.5) * width;
      const y = height / 2 + line * drop;
      block.parts.push({ kind: "piece", index, x, y, ...size, scale, piece, isReversed });
    }
    return block;
  }

  function zoneBlock(zone: Zone, room: number, zoneSize: ZoneSize): Block {
    const { index, type, name } = zone;
    const held = heldIn(zone);
    const { size = [1, 1] } = artOf("cells", name);
    const smallest = (LEAST_PIECE_WIDTH * unit) / size[0];
    const fit = zoneSize === "full" ? 1 : (TALLEST_PIECE[zoneSize] * unit) / size[1];
    const wanted =
      zoneSize === "small"
        ? Math.min(Math.max(1, smallest), fit)
        : Math.max(smallest, Math.min(1, fit));
    const scale = Math.max(rounded(100 * wanted), 1) / 100;
    const [width, height] = [size[0] * scale, size[1] * scale];
    if (type === "pile") return single("zone", index, { width, height }, scale);
    if (zone.isChain && held.length > 1 && !isBunch(held))
      return chain(index, held.length, { width, height }, scale, room);
    const isHand = type === "hand";
    const isWide = isHand || (zoneSize === "small" && held.length > 0);
    const lift = isHand && zoneSize === "full" ? HAND_LIFT * scale : 0;
    const apart = width + gap / 2;
    const count = isBunch(held) ? 0 : held.length;
    const least = isHand ? Math.min(LEAST_STRIP * unit, apart) : apart;
    const most = 1 + Math.floor(Math.max(room - width + 0.01, 0) / least);
    const lines = Math.max(Math.ceil(count / most), 1);
    const perLine = Math.max(Math.ceil(count / lines), 1);
    const step = Math.min(apart, (room - width) / Math.max(perLine - 1, 1));
    const drop = isHand && step < apart ? 0.6 * height : height + gap / 2;
    const filled = width + (isBunch(held) ? (totalOf(held) - 1) * apart : (perLine - 1) * step);
    const box = {
      width: isWide ? room : Math.min(filled, room),
      height: height + (lines - 1) * drop,
    };
    const parts = moved(single("zone", index, box, scale), 0, lift);
    for (let piece = 0; piece < count; piece++) {
      const [line, place] = [Math.floor(piece / perLine), piece % perLine];
      const inLine = Math.min(perLine, count - line * perLine);
      parts.push({
        ...{ kind: "piece", index, width, height, scale, piece },
        x: box.width / 2 + (place - (inLine - 1) / 2) * step,
        y: lift + height / 2 + line * drop,
        shown: {
          width: place + 1 < inLine ? Math.min(step, width) : width,
          height: line + 1 < lines ? Math.min(drop, height) : height,
        },
      });
    }
    return { width: box.width, height: box.height + lift, parts };
  }

  function seat(player: Player, room: number, isAtBottom = false): Block {
    const width = Math.min(SEAT_WIDTH * unit, room);
    const blocks = [single("plate", player, { width, height: PLATE_HEIGHT * unit })];
    for (const type of ["pile", "row", "hand"])
      for (const zone of zones())
        if (zone.player === player && zone.type === type && !zone.isCentral) {
          const isIdle = heldIn(zone).length === 0 || isBunch(heldIn(zone));
          const shrinks = type === "pile" || (!isAtBottom && (isIdle || isCompact(player)));
          const usual = type === "row" ? "row" : "full";
          blocks.push(zoneBlock(zone, shrinks ? width : room, shrinks ? "small" : usual));
        }
    return flow(blocks, room);
  }

  function cross({ name }: Zone): Block {
    const ofPlayers = zones().filter((zone) => zone.name === name);
    const piles = seats.map((player) => zoneBlock(ofPlayers[player - 1] as Zone, 0, "central"));
    const { width, height } = piles[0] as Block;
    const [across, down, isWide] = [width + gap, height + gap, seats.length > 2];
    const parts: Part[] = [];
    for (const [i, pile] of piles.entries())
      if (isWide && (i === 1 || i + 1 === piles.length))
        parts.push(...moved(pile, i === 1 ? 0 : 2 * across, down / 2));
      else parts.push(...moved(pile, isWide ? across : 0, i === 0 ? down : 0));
    return { width: isWide ? 3 * across - gap : width, height: 2 * down - gap, parts };
  }

  function centre(room: number): Block {
    const blocks = board.width > 0 ? [single("board", 0, board)] : [];
    for (const zone of zones())
      if (!zone.player || (zone.isCentral && seats.length > 4))
        blocks.push(zoneBlock(zone, room, zone.isCentral ? "central" : "full"));
      else if (zone.isCentral && zone.player === 1) blocks.push(cross(zone));
    const flowed = flow(blocks, room);
    const height = Math.max(flowed.height, LEAST_MIDDLE * unit);
    return { width: room, height, parts: moved(flowed, 0, (height - flowed.height) / 2) };
  }

  const room = tableWidth - 2 * gap;
  const hasSeats = zones().some(({ player }) => player);
  const others = hasSeats ? seats.slice(1) : [];
  const [left = 0, right = 0] = [others[0], others[others.length - 1]];
  const hasSides =
    board.width === 0 &&
    others.length >= 2 &&
    zones().every(({ player, type }) => player || type === "pile") &&
    [left, right].every(isCompact);
  const side = SEAT_WIDTH * unit;
  const middle = hasSides
    ? [seat(left, side), centre(room - 2 * (side + gap)), seat(right, side)]
    : [centre(room)];
  const across = hasSides ? others.slice(1, -1) : others;
  const column = (room + gap) / Math.min(across.length, 4) - gap;
  const top = across.map((each) => seat(each, isCompact(each) ? column : room));
  const inner = flow(
    [
      ...(top.length > 0 ? [flow(top, room)] : []),
      flow(middle, room),
      ...(hasSeats ? [seat(seats[0] as Player, room, true)] : []),
    ],
    room,
  );
  return { width: tableWidth, height: inner.height + 2 * gap, parts: moved(inner, gap, gap) };
}
