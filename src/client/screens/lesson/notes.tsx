// What a lesson says after a move or a hint.
import type { LessonButton } from "../../index";
import { Box, NOT_SAVED_KEY, Words } from "../kit";
import { Button } from "../parts";
import { useScreen } from "../screen";
import type { LessonHandle } from "./use_lesson";

export function Notes({ lesson, news }: { lesson: LessonHandle; news: string }) {
  const { say } = useScreen();
  const { status, verdict, story, hints, line, otherSolutions } = lesson;
  const isHint = hints.length > 0;
  const paragraphs = isHint ? hints.map(({ text }) => text).reverse() : story;
  if (!verdict && paragraphs.length === 0) return <Box part="notes" />;
  const button = ({ label, action }: LessonButton) => (
    <Button key={label} part="small" onPress={() => lesson.act(action)}>
      {label}
    </Button>
  );
  return (
    <Box part={["notes feedback", status]} label={lesson.title} isScrolled>
      <Words part="verdict">{isHint ? "" : verdict}</Words>
      <Words part="finished">{news}</Words>
      <Words part="warning">{lesson.isSaved ? "" : say(NOT_SAVED_KEY)}</Words>
      <Words part="text">{lesson.ending}</Words>
      {line && button(line)}
      {paragraphs.map((paragraph, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: paragraphs hold no state, and two may be the same
        <Words key={i} part={isHint ? "hint" : "text"}>
          {paragraph}
        </Words>
      ))}
      {otherSolutions.length > 0 && (
        <Box part="row">
          <Words part="text">{say("HelpOtherSolutions")}</Words>
          {otherSolutions.map(button)}
        </Box>
      )}
    </Box>
  );
}
