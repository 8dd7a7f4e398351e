// The texts that describe a game: the players' names, whose turn it is, and the last turns.
import { describeMoveFully } from "../../api/explanations";
import type { AnyStep } from "../../api/outcome";
import type { Board, MoveOutcome } from "../../index";
import {
  explainMove,
  getPieces,
  getSeenMove,
  getView,
  HAS_CHANCE,
  HAS_SECRETS,
  nameMove,
} from "../../index";
import { PACK } from "../../pack/data";
import { withTeamWords } from "../../pack/teams";
import type { ScreenContext } from "../screen";
import type { Match } from "./match";

export type Commentary = ReturnType<typeof commentaryOn>;

/** The owner of each piece that stood where the move captured. */
function victimsOf(before: Board, { steps, mover }: MoveOutcome): number[] {
  const cells = (steps as AnyStep[]).flatMap(({ kind, cells }) =>
    kind === "capture" ? cells : [],
  );
  return getPieces(getView(before)).flatMap(({ cell, ofPlayer }) =>
    ofPlayer && ofPlayer !== mover && cells.includes(cell) ? ofPlayer : [],
  );
}

/**
 * Without `explains`, moves are only named, except where the board would not show enough.
 * `reword` can change how the players are spoken of.
 */
export function commentaryOn(
  { t, say }: ScreenContext,
  match: Match,
  explains: boolean,
  reword = withTeamWords,
) {
  const { people, players, history } = match;
  const isBot = (player: number) => !people.includes(player);
  /** A lone person is called "you". Several people, or several bots, are called by number. */
  const isYou = (player: number) => people.length === 1 && people[0] === player;
  const isNamelessBot = (player: number) => isBot(player) && !PACK.hasSeatNames;
  const isTheBot = (player: number) => match.table.bots.length === 1 && isNamelessBot(player);
  /** Says whichever of four texts fits the player. */
  const about = (you: string, theBot: string, bot: string, other: string) => (player: number) => {
    const ofBot = isTheBot(player) ? theBot : bot;
    return say(isYou(player) ? you : isNamelessBot(player) ? ofBot : other, { player });
  };
  const { nameOf, turnOf, winOf, speakerOf } = reword({
    people,
    say,
    nameOf: about("You", "Bot", "BotNumber", "PlayerName"),
    turnOf: about("YourTurn", "BotsTurn", "BotsTurn", "PlayersTurn"),
    winOf: about("YouWin", "BotWins", "BotNumberWins", "PlayerWins"),
    speakerOf: (player) => (isBot(player) ? "bot" : isYou(player) ? "you" : "named"),
  });

  function status(lookingAt: number | undefined): string {
    if (lookingAt !== undefined) return say("GameLookingBack", { number: lookingAt + 1 });
    const { mover, winner, flagged } = match;
    if (mover) return turnOf(mover);
    if (!winner) return say("GameDrawn");
    return flagged ? `${say("OutOfTime")} ${winOf(winner)}` : winOf(winner);
  }

  const withName = (player: number, move: string) => say("MoveBy", { name: nameOf(player), move });

  /** Names a move, as in "Player 1: pit 3". The name reveals no secrets. */
  const name = (outcome: MoveOutcome) => withName(outcome.mover, nameMove(getSeenMove(outcome), t));

  /** A pack's sentences cannot name a player, so among more than two, this says who lost a piece. */
  function losses(index: number): string[] {
    const before = history[index - 1]?.board ?? match.start;
    const victims = players.length > 2 ? victimsOf(before, history[index] as MoveOutcome) : [];
    return Array.from(new Set(victims), (victim) => {
      const count = victims.filter((each) => each === victim).length;
      return say(isYou(victim) ? "GameYouLose" : "GamePlayerLoses", {
        name: nameOf(victim),
        count,
      });
    });
  }

  /** Tells the moves from `first` up to `end`, which are all by one player. */
  function tell(
    first: number,
    end: number,
    isExplained = explains || HAS_CHANCE || HAS_SECRETS,
  ): string {
    const moves = history.slice(first, end);
    const { mover, winner } = moves[moves.length - 1] as MoveOutcome;
    const speaker = speakerOf(mover);
    const text = moves
      .flatMap((each, i) => [explainMove(each, speaker, t), ...losses(first + i)])
      .join(" ");
    // A pack need not have sentences for a partner, or for every move.
    if (
      (!isExplained && winner === undefined) ||
      (speaker !== "you" && speaker !== "bot" && !text.trim())
    )
      return (
        moves
          // A hint may rest on what only the mover can see.
          .map((each) =>
            [name(each), ...(HAS_SECRETS ? [] : describeMoveFully(each, t))].join(" · "),
          )
          .join(", ")
      );
    if (speaker === "named") return say("GameToPlayer", { name: nameOf(mover), move: text });
    return isYou(mover) || (isTheBot(mover) && !PACK.teams) ? text : withName(mover, text);
  }

  /** The last round and a little more, a paragraph for each turn, keyed by the turn's first move. */
  function log(tellTurn = tell): [number, string][] {
    const turns: [number, string][] = [];
    for (let end = history.length, at = end - 1; at >= 0 && turns.length <= players.length; at--) {
      if (history[at - 1]?.mover === history[at]?.mover) continue;
      turns.unshift([at, tellTurn(at, end)]);
      end = at;
    }
    return match.table.isShort && !match.hasPersonMoved
      ? [...turns, [-1, say("GameShort")]]
      : turns;
  }

  return { nameOf, name, status, tell, log };
}
