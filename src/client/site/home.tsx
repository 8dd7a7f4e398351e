import { useState } from "react";
import { playerCounts } from "../api/moves";
import type { Board } from "../index";
import {
  CAN_PLAY_ANY_BOARD,
  COURSE_STEPS,
  displayStill,
  getDiagram,
  getScene,
  hideTutorialBanner,
  isTutorialBannerHidden,
  PUZZLES,
  RULES,
  START,
} from "../index";
import { PACK } from "../pack/data";
import { Box, Press, Words } from "../screens/kit";
import { CourseState } from "../screens/lists/course_list";
import { Button } from "../screens/parts";
import { Still } from "../screens/rules_screen";
import { useScreen } from "../screens/screen";
import { useProgress, useStored } from "../screens/use_progress";
import { GameTitle } from "./game_title";
import { ReviewLink } from "./list_pages";
import { linkTo, under } from "./page";

function Banner() {
  const { say, storage } = useScreen();
  const [isDismissed, setDismissed] = useState(false);
  if (isTutorialBannerHidden(useStored(storage)) || isDismissed) return null;
  function dismiss(): void {
    if (storage) hideTutorialBanner(storage);
    setDismissed(true);
    document.querySelector("main")?.focus();
  }
  return (
    <Box part="card section banner">
      <Words part="heading" level={2}>
        {say("BannerTitle")}
      </Words>
      <Words part="text">{say("BannerText")}</Words>
      <Box part="row">
        <Button isPrimary {...under("learn")(COURSE_STEPS[0]?.id ?? "")}>
          {say("StartTutorial")}
        </Button>
        <Button onPress={dismiss}>{say("NotNow")}</Button>
      </Box>
    </Box>
  );
}

/** The starting position, or the fullest example if the start is empty or awaits chance. */
function showpiece() {
  const diagramOf = ({ board }: { board: Board }) => getDiagram({ board, viewer: START.player });
  const [examples, start] = [
    RULES.flatMap((rule) => rule.examples).map(diagramOf),
    diagramOf(START),
  ];
  const [fullest = start] = examples.sort((a, b) => b.pieces.length - a.pieces.length);
  const isBare =
    (start.pieces.every(({ count }) => count === 0) && !start.lines) || START.awaitsChance;
  return getScene(isBare ? fullest : start, START.player);
}

export function Home() {
  const screen = useScreen();
  const { say } = screen;
  const counts = playerCounts();
  const isForTwo = counts.every((count) => count === 2);
  const isForMore = counts.some((count) => count > 2);
  const card = (path: string, key: string) => (
    <Press part="card item destination" {...linkTo(path)}>
      <Words part="heading" level={2}>
        {say(key)}
      </Words>
      <Words part="lead">{say(`${key}Text`)}</Words>
    </Press>
  );
  return (
    <Box part="page home">
      <Box part="hero">
        <h1 className="mangala-title">
          <GameTitle />
        </h1>
        <Words part="lead">{say("Tagline")}</Words>
      </Box>
      {useProgress(screen.storage).done > 0 ? <CourseState open={under("learn")} /> : <Banner />}
      <ReviewLink />
      <Still {...displayStill(showpiece(), START.player, say("GameTitle"), screen)} caption="" />
      <Box part="items">
        {card("learn", "Learn")}
        {PUZZLES.length > 0 && card("puzzles", "Puzzles")}
        {CAN_PLAY_ANY_BOARD && card("practice", "PracticeGame")}
        {CAN_PLAY_ANY_BOARD && isForTwo && card("two-players", "TwoPlayers")}
        {CAN_PLAY_ANY_BOARD && isForMore && card("table", "TableChoose")}
        {PACK.hasOnline && card("friend", "Friend")}
      </Box>
    </Box>
  );
}
