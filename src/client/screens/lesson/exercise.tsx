// A lesson, exercise or puzzle: the rule, the task, the board, the notes and the buttons.
import { useRef, useState } from "react";
import type { Exercise } from "../../index";
import { COURSE, DIFFICULTY_KEYS, nameExercise } from "../../index";
import { LiveBoard } from "../board/live_board";
import { Announcer, Box, Fitted, Press, Words } from "../kit";
import type { Link } from "../kit_types";
import { Button } from "../parts";
import { useScreen } from "../screen";
import { useProgress } from "../use_progress";
import { Notes } from "./notes";
import type { LessonHandle } from "./use_lesson";
import { useExercise } from "./use_lesson";

/** The button that leads on from a passed lesson. */
export type Onward = Link & { label: string };

interface ExerciseProps {
  exercise: Exercise;
  onward: Onward | undefined;
  /** Turns the dots of the rule's other exercises into links. */
  open?: (id: string) => Link;
  maxBoardHeight?: number | undefined;
}

/** A dot for each exercise of the rule, or a puzzle's difficulty. */
function Steps({
  exercise,
  open,
}: Pick<ExerciseProps, "exercise"> & { open: ExerciseProps["open"] }) {
  const { t, say, storage } = useScreen();
  const { completed } = useProgress(storage);
  if (!exercise.rule)
    return <Words part="caption">{say(DIFFICULTY_KEYS[exercise.lesson.difficulty])}</Words>;
  const steps = COURSE.filter(({ rule }) => rule === exercise.rule).map((each) => {
    const [{ id }, isCurrent] = [each.lesson, each === exercise];
    const isDone = completed.includes(id);
    const label = nameExercise(each, t) + (isDone ? `: ${say("LessonDone")}` : "");
    const dot = <Box key={id} part={["dot", isDone && "done", isCurrent && "current"]} />;
    return open ? (
      <Press key={id} part="step" {...{ label, isCurrent }} {...open(id)}>
        {dot}
      </Press>
    ) : (
      dot
    );
  });
  return steps.length > 1 && <Box part="steps">{steps}</Box>;
}

/** Help has the near half and the verdict's buttons the far half, so none replaces another. */
function Actions({ lesson, onward }: { lesson: LessonHandle; onward: Onward | undefined }) {
  const { say } = useScreen();
  const { status, buttons, act } = lesson;
  const [hint, solution, retry] = ["hint", "solution", "retry"].map((type) =>
    buttons.find(({ action }) => action.type === type),
  );
  const next = status === "passed" ? onward : undefined;
  const isOver = status !== "asking" && status !== "moving";
  return (
    <Box part="actions">
      <Box part="help">
        {solution && (
          <>
            <Button testID="hint" isDisabled={!hint} onPress={() => act({ type: "hint" })}>
              {say("HelpAsk")}
            </Button>
            <Button testID="solution" onPress={() => act(solution.action)}>
              {solution.label}
            </Button>
          </>
        )}
      </Box>
      <Box part="onward">
        {retry && (
          <Button
            testID="retry"
            part={next ? "round" : "grown"}
            label={retry.label}
            isPrimary={!next}
            takesFocus={isOver && !next}
            onPress={() => act(retry.action)}
          >
            {next ? "↻" : retry.label}
          </Button>
        )}
        {next && (
          <Button testID="next" part="grown" isPrimary takesFocus {...next}>
            {next.label}
          </Button>
        )}
      </Box>
    </Box>
  );
}

/** Give it the exercise's id as its `key`. */
export function ExerciseView({ exercise, onward, open, maxBoardHeight }: ExerciseProps) {
  const screen = useScreen();
  const { say } = screen;
  const lesson = useExercise(exercise, screen);
  const { isFinished } = useProgress(screen.storage);
  const { status, run, text } = lesson;
  const { player } = exercise.lesson;
  // At 0, everything fits. At 1, the rule gives way to the notes. At 2, the rule is a step of its own.
  const [cramping, setCramping] = useState(0);
  const [wantsRule, setWantsRule] = useState<boolean>();
  const hasSpoken = useRef(false);
  hasSpoken.current ||= lesson.announcement !== "";
  const hasRuleStep = text !== "" && cramping > (hasSpoken.current ? 0 : 1);
  const isReading = hasRuleStep && (wantsRule ?? !hasSpoken.current);
  const news = status === "passed" && exercise.rule && isFinished ? say("CourseFinished") : "";
  return (
    <Fitted
      part={["lesson", `lesson-${status}`, cramping > 0 && "cramped", isReading && "reading"]}
      cramping={cramping}
      onCramped={(next) => setCramping(Math.min(next, 2))}
    >
      <Box part="header">
        <Words part="title" level={1}>
          {lesson.title}
        </Words>
        {hasRuleStep && (
          <Button part="small" isExpanded={isReading} onPress={() => setWantsRule(!isReading)}>
            {say("LessonRule")}
          </Button>
        )}
      </Box>
      <Words part="rule-text">{hasRuleStep && !isReading ? "" : text}</Words>
      <Box part="task">
        <Box part="task-head">
          <Words part="caption">{lesson.heading}</Words>
          <Steps {...{ exercise, open }} />
        </Box>
        <Words part="task-text">{lesson.task}</Words>
      </Box>
      <LiveBoard
        board={lesson.board}
        viewer={player}
        diagram={lesson.diagram}
        shot={run.shots[0]}
        offer={
          status === "asking" ? { board: run.state.board, player, onMove: lesson.play } : undefined
        }
        cover={isReading ? { label: say("TryIt"), onPress: () => setWantsRule(false) } : undefined}
        maxHeight={maxBoardHeight}
      />
      {/* A new key scrolls new notes to their top. */}
      <Notes key={`${status} ${run.hints}`} {...{ lesson, news }} />
      {!isReading && <Actions {...{ lesson, onward }} />}
      <Announcer text={`${lesson.announcement} ${news}`.trim()} />
    </Fitted>
  );
}
