// The pages that list the course, the puzzles, and what is to be reviewed.
import type { ReactNode } from "react";
import type { Exercise } from "../index";
import { CAN_PLAY_ANY_BOARD } from "../index";
import { useLoaded } from "../screens/hooks";
import { Box, Words } from "../screens/kit";
import { CourseList, CourseState } from "../screens/lists/course_list";
import { PuzzleList } from "../screens/lists/puzzle_list";
import { ReviewButton, ReviewList } from "../screens/lists/review_list";
import { Item, Pager } from "../screens/lists/rows";
import { useScreen } from "../screens/screen";
import { useProgress } from "../screens/use_progress";
import { linkTo, under } from "./page";
import { knownIds, PAGES, pathOfPage } from "./puzzles";

export function ReviewLink() {
  const { toReview } = useProgress(useScreen().storage);
  const known = useLoaded(toReview.join(), () => knownIds(toReview).catch(() => toReview));
  return <ReviewButton count={(known ?? toReview).length} {...linkTo("review")} />;
}

function ListPage({ titleKey, children }: { titleKey: string; children: ReactNode }) {
  return (
    <Box part="page">
      <Words part="title" level={1}>
        {useScreen().say(titleKey)}
      </Words>
      {children}
    </Box>
  );
}

export function Learn() {
  const { say } = useScreen();
  return (
    <ListPage titleKey="Learn">
      <CourseState open={under("learn")} />
      <ReviewLink />
      <CourseList open={under("learn")} />
      {CAN_PLAY_ANY_BOARD && (
        <Item
          mark="★"
          title={say("PracticeGame")}
          text={say("PracticeGameText")}
          {...linkTo("practice")}
        />
      )}
    </ListPage>
  );
}

export const Puzzles = ({ page, puzzles }: { page: number; puzzles: Exercise[] }) => (
  <ListPage titleKey="Puzzles">
    <ReviewLink />
    <PuzzleList puzzles={puzzles} open={under("puzzles")} />
    <Pager page={page} pages={PAGES} onPage={(to) => location.assign(`#/${pathOfPage(to)}`)} />
  </ListPage>
);

export function Review({ exercises }: { exercises: Exercise[] }) {
  const toReview = new Set(useProgress(useScreen().storage).toReview);
  return (
    <ListPage titleKey="ReviewTitle">
      <ReviewList
        exercises={exercises.filter(({ lesson }) => toReview.has(lesson.id))}
        open={under("review")}
      />
    </ListPage>
  );
}

export const NotLoaded = ({ titleKey, textKey }: { titleKey: string; textKey: string }) => (
  <ListPage titleKey={titleKey}>
    <Words part="warning">{useScreen().say(textKey)}</Words>
  </ListPage>
);
