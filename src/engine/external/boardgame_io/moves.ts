// Lists and names the players' moves, and says whose turn it is.
import type { AiEnumerate, Ctx, PlayerID } from "boardgame.io";
import type { Contexts } from "./contexts";
import { type Adapter, expectJson, Unsupported } from "./limits";
import { type Position, type Rules, typeOf } from "./rules";
import type {
  BoardgameIoAction,
  BoardgameIoBoard,
  BoardgameIoCtx,
  BoardgameIoState,
} from "./types";

export type Board = BoardgameIoBoard<unknown>;

/** A board with its whole `ctx`, as the team's code gets it, and the player who moves. */
export type Turn = BoardgameIoState<unknown> & { board: Board; playerID: PlayerID };

/** The values in a move's arguments. Keys are sorted, as they are in any board that mangala sends. */
export function wordsOf(value: unknown): unknown[] {
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [value];
  if (Array.isArray(value)) return value.flatMap(wordsOf);
  const fields = value as Record<string, unknown>;
  return Object.keys(fields)
    .sort()
    .flatMap((key) => wordsOf(fields[key]));
}

function actionOf(item: AiEnumerate[number]): BoardgameIoAction {
  const withArguments = (given: unknown) => {
    const args = given === undefined ? [] : Array.isArray(given) ? given : [given];
    expectJson(args, "args");
    return args.length > 0 ? { args } : {};
  };
  if (typeof item === "object" && item !== null) {
    if ("move" in item) return { move: item.move, ...withArguments(item.args) };
    if ("event" in item) return { event: item.event, ...withArguments(item.args) };
    if ("payload" in item) {
      const { type, args } = item.payload;
      return {
        ...(item.type === "MAKE_MOVE" ? { move: type } : { event: type }),
        ...withArguments(args),
      };
    }
  }
  throw new Unsupported(
    `\`enumerate\` listed ${JSON.stringify(item)}`,
    'list a move as `{ move: "name", args: [] }`, and an event as `{ event: "endTurn" }`',
  );
}

const activeSeats = (ctx: Ctx) =>
  ctx.activePlayers ? Object.keys(ctx.activePlayers) : [ctx.currentPlayer];

export class Moves {
  constructor(
    private readonly rules: Rules,
    private readonly contexts: Contexts,
    private readonly enumerate: NonNullable<Adapter["enumerate"]>,
    private readonly nameMove: Adapter["nameMove"],
  ) {}

  /** Of several active players, the first in seat order who has a move is the one who moves. */
  turnOn(board: Board): Turn {
    const ctx = this.contexts.guarded(this.contexts.expand(board.ctx));
    const first = Number(board.ctx?.firstToMove ?? 0);
    const seats = activeSeats(ctx);
    const turns = [
      ...seats.filter((seat) => Number(seat) >= first),
      ...seats.filter((seat) => Number(seat) < first),
    ].map((playerID) => ({ board, G: board.G, ctx, playerID }));
    const isOpen = turns.length > 1 && !board.view && !board.chance && ctx.gameover === undefined;
    const canMove = (turn: Turn) =>
      [...this.listed(turn).values()].some((action) => this.isLegal(turn, action));
    const stuck = { board, G: board.G, ctx, playerID: ctx.currentPlayer };
    return (isOpen ? turns.find(canMove) : undefined) ?? turns[0] ?? stuck;
  }

  /** While the same players stay active, they take one move each, so that none is kept waiting. */
  passedOn(before: Turn, after: Position): Position {
    if (!before.ctx.activePlayers) return after;
    const stages = Object.entries(this.contexts.expand(after.ctx).activePlayers ?? {});
    const goesOn = stages.every(([seat, stage]) => before.ctx.activePlayers?.[seat] === stage);
    const next = stages.findIndex(([seat]) => Number(seat) > Number(before.playerID));
    return goesOn && next > 0
      ? { ...after, ctx: { ...after.ctx, firstToMove: stages[next]?.[0] } }
      : after;
  }

  /** Names the mover among several active players, on a board where moves cannot be tried. */
  pinned(ctx: Position["ctx"], playerID: PlayerID): BoardgameIoCtx {
    const isShared = activeSeats(this.contexts.expand(ctx)).length > 1;
    return { ...ctx, ...(isShared && { firstToMove: playerID }) };
  }

  nameOf({ G, ctx, playerID }: Turn, action: BoardgameIoAction): string {
    const [move, args] = [typeOf(action), action.args ?? []];
    return `${this.nameMove?.({ G, ctx, playerID, move, args }) ?? [move, ...wordsOf(args).map(String)].join(" ").trim()}`;
  }

  /** What `enumerate` lists, by name. Some of these actions may be illegal. */
  listed(turn: Turn): Map<string, BoardgameIoAction> {
    const byName = new Map<string, BoardgameIoAction>();
    for (const action of turn.board.view?.moves ?? this.enumerated(turn)) {
      const name = this.nameOf(turn, action);
      const other = byName.get(name);
      if (other && JSON.stringify(other) !== JSON.stringify(action))
        throw new Unsupported(
          `${JSON.stringify(other)} and ${JSON.stringify(action)} are both named \`${name}\``,
          "give each move a name of its own with the option `nameMove`",
        );
      byName.set(name, action);
    }
    return byName;
  }

  /** A view cannot judge a move, so it has the legal moves with it, or trusts `enumerate`. */
  isLegal(turn: Turn, action: BoardgameIoAction): boolean {
    const { G, board, playerID } = turn;
    return board.view !== undefined || this.rules.isLegal({ G, ctx: board.ctx }, action, playerID);
  }

  legal(turn: Turn): [string, BoardgameIoAction][] {
    if (turn.board.chance || turn.ctx.gameover !== undefined) return [];
    return [...this.listed(turn)].filter(([, action]) => this.isLegal(turn, action));
  }

  private enumerated({ G, ctx, playerID, board }: Turn): BoardgameIoAction[] {
    try {
      return (this.enumerate(G, ctx, playerID) ?? []).map(actionOf);
    } catch (error) {
      if (board.view) return [];
      throw error;
    }
  }
}
