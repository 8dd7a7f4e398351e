// The texts that describe a game: the players' names, whose turn it is, and the last moves.
import type { MoveOutcome } from "../index";
import { explainMove, HAS_CHANCE } from "../index";
import type { Match } from "./match";
import type { Context } from "./page";

export function commentaryOn({ t }: Context, match: Match) {
  const isBot = (player: number | undefined) => match.table.bots.some((bot) => bot === player);
  const people = match.players.filter((player) => !isBot(player));
  /** A lone person is called "you". Several people, or several bots, are called by number. */
  const isYou = (player: number) => people.length === 1 && people[0] === player;
  const isTheBot = (player: number) => match.table.bots.length === 1 && isBot(player);

  function nameOf(player: number): string {
    if (isBot(player)) return isTheBot(player) ? t("Bot") : t("BotNumber", { player });
    return isYou(player) ? t("You") : t("PlayerName", { player });
  }

  function resultFor(player: number): string {
    if (isTheBot(player)) return t("BotWins");
    return isYou(player) ? t("YouWin") : t("PlayerWins", { player });
  }

  function status(): string {
    const { mover, winner, flagged } = match;
    if (mover && isBot(mover)) return t("BotsTurn");
    if (mover) return isYou(mover) ? t("YourTurn") : t("PlayersTurn", { player: mover });
    if (!winner) return t("GameDrawn");
    return flagged ? `${t("OutOfTime")} ${resultFor(winner)}` : resultFor(winner);
  }

  /** A person's last move, and all that chance and the bots have played since. */
  function lastRound(): MoveOutcome[] {
    const byPerson = match.history.map(({ mover, byChance }) => !isBot(mover) && !byChance);
    return match.history.slice(people.length > 0 ? Math.max(byPerson.lastIndexOf(true), 0) : -1);
  }

  const explain = (outcome: MoveOutcome) =>
    explainMove(outcome, isBot(outcome.mover) ? "bot" : isYou(outcome.mover) ? "you" : "player", t);

  /** Explains a move, with the mover's name in front if the mover would otherwise be unclear. */
  function tell(outcome: MoveOutcome): string {
    const { mover } = outcome;
    const move = explain(outcome);
    const isClear = (match.players.length <= 2 && !HAS_CHANCE) || isYou(mover) || isTheBot(mover);
    return isClear ? move : t("MoveBy", { name: nameOf(mover), move });
  }

  return { isBot, people, status, lastRound, nameOf, explain, tell };
}
