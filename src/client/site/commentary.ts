// What is said of a game: who is who, whose turn it is, and what the last moves did.
import type { MoveOutcome } from "tutorial";
import { explainMove, START } from "tutorial";
import type { Match } from "./match";
import type { Context } from "./page";

export function commentaryOn({ t }: Context, match: Match, hasBot: boolean) {
  const isBot = (player: number | undefined) =>
    hasBot && player !== undefined && player !== START.player;

  function status(): string {
    const { mover, winner, flagged } = match;
    if (mover)
      return hasBot
        ? t(isBot(mover) ? "BotsTurn" : "YourTurn")
        : t("PlayersTurn", { player: mover });
    if (!winner) return t("GameDrawn");
    const result = hasBot
      ? t(isBot(winner) ? "BotWins" : "YouWin")
      : t("PlayerWins", { player: winner });
    return flagged ? `${t("OutOfTime")} ${result}` : result;
  }

  /** The person's last move, and all that the bot has played since. */
  function lastRound(): MoveOutcome[] {
    const own = match.history.map(({ mover }) => isBot(mover)).lastIndexOf(false);
    return match.history.slice(Math.max(own, 0));
  }

  return {
    isBot,
    status,
    lastRound,
    nameOf: (player: number) =>
      hasBot ? t(isBot(player) ? "Bot" : "You") : t("PlayerName", { player }),
    explain: (outcome: MoveOutcome) =>
      explainMove(outcome, hasBot ? (isBot(outcome.mover) ? "bot" : "you") : "player", t),
  };
}
