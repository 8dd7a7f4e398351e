import { useEffect, useState } from "react";
import { watchProgress } from "../../index";
import { listen, OTHER_TAB_EVENTS, useAfter, useLatest, useOnce } from "../hooks";
import { useReducedMotion } from "../kit";
import { useScreen } from "../screen";
import type { GameSettings } from "./saved_game";
import { Session } from "./session";

/** Runs a game's timers, and follows other tabs. Undefined on a server and while hydrating. */
export function useSession(settings: GameSettings, isFast: boolean): Session | undefined {
  const { onEvent } = useScreen();
  const latest = useLatest({ settings, onEvent });
  const [session, setSession] = useState<Session>();
  const [changes, setChanges] = useState(0);
  const isStill = useReducedMotion();
  const { mode: game, storage, seed } = settings;

  useEffect(() => {
    const opened: Session = new Session({ ...latest.current.settings, mode: game }, (events) => {
      const bots = opened.match?.table.bots ?? [];
      setChanges((count) => count + 1);
      for (const event of events) latest.current.onEvent?.({ ...event, game, bots });
    });
    setSession(opened);
    const stops = [
      listen(OTHER_TAB_EVENTS, () => opened.catchUp()),
      // Another screen on this page may have the same game. It is in the midst of its write.
      watchProgress(() => void Promise.resolve().then(() => opened.catchUp())),
      listen(["pointerdown", "keydown"], () => opened.resume()),
      // Only the window's focus counts, because the screens also focus their own buttons.
      listen(["focus"], ({ target }) => target === globalThis && opened.resume()),
      listen(["pagehide"], () => opened.save()),
    ];
    return () => {
      for (const stop of stops) stop();
      opened.leave();
    };
  }, [game, latest]);

  // An app may build its storage anew on each render, so only the storage's content is compared.
  useEffect(() => {
    if (!session) return;
    Object.assign(session, { isStill, isFast });
    Object.assign(session.saved.settings, { storage, seed });
    if (session.catchUp()) session.resume();
  }, [session, isStill, isFast, storage, seed]);

  const match = session?.match;
  useAfter(session?.delay, `${match?.id} ${changes}`, () => session?.advance());
  useOnce(match?.id, () => match && onEvent?.({ type: "start", game, bots: match.table.bots }));
  return session;
}
