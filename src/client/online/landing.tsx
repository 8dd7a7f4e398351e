// Asks for a nickname, to open a new room or to join a friend's.
import { isNickname, LONGEST_NICKNAME, tidyNickname } from "./nickname";
import type { RoomRecord } from "./record";
import { isFinished, listRecords } from "./record";
import { Sheet } from "./sheet";
import { Box, Button, Field, useScreen, useState, Words } from "./site";

function Unfinished({ records }: { records: RoomRecord[] }) {
  const { say, language } = useScreen();
  // A host's lobby is listed too, since its link may have been sent already.
  const games = records.flatMap((record) => {
    const { room, savedAt, seat, host, progress } = record;
    const seats = progress?.table.seats ?? (host && [seat, ...host.guests]);
    return seats && !isFinished(record) ? { room, savedAt, seats } : [];
  });
  if (games.length === 0) return null;
  return (
    <Box part="section">
      <Words part="heading" level={2}>
        {say("FriendUnfinished")}
      </Words>
      {games.map(({ room, savedAt, seats }) => (
        <a key={room} className="mangala-card mangala-item" href={`#/friend/${room}`}>
          <Words part="item-title">{seats.map(({ nickname }) => nickname).join(", ")}</Words>
          <Words part="caption">{new Date(savedAt).toLocaleDateString(language)}</Words>
        </a>
      ))}
    </Box>
  );
}

interface LandingProps {
  isInvited: boolean;
  warning: string;
  onNickname(nickname: string): void;
}

export function Landing({ isInvited, warning, onNickname }: LandingProps) {
  const { say } = useScreen();
  const [records] = useState(listRecords);
  const [typed, setTyped] = useState(records[0]?.seat.nickname ?? "");
  const [isRefused, setRefused] = useState(false);
  function submit(): void {
    const nickname = tidyNickname(typed);
    setRefused(!isNickname(nickname));
    if (isNickname(nickname)) onNickname(nickname);
  }
  return (
    <Sheet warning={isRefused ? say("FriendNicknameRule", { count: LONGEST_NICKNAME }) : warning}>
      <Words part="lead">
        {isInvited ? say("FriendInvited", { name: say("GameTitle") }) : say("FriendText")}
      </Words>
      <Box part="row">
        <Field label={say("FriendNickname")} value={typed} onChange={setTyped} onSubmit={submit} />
        <Button isPrimary testID="enter" onPress={submit}>
          {say(isInvited ? "FriendJoin" : "FriendInvite")}
        </Button>
      </Box>
      {!isInvited && <Unfinished records={records} />}
    </Sheet>
  );
}
