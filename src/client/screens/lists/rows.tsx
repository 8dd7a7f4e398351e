// The rows, bars and page buttons of the lists.
import { useState } from "react";
import { Box, Field, Press, Words } from "../kit";
import type { Link } from "../kit_types";
import { Button } from "../parts";
import { useScreen } from "../screen";

export type Open = (id: string) => Link;

interface ItemProps extends Link {
  mark: string;
  title: string;
  text: string;
  isDone?: boolean;
}

export function Item({ mark, title, text, isDone = false, ...link }: ItemProps) {
  const { say } = useScreen();
  return (
    <Press part={["card item", isDone && "done"]} {...link}>
      <Box part="mark" isDecor>
        <Words part={["number", isDone && "primary"]}>{isDone ? "✓" : mark}</Words>
      </Box>
      <Box part="item-text">
        <Words part="item-title">{title}</Words>
        <Words part="lead">{text}</Words>
      </Box>
      <Words part="state">{isDone ? say("LessonDone") : ""}</Words>
    </Press>
  );
}

export function ProgressBar({ done, total }: { done: number; total: number }) {
  const { say } = useScreen();
  return (
    <Box part="progress">
      <Words part="lead">{say("LessonProgress", { done, total })}</Words>
      <Box part="progress-track">
        <Box part="progress-fill" place={{ width: `${(100 * done) / total}%` }} />
      </Box>
    </Box>
  );
}

export function Pager({
  page,
  pages,
  onPage,
}: {
  page: number;
  pages: number;
  onPage(page: number): void;
}) {
  const { say } = useScreen();
  const [typed, setTyped] = useState("");
  function turnTo(wanted: number): void {
    setTyped("");
    if (Number.isInteger(wanted)) onPage(Math.min(Math.max(wanted, 1), pages));
  }
  const turn = (key: string, to: number) => (
    <Button isDisabled={to < 1 || to > pages} onPress={() => turnTo(to)}>
      {say(key)}
    </Button>
  );
  return (
    pages > 1 && (
      <Box part="row pager">
        <Words part="text">{say("PageOf", { page, pages })}</Words>
        {turn("PagePrevious", page - 1)}
        {turn("PageNext", page + 1)}
        <Field
          label={say("PageGoTo")}
          value={typed}
          onChange={setTyped}
          onSubmit={() => turnTo(Number(typed || page))}
        />
      </Box>
    )
  );
}
