// "Play a friend". The site loads this script when a player first opens that page.
import { FriendGame } from "./friend_game";
import { Landing } from "./landing";
import { Lobby } from "./lobby";
import { modeOf } from "./mode";
import { PROBLEM_KEYS } from "./problems";
import { Sheet } from "./sheet";
import { Button, SITE, useEffect, useScreen, useState } from "./site";
import STYLES from "./styles.css";
import { Visit } from "./visit";

function Stage({ visit, isInvited }: { visit: Visit; isInvited: boolean }) {
  const { say } = useScreen();
  const { room, session, problem } = visit;
  const warning = problem ? say(PROBLEM_KEYS[problem]) : "";
  if (problem ? problem === "nameTaken" : !room)
    return <Landing {...{ isInvited, warning }} onNickname={(name) => visit.enter(name)} />;
  if (problem || !room)
    return (
      <Sheet warning={warning}>
        {problem === "otherTab" && (
          <Button isPrimary onPress={() => visit.open()}>
            {say("FriendPlayHere")}
          </Button>
        )}
        {isInvited && <Button href="#/friend">{say("NewGame")}</Button>}
      </Sheet>
    );
  return session && room.ledger ? (
    <FriendGame {...{ room, session }} ledger={room.ledger} />
  ) : (
    <Lobby room={room} />
  );
}

function FriendPage({ name }: { name: string }) {
  const { onEvent } = useScreen();
  const [visit, setVisit] = useState<Visit>();
  const [, setChanges] = useState(0);
  useEffect(() => {
    const begun = new Visit(name, (events) => {
      setChanges((count) => count + 1);
      for (const event of events) onEvent?.({ ...event, game: "friend", bots: [] });
    });
    setVisit(begun);
    return () => begun.end();
  }, [name, onEvent]);
  return (
    <div className="mangala-friend" data-mode={visit && modeOf(visit.room)}>
      <style>{STYLES}</style>
      {visit && <Stage visit={visit} isInvited={name !== ""} />}
    </div>
  );
}

SITE.pageOf = (name) => ({
  title: ({ say }) => say("Friend"),
  content: <FriendPage name={name} />,
  isFitted: true,
  hasRules: true,
});
