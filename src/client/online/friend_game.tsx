// A game with friends, on the same screen as every other game.
import { markGamePlayed } from "../api/progress";
import type { ScreenContext } from "../screens/screen";
import { commentOn } from "./commentary";
import type { FriendSession } from "./friend_session";
import type { Ledger } from "./ledger";
import { modeInGame } from "./mode";
import { PROBLEM_KEYS } from "./problems";
import { unfinishedSeats } from "./record";
import type { Room } from "./room";
import { SITE, useEffect, useScreen } from "./site";

function noticeOf(room: Room, ledger: Ledger, { say }: ScreenContext): string {
  const { problem, network } = room;
  const away = network.members.filter(({ isAway }) => isAway).map(({ nickname }) => nickname);
  if (ledger.isOver) {
    const late = unfinishedSeats(room.record)
      .map(({ nickname }) => nickname)
      .filter((each) => away.includes(each));
    return late.length > 0 ? say("FriendNotTold", { name: late.join(", ") }) : "";
  }
  const notices = [
    problem && say(PROBLEM_KEYS[problem]),
    !problem && away.length > 0 && say("FriendIsAway", { name: away.join(", ") }),
    modeInGame(ledger) === "penalty" && say("FriendPenalty"),
    !room.isSaved && !room.isPaused && say("FriendNotSaved"),
  ];
  return notices.filter(Boolean).join(" ");
}

export function FriendGame({
  room,
  ledger,
  session,
}: {
  room: Room;
  ledger: Ledger;
  session: FriendSession;
}) {
  const screen = useScreen();
  const { storage } = screen;
  useEffect(() => void (storage && markGamePlayed(storage)), [storage]);
  return (
    <SITE.Game
      mode="friend"
      session={session}
      match={session.match}
      notice={noticeOf(room, ledger, screen)}
      comment={(_, match) => commentOn(ledger, screen, match)}
    />
  );
}
