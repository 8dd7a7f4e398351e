// Hints, solutions and runs, in every lesson of every shipped pack.
import assert from "node:assert/strict";
import { test } from "node:test";
import { loadClient } from "../support/client.js";
import { quickPack } from "../support/editing.js";
import { output, PACKS, readJson, seeded, write } from "../support/run.js";

function memory() {
  const items = {};
  return {
    getItem: (key) => items[key],
    setItem: (key, text) => Object.assign(items, { [key]: text }),
  };
}

for (const name of PACKS) {
  const { api, out } = loadClient(name);
  const exercises = [...api.COURSE, ...api.getGradedPuzzles()];
  const { rules, puzzles } = readJson(out, "tutorial.json");
  const proved = [
    ...rules.flatMap(({ lesson = [], practice }) => [lesson, practice].flat()),
    ...puzzles,
  ];
  const t = api.createTranslator("tr");
  const settle = (run) =>
    run.shots.length > 0 ? settle(api.advanceRun(run, { type: "tick" })) : run;

  test(`${name}: the hints alone finish each lesson in par, and only the last step tells the move`, () => {
    for (const { lesson } of exercises) {
      const played = [];
      for (let state = api.startLesson(lesson); state; ) {
        const steps = api.getHelp(state, t);
        const { move, among, cells } = state.tree?.hint ?? lesson.hint;
        const [tapped] = api.getTaps(state.board, [move], lesson.player)[0].cells;
        const look = steps.find(({ kind }) => kind === "look");
        const marked =
          look &&
          api
            .getScene(look.diagram, lesson.player)
            .cells.filter(({ marks }) => marks.includes("look"));
        assert.match(steps.map(({ kind }) => kind).join(), /^(rule,)?(look,)?move$/);
        // A word may start on the marked bonus square, which does not tell the word.
        const tellsMove = ({ id }) => id === tapped && name !== "crossword";
        if (cells) assert.ok(marked.length > 0 && !marked.some(tellsMove), lesson.id);
        if (among)
          assert.deepEqual(
            among.filter((each) => api.playLesson(state, each).passes),
            [move],
          );
        if (among) assert.ok(among.length > 1);
        const turn = api.playLesson(state, move);
        assert.ok(turn.passes, lesson.id);
        played.push(move);
        state = turn.next;
      }
      assert.equal(played.length, lesson.par, lesson.id);
      assert.deepEqual(api.getSolutions(lesson)[0], played);
    }
  });

  test(`${name}: solutions and lines are those that the C++ engine played`, () => {
    for (const { id, moves } of proved) {
      const { lesson } = api.findExercise(id);
      const solutions = api.getSolutions(lesson);
      const starts = moves.filter(({ passes }) => passes).map(({ move }) => move);
      assert.equal(new Set(solutions.map(([first]) => first)).size, Math.min(starts.length, 6), id);
      for (const solution of solutions) {
        const turns = api.playSolution(lesson, solution);
        assert.ok(turns.every(({ passes }) => passes) && !turns.at(-1).next, id);
      }
      for (const { move, line = [] } of moves)
        assert.deepEqual(api.playLesson(api.startLesson(lesson), move).line, line);
    }
  });

  test(`${name}: whatever is pressed, a run stays whole, and only the learner's own pass is stored`, () => {
    const random = seeded(5);
    for (const { lesson } of exercises) {
      const storage = memory();
      let [run, hasPassed] = [api.startRun(lesson), false];
      for (let i = 0; i < 12; i++) {
        const { status, moves, buttons, line, otherSolutions, diagram, ...texts } =
          api.displayLesson(run, t);
        assert.doesNotMatch(
          JSON.stringify(Object.values(texts)),
          /\{\w+\}|undefined|NaN|\b([Yy]ou|[Tt]he)\b/,
        );
        assert.equal(moves.length > 0, status === "asking");
        assert.ok(api.getScene(diagram, lesson.player).cells.length > 0);
        hasPassed ||= status === "passed";
        assert.deepEqual(api.getCompletedLessons(storage), hasPassed ? [lesson.id] : []);
        const pressed = [...buttons, line ?? [], otherSolutions].flat().map(({ action }) => action);
        const actions =
          moves.length > 0 && random(3) ? moves.map((move) => ({ type: "move", move })) : pressed;
        run = settle(api.advanceRun(run, actions[random(actions.length)]));
        api.recordRun(storage, run);
      }
    }
  });

  test(`${name}: the banner stays away once every rule's first lesson is done`, () => {
    const storage = memory();
    for (const { lesson, number } of api.COURSE) {
      if (number > 0) continue;
      assert.equal(api.isTutorialBannerHidden(storage), false);
      api.completeLesson(storage, lesson.id);
    }
    assert.equal(api.isTutorialBannerHidden(storage), true);
    assert.equal(
      api.getCourseProgress(storage).next,
      api.COURSE.find(({ number }) => number === 1),
    );
  });

  test(`${name}: getHints agrees with the whole outcome of each move, through seeded games`, () => {
    const random = seeded(9);
    for (let { board, player } = api.START, ply = 0; player && ply < 30; ply++) {
      const outcomes = api
        .getLegalMoves(board, player)
        .map((move) => api.getMoveOutcome(board, move));
      const wins = ({ board: after, nextPlayer: next }) =>
        next === 3 - player &&
        !api.HAS_CHANCE &&
        api
          .getLegalMoves(after, next)
          .some((reply) => api.getMoveOutcome(after, reply).result === "win");
      // Nobody chooses chance's move, and nobody should choose a move that loses at once.
      const described = outcomes.map((each) => [
        each.move,
        !each.byChance &&
          each.result !== "loss" &&
          api.describeMove(each, t) &&
          !wins(each) &&
          api.describeMove(each, t),
      ]);
      assert.deepEqual(
        api.getHints(board, player, t),
        Object.fromEntries(described.filter(([, text]) => text)),
      );
      ({ board, nextPlayer: player } = outcomes[random(outcomes.length)]);
    }
  });
}

test("the score that is promised for the best move is the solver's, though other moves pass", () => {
  const pack = quickPack();
  const board = [0, 1, 0, 1, 1, 4, 20, 0, 1, 0, 0, 3, 0, 17];
  write(pack, "puzzles.yaml", JSON.stringify([{ id: "p", board, task: "keepWinning" }]));
  const { api } = loadClient(pack);
  const { value } = JSON.parse(output(["solve", `${board}`, "--json"]));
  const run = api.advanceRun(api.startRun(api.PUZZLES[0]), { type: "move", move: 4 });
  const { ending } = api.displayLesson({ ...run, shots: [] }, api.createTranslator("en"));
  assert.ok(ending.endsWith(`The best move gets you ${24 + value / 2}.`), ending);
});

test("an asynchronous storage that was not preloaded is refused, and not overwritten", () => {
  const { api } = loadClient("tictactoe");
  const written = [];
  const storage = {
    getItem: async () => '{"completed":["board"]}',
    setItem: (_, text) => written.push(text),
  };
  assert.deepEqual([api.completeLesson(storage, "draw"), written], [false, []]);
});
