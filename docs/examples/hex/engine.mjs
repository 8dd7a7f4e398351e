// Hex on a rhombus of 7 by 7. Red (player 1) joins the top edge to the bottom edge, and Blue joins
// the left edge to the right edge. A board is a list of rows, with `R`, `B` or `.` for each cell.
const SIZE = 7;
const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);
/** The six ways to a neighbour, in order round a cell. */
const ACROSS = [1, 0, -1, -1, 0, 1];
const DOWN = [0, 1, 1, 0, -1, -1];

const columnOf = (cell) => cell % SIZE;
const rowOf = (cell) => Math.floor(cell / SIZE);
const NAMES = CELLS.map((cell) => `${"abcdefg"[columnOf(cell)]}${rowOf(cell) + 1}`);

/** For each cell, the six cells round it. A place beyond the edge is undefined. */
const RINGS = CELLS.map((cell) =>
  ACROSS.map((across, way) => {
    const [column, row] = [columnOf(cell) + across, rowOf(cell) + DOWN[way]];
    const isOnBoard = Math.min(column, row) >= 0 && Math.max(column, row) < SIZE;
    return isOnBoard ? row * SIZE + column : undefined;
  }),
);

const cellsOf = (board) => [...board.join("")];
const boardOf = (cells) => cells.join("").match(/.{7}/g);
const lineOf = (stone, cell) => (stone === "R" ? rowOf(cell) : columnOf(cell));

/** The stone on this cell, and every stone that is joined to it. */
function chainAt(cells, start) {
  const chain = new Set([start]);
  for (const cell of chain)
    for (const next of RINGS[cell]) if (cells[next] === cells[start]) chain.add(next);
  return [...chain];
}

/** How many of its player's two edges the chain at this cell touches. */
function edgesAt(cells, start) {
  const lines = chainAt(cells, start).map((cell) => lineOf(cells[start], cell));
  return Number(lines.includes(0)) + Number(lines.includes(SIZE - 1));
}

/** The fewest stones with which this colour could still join its edges. */
function stonesNeeded(cells, stone) {
  const costs = CELLS.map(() => CELLS.length);
  const queue = CELLS.filter((cell) => lineOf(stone, cell) === 0).map((cell) => [cell, 0]);
  for (const [cell, before] of queue) {
    const cost = before + Number(cells[cell] === ".");
    if ((cells[cell] !== "." && cells[cell] !== stone) || cost >= costs[cell]) continue;
    costs[cell] = cost;
    for (const next of RINGS[cell]) if (next !== undefined) queue.push([next, cost]);
  }
  return Math.min(...costs.filter((_, cell) => lineOf(stone, cell) === SIZE - 1));
}

function hasWinner(cells) {
  const isWinning = (cell) => cells[cell] !== "." && edgesAt(cells, cell) === 2;
  return CELLS.some((cell) => (rowOf(cell) === 0 || columnOf(cell) === 0) && isWinning(cell));
}

/** What a stone on the empty cell does, read off the board before the move. */
function factsOf(cells, cell, stone, enemy) {
  const ring = RINGS[cell];
  const at = (way) => cells[ring[(way + 6) % 6]];
  const own = ring.filter((next) => cells[next] === stone);
  const chains = new Set(own.map((next) => Math.min(...chainAt(cells, next))));
  const joined = chainAt(cells.with(cell, stone), cell);
  // The far end of a bridge lies beyond two empty neighbours that are side by side.
  const farEnds = ring.map((next, way) => RINGS[next]?.[(way + 1) % 6]);
  const isBridge = (end, way) =>
    at(way) === "." && at(way + 1) === "." && cells[end] === stone && !joined.includes(end);
  const isCut = (_, way) =>
    at(way) === enemy &&
    at(way - 1) === stone &&
    at(way + 1) === stone &&
    !chainAt(cells, ring[(way + 5) % 6]).includes(ring[(way + 1) % 6]);
  return {
    neighbours: own.length,
    chains: chains.size,
    bridges: farEnds.filter(isBridge).length,
    savesBridge: ring.some(isCut),
    blocks: edgesAt(cells.with(cell, enemy), cell) === 2,
  };
}

export default {
  initialBoard: () => boardOf(CELLS.map(() => ".")),

  getValidMoves(board, player) {
    const cells = cellsOf(board);
    const maySwap = player === 2 && cells.join("").replaceAll(".", "") === "R";
    const moves = NAMES.filter((_, cell) => cells[cell] === ".");
    return hasWinner(cells) ? [] : [...moves, ...(maySwap ? ["swap"] : [])];
  },

  applyMove(board, move, player) {
    const [stone, enemy] = player === 1 ? "RB" : "BR";
    const [cells, swap] = [cellsOf(board), move === "swap"];
    // A swap takes Red's stone away, and mirrors it so that it serves Blue as it served Red.
    const first = cells.indexOf("R");
    const cell = swap ? columnOf(first) * SIZE + rowOf(first) : NAMES.indexOf(move);
    const before = swap ? cells.with(first, ".") : cells;
    const after = before.with(cell, stone);
    const edges = edgesAt(after, cell);
    return {
      board: boardOf(after),
      ...(edges === 2
        ? { winner: player, line: chainAt(after, cell) }
        : { nextPlayer: 3 - player }),
      ...(swap && { steps: [] }),
      ...factsOf(before, cell, stone, enemy),
      swap,
      edges,
      needed: stonesNeeded(after, stone),
      advances: stonesNeeded(after, stone) < stonesNeeded(cells, stone),
    };
  },

  getPieces: (board) =>
    cellsOf(board).flatMap((stone, cell) =>
      stone === "." ? [] : { cell, kind: stone === "R" ? "red" : "blue" },
    ),
};
