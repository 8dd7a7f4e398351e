// How the screen speaks of friends. A pack's sentences are about "you" or "the bot", so a friend's
// moves are only named, each with its points.
import { describeMoveFully } from "../api/explanations";
import type { SeatWords } from "../api/seat_words";
import { HAS_SECRETS } from "../api/secrets";
import { withTeamWords } from "../external/teams";
import type { MoveOutcome } from "../pack/types";
import type { Commentary } from "../screens/game/commentary";
import type { Match } from "../screens/game/match";
import type { ScreenContext } from "../screens/screen";
import type { Ledger } from "./ledger";
import { challengeOf } from "./mode";
import { SITE } from "./site";

const CHALLENGE_KEYS = { success: "FriendChallengeWon", failure: "FriendChallengeLost" };

/** Calls every player by their nickname, so that all have the same list of moves. */
function withNicknames(words: SeatWords, { game, player: own }: Ledger): SeatWords {
  const nameOf = (player: number) => game.players[player - 1] ?? "";
  const about = (key: string, ofOwn: SeatWords["nameOf"]) => (player: number) =>
    player === own ? ofOwn(player) : words.say(key, { name: nameOf(player) });
  const { winOf } = withTeamWords({ ...words, nameOf, winOf: about("FriendWins", words.winOf) });
  return { ...words, nameOf, winOf, turnOf: about("FriendsTurn", words.turnOf) };
}

export function commentOn(ledger: Ledger, screen: ScreenContext, match: Match): Commentary {
  const { t, say } = screen;
  const usual = SITE.commentaryOn(screen, match, false, (words) => withNicknames(words, ledger));

  function name(outcome: MoveOutcome): string {
    const [move, played] = [
      usual.name(outcome),
      ledger.game.history[match.history.indexOf(outcome)],
    ];
    return played?.points ? say("FriendPoints", { move, count: played.points }) : move;
  }

  function tellOfFriend(outcome: MoveOutcome): string {
    const challenge = challengeOf(outcome);
    if (challenge) return say(CHALLENGE_KEYS[challenge], { move: name(outcome) });
    return [name(outcome), ...(HAS_SECRETS ? [] : describeMoveFully(outcome, t))].join(" · ");
  }

  const tell: Commentary["tell"] = (first, end, isExplained) =>
    match.history[first]?.mover === ledger.player
      ? usual.tell(first, end, isExplained)
      : match.history.slice(first, end).map(tellOfFriend).join(", ");

  function status(lookingAt: number | undefined): string {
    if (lookingAt !== undefined) return say("FriendLookingBack", { number: lookingAt + 1 });
    if (ledger.number === 0) return say("FriendDealing");
    const isSent = ledger.game.turn === ledger.player && !ledger.isOver && !ledger.awaitsChoice;
    return isSent ? say("FriendWaiting") : usual.status(undefined);
  }

  return { nameOf: usual.nameOf, name, status, tell, log: () => usual.log(tell) };
}
