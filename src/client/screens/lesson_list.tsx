import { useState } from "react";
import type { Exercise, TutorialStorage } from "../index";
import { COURSE, DIFFICULTY_KEYS, findExercise, getGradedPuzzles, nameExercise } from "../index";
import type { ScreenProps } from "./context";
import { contextOf } from "./context";
import { Box, Press } from "./kit";
import { Button, Page, ROW, Text } from "./parts";
import { useProgress } from "./use_progress";

const PUZZLES_A_PAGE = 20;

export interface LessonListProps extends ScreenProps {
  storage?: TutorialStorage | undefined;
  /** Called with the id to pass to `LessonScreen`. */
  onOpen(id: string): void;
}

/** Lists the course, the exercises to review, and one page of puzzles. */
export function LessonList({ storage, onOpen, ...props }: LessonListProps) {
  const { t, theme, say } = contextOf(props);
  const { done, total, isFinished, completed, toReview } = useProgress(storage);
  const [page, setPage] = useState(1);
  const puzzles = getGradedPuzzles();
  const pages = Math.ceil(puzzles.length / PUZZLES_A_PAGE);
  const review = toReview.map(findExercise).filter((each): each is Exercise => each !== undefined);

  const row = (exercise: Exercise) => {
    const { id, taskKey, difficulty } = exercise.lesson;
    const name = nameExercise(exercise, t);
    return (
      <Press
        key={id}
        onPress={() => onOpen(id)}
        style={{
          padding: 12,
          borderRadius: 12,
          borderWidth: 1,
          borderColor: theme.line,
          backgroundColor: theme.surface,
        }}
      >
        <Box style={{ ...ROW, justifyContent: "space-between" }}>
          <Text theme={theme} kind="strong">
            {exercise.rule ? name : `${name} · ${say(DIFFICULTY_KEYS[difficulty])}`}
          </Text>
          <Text theme={theme} color={theme.accent}>
            {completed.includes(id) ? say("LessonDone") : ""}
          </Text>
        </Box>
        <Text theme={theme} color={theme.soft}>
          {say(taskKey)}
        </Text>
      </Press>
    );
  };
  const turn = (key: string, to: number) => (
    <Button theme={theme} isDisabled={to < 1 || to > pages} onPress={() => setPage(to)}>
      {say(key)}
    </Button>
  );
  return (
    <Page theme={theme}>
      <Text theme={theme} kind="title">
        {say("Learn")}
      </Text>
      <Text theme={theme} color={theme.soft}>
        {say("LessonProgress", { done, total })}
      </Text>
      <Text theme={theme} kind="strong" color={theme.accent}>
        {isFinished ? say("CourseFinished") : ""}
      </Text>
      {COURSE.map(row)}
      {review.length > 0 && (
        <>
          <Text theme={theme} kind="heading">
            {say("ReviewTitle")}
          </Text>
          <Text theme={theme} color={theme.soft}>
            {say("ReviewText")}
          </Text>
          {review.slice(0, PUZZLES_A_PAGE).map(row)}
        </>
      )}
      <Text theme={theme} kind="heading">
        {pages > 0 ? say("Puzzles") : ""}
      </Text>
      {puzzles.slice((page - 1) * PUZZLES_A_PAGE, page * PUZZLES_A_PAGE).map(row)}
      {pages > 1 && (
        <Box style={{ ...ROW, justifyContent: "center" }}>
          {turn("PagePrevious", page - 1)}
          <Text theme={theme}>{say("PageOf", { page, pages })}</Text>
          {turn("PageNext", page + 1)}
        </Box>
      )}
    </Page>
  );
}
