import type { ReactNode } from "react";
import { Box, Dialog, Words } from "../kit";
import { Button } from "../parts";
import { RuleCards } from "../rules_screen";
import { useScreen } from "../screen";

/** The rules, during a game. The game runs on, so `children` are its clocks and announcements. */
export function RulesDialog({ onClose, children }: { onClose(): void; children: ReactNode }) {
  const { say } = useScreen();
  const title = say("HowToPlay");
  return (
    <Dialog part="panel" label={title} onClose={onClose}>
      <Box part="header">
        <Words part="title" level={2}>
          {title}
        </Words>
        <Button onPress={onClose}>{say("Close")}</Button>
      </Box>
      {children}
      <Box part="panel-body" label={title} isScrolled>
        <RuleCards />
      </Box>
    </Dialog>
  );
}

export function AbandonDialog({ onClose, onAbandon }: { onClose(): void; onAbandon(): void }) {
  const { say } = useScreen();
  return (
    <Dialog part="question" label={say("GameAskAbandon")} onClose={onClose}>
      <Words part="text">{say("GameAskAbandon")}</Words>
      <Box part="row">
        <Button onPress={onClose}>{say("GameKeepPlaying")}</Button>
        <Button isPrimary onPress={onAbandon}>
          {say("NewGame")}
        </Button>
      </Box>
    </Dialog>
  );
}
