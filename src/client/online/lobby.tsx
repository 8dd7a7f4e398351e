// The room before its game starts: the link, the players and Start.
import { playerCounts } from "../api/moves";
import type { Member } from "./messages";
import { PROBLEM_KEYS } from "./problems";
import type { Room } from "./room";
import { Sheet } from "./sheet";
import { Box, Button, useScreen, useState, Words } from "./site";

function Link({ room }: { room: string }) {
  const { say } = useScreen();
  const [isCopied, setCopied] = useState(false);
  // The query may hold this player's language or theme, and is left out.
  const link = `${location.href.replace(/[?#].*/, "")}#/friend/${room}`;
  // Where the clipboard is refused, the link can still be selected in its field.
  const copy = () =>
    navigator.clipboard.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  return (
    <Box part="card section">
      <Words part="item-title">{say("FriendLink")}</Words>
      <Box part="row">
        <input
          className="mangala-field"
          readOnly
          dir="ltr"
          aria-label={say("FriendLink")}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button testID="copy" onPress={copy}>
          {say(isCopied ? "FriendCopied" : "FriendCopy")}
        </Button>
      </Box>
    </Box>
  );
}

function Player({ room, member }: { room: Room; member: Member }) {
  const { say } = useScreen();
  const { nickname: name, isReady, isAway } = member;
  const isOwn = name === room.record.seat.nickname;
  return (
    <Box part="card item member">
      <Words part="item-title">{isOwn ? say("FriendYou", { name }) : name}</Words>
      <Words part={isAway ? "warning" : isReady ? "state" : "caption"}>
        {say(isAway ? "FriendAway" : isReady ? "FriendReady" : "FriendNotReady")}
      </Words>
      {room.network.remove && !isOwn && (
        <Button
          part="small"
          label={`${say("FriendRemove")}: ${name}`}
          onPress={() => room.run(() => room.network.remove?.(name))}
        >
          {say("FriendRemove")}
        </Button>
      )}
    </Box>
  );
}

export function Lobby({ room }: { room: Room }) {
  const { say } = useScreen();
  const { record, problem, isSaved } = room;
  const { members } = room.network;
  const counts = playerCounts();
  const missing = (counts.find((count) => count >= members.length) ?? 0) - members.length;
  const isConnecting = !record.host && members.length === 1;
  const waiting =
    missing > 0 ? say("FriendNeedsMore", { count: missing }) : say("FriendPressStart");
  const status = isConnecting ? say("FriendConnecting") : waiting;
  return (
    <Sheet warning={problem ? say(PROBLEM_KEYS[problem]) : isSaved ? "" : say("FriendNotSaved")}>
      <Link room={record.room} />
      <div className="mangala-section" aria-live="polite">
        <Words part="heading" level={2}>
          {say("FriendPlayers", { count: Math.max(...counts) })}
        </Words>
        {members.map((member) => (
          <Player key={member.nickname} {...{ room, member }} />
        ))}
        <Words part="lead">{isConnecting && problem ? "" : status}</Words>
      </div>
      <Button
        isPrimary
        testID="start"
        isDisabled={record.isReady || members.length < 2}
        onPress={() => room.getReady()}
      >
        {say("FriendStart")}
      </Button>
    </Sheet>
  );
}
