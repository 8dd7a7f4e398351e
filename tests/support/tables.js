// Packs whose positions a test lists by hand, to try layouts and taps without any rules.
import { bundleClient } from "./client.js";
import "./external.js";
import { generate, output, scratch, write } from "./run.js";

/**
 * `positions` maps a name to `{ pieces, moves, bans }`, and each move to `{ pieces, steps }`. The
 * first position is the start. Player 1 moves, and then player 2 wins by their only move. With
 * `secrets`, a piece in another player's hand is seen as a back.
 */
export function tablePack(look, positions, { players = 2, secrets = false } = {}) {
  const pack = scratch();
  const settings = `players: ${players}\nsecrets: ${secrets}\nlawMoves: 100\nbans: [rule]`;
  write(
    pack,
    "game.yaml",
    `format: 2\nid: table\nengine: { module: engine.mjs }\nlanguages: [en]\n${settings}\n`,
  );
  write(pack, "look.yaml", look);
  write(pack, "rules.yaml", "rules:\n  - { id: any, lesson: { board: start, task: {} } }\n");
  write(
    pack,
    "texts/en.yaml",
    "GameTitle: Table\nRuleAnyTitle: Any\nRuleAnyText1: Move.\nLessonTaskAny: Move.\nForbiddenRule: Not that.\n",
  );
  write(
    pack,
    "engine.mjs",
    `const POSITIONS = ${JSON.stringify(positions)};
const seenBy = (viewer) => (piece) =>
  piece.zone === "hand" && viewer !== undefined && piece.ofPlayer !== viewer ? { ...piece, kind: "back" } : piece;
export default {
  initialBoard: () => ({ at: Object.keys(POSITIONS)[0] }),
  getPlayer: ({ move }) => (move === undefined ? 1 : 2),
  getValidMoves: ({ at, move }) => (move === undefined ? Object.keys(POSITIONS[at].moves ?? { wait: 0 }) : ["end"]),
  getForbiddenMoves: ({ at, move }) => (move === undefined ? (POSITIONS[at].bans ?? []) : []),
  ${secrets ? "getView: (board, viewer) => ({ ...board, viewer })," : ""}
  applyMove: (board, move) =>
    board.move === undefined
      ? { board: { ...board, move }, nextPlayer: 2, steps: POSITIONS[board.at].moves?.[move].steps }
      : { board, winner: 2, steps: [] },
  getPieces: ({ at, move, viewer }) => (POSITIONS[at].moves?.[move] ?? POSITIONS[at]).pieces.map(seenBy(viewer)),
};
`,
  );
  return pack;
}

/** The pack, accepted, with its generated client. */
export function tableClient(...given) {
  const pack = tablePack(...given);
  output(["accept", pack]);
  return { pack, api: bundleClient(generate(pack, "--target", "ts")) };
}

/** Pieces in a zone, from their kinds with spaces between. */
export const held = (zone, kinds, ofPlayer) =>
  kinds
    .split(" ")
    .filter(Boolean)
    .map((kind) => ({ zone, kind, ...(ofPlayer && { ofPlayer }) }));

/** Pieces of one kind on these cells. A cell that is listed twice holds two. */
export const on = (kind, ...cells) => cells.map((cell) => ({ cell, kind }));
