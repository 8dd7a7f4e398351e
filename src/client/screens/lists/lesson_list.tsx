import { useState } from "react";
import { findExercise, getGradedPuzzles } from "../../index";
import { Box, Words } from "../kit";
import type { ScreenProps } from "../screen";
import { useScreen } from "../screen";
import { useProgress } from "../use_progress";
import { CourseList, CourseState } from "./course_list";
import { PuzzleList } from "./puzzle_list";
import { ReviewButton, ReviewList } from "./review_list";
import { Pager } from "./rows";

const PUZZLES_A_PAGE = 20;

export interface LessonListProps extends ScreenProps {
  /** Called with the id to pass to `LessonScreen`. */
  onOpen(id: string): void;
}

/** Lists the exercises to review, the course, and one page of puzzles. */
export function LessonListView({ onOpen }: LessonListProps) {
  const { say, storage } = useScreen();
  const [page, onPage] = useState(1);
  const [showsReview, showReview] = useState(false);
  const review = useProgress(storage).toReview.flatMap((id) => findExercise(id) ?? []);
  const puzzles = getGradedPuzzles();
  const open = (id: string) => ({ onPress: () => onOpen(id) });
  return (
    <Box part="page lesson-list">
      <Words part="title" level={1}>
        {say("Learn")}
      </Words>
      <CourseState open={open} />
      <ReviewButton
        count={review.length}
        isExpanded={showsReview}
        onPress={() => showReview(!showsReview)}
      />
      {showsReview && review.length > 0 && <ReviewList exercises={review} open={open} />}
      <CourseList open={open} />
      {puzzles.length > 0 && (
        <Box part="section">
          <Words part="title" level={2}>
            {say("Puzzles")}
          </Words>
          <PuzzleList
            puzzles={puzzles.slice((page - 1) * PUZZLES_A_PAGE, page * PUZZLES_A_PAGE)}
            open={open}
          />
          <Pager {...{ page, onPage }} pages={Math.ceil(puzzles.length / PUZZLES_A_PAGE)} />
        </Box>
      )}
    </Box>
  );
}
