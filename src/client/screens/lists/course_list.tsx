import type { Rule } from "../../index";
import { COURSE, COURSE_STEPS, formatNumber, nameExercise, RULES } from "../../index";
import { Box, Words } from "../kit";
import { Button } from "../parts";
import { useScreen } from "../screen";
import { useProgress } from "../use_progress";
import type { Open } from "./rows";
import { Item, ProgressBar } from "./rows";

/** The progress bar, with a button for the next step or a message that the course is finished. */
export function CourseState({ open }: { open: Open }) {
  const { say, storage } = useScreen();
  const { done, total, isFinished, completed } = useProgress(storage);
  const next = COURSE_STEPS.find(({ id }) => !completed.includes(id));
  return (
    <Box part="row course-state">
      {total > 0 && <ProgressBar {...{ done, total }} />}
      <Words part="finished">{isFinished ? say("CourseFinished") : ""}</Words>
      {next && !isFinished && (
        <Button isPrimary {...open(next.id)}>
          {say(completed.length > 0 ? "CourseContinue" : "StartTutorial")}
        </Button>
      )}
    </Box>
  );
}

function RuleItem({ rule, open, completed }: { rule: Rule; open: Open; completed: string[] }) {
  const { t, say, language } = useScreen();
  const practice = COURSE.filter((each) => each.rule === rule && each.number > 0).map((each) => {
    const isDone = completed.includes(each.lesson.id);
    return (
      <Button
        key={each.lesson.id}
        part={["small exercise", isDone && "done"]}
        label={nameExercise(each, t) + (isDone ? `: ${say("LessonDone")}` : "")}
        {...open(each.lesson.id)}
      >
        {(isDone ? "✓ " : "") + say("CourseExercise", { number: each.number })}
      </Button>
    );
  });
  return (
    <Box part="entry">
      <Item
        mark={formatNumber(language, RULES.indexOf(rule) + 1)}
        title={say(rule.titleKey)}
        text={say(rule.lesson?.taskKey ?? "CourseRead")}
        isDone={completed.includes(rule.id)}
        {...open(rule.id)}
      />
      {practice.length > 0 && <Box part="row exercises">{practice}</Box>}
    </Box>
  );
}

export function CourseList({ open }: { open: Open }) {
  const { completed } = useProgress(useScreen().storage);
  return RULES.map((rule) => <RuleItem key={rule.id} {...{ rule, open, completed }} />);
}
