// The lessons and puzzles that were failed or needed help.
import { useState } from "react";
import type { Exercise } from "../../index";
import { nameExercise } from "../../index";
import { Box, Words } from "../kit";
import type { PressProps } from "../kit_types";
import { Button } from "../parts";
import { useScreen } from "../screen";
import type { Open } from "./rows";
import { Item, Pager } from "./rows";

const ITEMS_A_PAGE = 20;

export function ReviewButton({ count, ...props }: { count: number } & Omit<PressProps, "part">) {
  const { say } = useScreen();
  return (
    count > 0 && (
      <Button part="review-button" {...props}>
        {say("ReviewCount", { count })}
      </Button>
    )
  );
}

export function ReviewList({ exercises, open }: { exercises: Exercise[]; open: Open }) {
  const { t, say } = useScreen();
  const [wanted, onPage] = useState(1);
  const pages = Math.ceil(exercises.length / ITEMS_A_PAGE);
  const page = Math.min(wanted, pages);
  return (
    <Box part="section review">
      <Words part="lead">{say("ReviewText")}</Words>
      <Box part="items">
        {exercises.slice((page - 1) * ITEMS_A_PAGE, page * ITEMS_A_PAGE).map((each) => (
          <Item
            key={each.lesson.id}
            mark="↻"
            title={nameExercise(each, t)}
            text={say(each.lesson.taskKey)}
            {...open(each.lesson.id)}
          />
        ))}
      </Box>
      <Pager {...{ page, pages, onPage }} />
    </Box>
  );
}
