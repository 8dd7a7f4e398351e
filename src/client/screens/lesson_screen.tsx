import { useState } from "react";
import type { LessonButton } from "../index";
import { getNextExercise } from "../index";
import { Board } from "./board";
import type { ScreenContext, ScreenProps } from "./context";
import { contextOf } from "./context";
import { Announcer, Box } from "./kit";
import { Button, Page, ROW, Text } from "./parts";
import type { LessonHandle, LessonOptions } from "./use_lesson";
import { useLesson } from "./use_lesson";
import { useProgress } from "./use_progress";

export interface LessonScreenProps extends ScreenProps, LessonOptions {
  /** The id of a rule, an exercise or a puzzle. */
  id: string;
  /** Adds a Next button to a passed lesson. Called with the next id, if there is one. */
  onNext?: ((id: string | undefined) => void) | undefined;
  /** The board's `maxHeight`, in pixels. */
  maxBoardHeight?: number | undefined;
}

function Notes({
  lesson,
  context: { theme, say },
}: {
  lesson: LessonHandle;
  context: ScreenContext;
}) {
  const { status, verdict, story, hints, line, otherSolutions } = lesson;
  const paragraphs = hints.length > 0 ? hints.map(({ text }) => text).reverse() : story;
  if (!verdict && paragraphs.length === 0)
    return (
      <Text theme={theme} color={theme.soft}>
        {lesson.text}
      </Text>
    );
  const [color, backgroundColor] =
    status === "failed" ? [theme.warn, theme.warnTint] : [theme.accent, theme.tint];
  const button = ({ label, action }: LessonButton) => (
    <Button key={label} theme={theme} onPress={() => lesson.act(action)}>
      {label}
    </Button>
  );
  return (
    <Box style={{ gap: 6, padding: 12, borderRadius: 12, backgroundColor }}>
      <Text theme={theme} kind="strong" color={color}>
        {hints.length > 0 ? "" : verdict}
      </Text>
      <Text theme={theme}>{lesson.ending}</Text>
      {line && button(line)}
      {paragraphs.map((paragraph, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: paragraphs hold no state, and two may be the same
        <Text key={i} theme={theme}>
          {paragraph}
        </Text>
      ))}
      {otherSolutions.length > 0 && (
        <Box style={ROW}>
          <Text theme={theme}>{say("HelpOtherSolutions")}</Text>
          {otherSolutions.map(button)}
        </Box>
      )}
    </Box>
  );
}

export function LessonScreen({ id, onNext, maxBoardHeight, storage, ...props }: LessonScreenProps) {
  const context = contextOf(props);
  const { theme, say } = context;
  const lesson = useLesson(id, { ...props, storage });
  const { isFinished } = useProgress(storage);
  const { exercise, status, buttons } = lesson;
  // Pressing Next or Retry removes that button, so the board then takes the focus.
  const [hasLeftButton, leaveButton] = useState(false);
  const next = getNextExercise(exercise);
  const hasOnward = status === "passed" && onNext !== undefined;
  const [nextKey, listKey] = exercise.rule ? ["NextLesson", "Learn"] : ["NextPuzzle", "Puzzles"];
  const news = status === "passed" && exercise.rule && isFinished ? say("CourseFinished") : "";
  return (
    <Page theme={theme}>
      <Text theme={theme} kind="title">
        {lesson.title}
      </Text>
      <Box>
        <Text theme={theme} kind="small" color={theme.soft}>
          {lesson.heading}
        </Text>
        <Text theme={theme} kind="strong">
          {lesson.task}
        </Text>
      </Box>
      <Board
        {...props}
        board={lesson.run.state.board}
        player={exercise.lesson.player}
        viewer={exercise.lesson.player}
        diagram={lesson.diagram}
        onMove={status === "asking" ? lesson.play : undefined}
        maxHeight={maxBoardHeight}
        takesFocus={hasLeftButton && status === "asking"}
      />
      <Box style={{ ...ROW, minHeight: 44 }}>
        {hasOnward && (
          <Button
            theme={theme}
            isChief
            takesFocus
            onPress={() => {
              leaveButton(true);
              onNext(next?.lesson.id);
            }}
          >
            {say(next ? nextKey : listKey)}
          </Button>
        )}
        {buttons.map(({ label, action }, i) => {
          const isChief = i === 0 && !hasOnward && status !== "asking" && status !== "moving";
          const isLastHint = status === "asking" && buttons.length === 1 && !hasLeftButton;
          return (
            <Button
              key={action.type}
              {...{ theme, isChief }}
              takesFocus={isChief || (isLastHint && lesson.hints.length > 0)}
              onPress={() => {
                leaveButton(action.type === "retry");
                lesson.act(action);
              }}
            >
              {label}
            </Button>
          );
        })}
      </Box>
      <Text theme={theme} kind="strong" color={theme.accent}>
        {news}
      </Text>
      <Notes {...{ lesson, context }} />
      <Text theme={theme} color={theme.warn}>
        {lesson.isSaved ? "" : say("CourseNotSaved")}
      </Text>
      <Announcer text={`${lesson.announcement} ${news}`.trim()} />
    </Page>
  );
}
