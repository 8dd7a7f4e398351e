// The public types of `fromBoardgameIo`. The build joins this file to `Engine`'s as one declaration file.
import type { AiEnumerate, Ctx, Game, PlayerID } from "boardgame.io";
import type {
  Engine,
  EngineBan,
  EngineZone,
  PlacedPiece,
} from "../../../client/api/engine_interface";

/** A move or an event, as `ai.enumerate` lists it. */
export type BoardgameIoAction =
  { move: string; args?: unknown[] } | { event: string; args?: unknown[] };

/** The fields of `ctx` that differ from their defaults. */
export type BoardgameIoCtx = Partial<Omit<Ctx, "phase">> & {
  phase?: string | null;
  /** Where several players are active: the first seat to be asked for a move. */
  firstToMove?: PlayerID;
};

export interface BoardgameIoBoard<G> {
  /** Absent until chance has made the draws that set the game up. */
  G?: G;
  ctx?: BoardgameIoCtx;
  /** Present while the game waits for a result of `random`. */
  chance?: {
    /** The move that is under way. It is absent while the game is being set up. */
    move?: string;
    /** The board on which that move was made, if it is not this board. */
    from?: { G: G; ctx?: BoardgameIoCtx };
    /** The numbers that chance has already given to that move. */
    drawn?: number[];
  };
  /** Present on a view, which is `of` a player or of an onlooker. The mover's has the legal moves. */
  view?: { of: PlayerID | null; moves?: BoardgameIoAction[] };
}

export interface BoardgameIoState<G> {
  G: G;
  ctx: Ctx;
}

/** What the adapter's functions get. `G` is a player's view wherever a player is shown the board. */
export type BoardgameIoContext<G, Options> = BoardgameIoState<G> & { options: Options };

// biome-ignore lint/suspicious/noExplicitAny: boardgame.io does not type a move's arguments.
type MoveArguments = any[];

export interface BoardgameIoMove<G, Options> {
  before: BoardgameIoState<G>;
  after: BoardgameIoState<G>;
  /** The name of the move or the event. Chance's moves are `roll`, `shuffle` and `number`. */
  move: string;
  args: MoveArguments;
  playerID: PlayerID;
  byChance: boolean;
  options: Options;
}

export interface BoardgameIoAdapter<G, Options, Facts> {
  /** The default is the game's `minPlayers`, or 2. */
  numPlayers?: number;
  /** Lists the moves to try, in place of the game's `ai.enumerate`. */
  enumerate?(G: G, ctx: Ctx, playerID: PlayerID): AiEnumerate;
  /** The counters of `ctx` that the rules read. A board leaves the others out. */
  counters?: ("turn" | "numMoves")[];
  /** The facts of game.yaml. It may also return `steps`, `path` and `publicMove`. */
  facts?(move: BoardgameIoMove<G, Options>): Facts;
  /** The default is the move's name followed by its arguments, as in `playCard QS`. */
  nameMove?(
    context: BoardgameIoState<G> & { move: string; args: MoveArguments; playerID: PlayerID },
  ): string;
  /** Reads `ctx.gameover`, and returns the winner's id, a list of ids, or null for a draw. */
  getWinner?(context: BoardgameIoContext<G, Options>): PlayerID | PlayerID[] | null;
  getPieces?(context: BoardgameIoContext<G, Options>): PlacedPiece[];
  /** Points by seat. */
  getScore?(context: BoardgameIoContext<G, Options>): number[];
  /** Each forbidden move is written as `{ move, args }`, as in `ai.enumerate`. */
  getForbiddenMoves?(
    context: BoardgameIoContext<G, Options> & { playerID: PlayerID },
  ): (EngineBan<string, number | EngineZone> & { args?: unknown[] })[];
}

/** Makes an engine from a boardgame.io game. The pack's options are the game's `setupData`. */
export type FromBoardgameIo = <
  G,
  Options = Record<string, unknown>,
  Facts = unknown,
  Plugins extends Record<string, unknown> = Record<string, unknown>,
>(
  game: Game<G, Plugins>,
  adapter?: BoardgameIoAdapter<G, Options, Facts>,
) => Engine<BoardgameIoBoard<G>, string, Options, Facts, number, number | EngineZone>;
