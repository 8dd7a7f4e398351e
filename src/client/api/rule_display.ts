// A rule as a page shows it: its sentences, and its examples drawn.
import { getDiagram } from "./diagram";
import { explainMove } from "./explanations";
import { getLegalMoves, getMoveOutcome, getScore } from "./moves";
import { getScene } from "./scene";
import type { Scene } from "./scene_types";
import type { LegendEntry, Picture, Voice } from "./scene_words";
import { IS_OPEN_GRID, labelCell, legendOf, linesOf, nameSide, pictureOf } from "./scene_words";
import { say } from "./translator";
import type { ForbiddenExample, Player, Rule, RuleExample } from "./types";

/** A board that cannot be played. */
export interface StillBoard {
  picture: Picture;
  caption: string;
  /** The caption and every cell, for screen readers. */
  label: string;
}

export interface Figure {
  /** The boards before and after the move. A forbidden move has a single board. */
  boards: StillBoard[];
  legend: LegendEntry[];
  text: string;
}

export function displayStill(
  scene: Scene,
  viewer: Player,
  caption: string,
  voice: Voice,
): StillBoard {
  const cells = scene.cells
    .filter(({ arguments: { count } }) => !IS_OPEN_GRID || count)
    .map((cell) => labelCell(cell, voice.t, (player) => nameSide(player, viewer, voice.t)));
  const label = [caption, ...linesOf(scene), ...cells].join(". ");
  return { picture: pictureOf(scene, voice), caption, label };
}

function exampleFigure({ board, move, player }: RuleExample, voice: Voice): Figure {
  const outcome = getMoveOutcome(board, move, player);
  const scenes = [false, true].map((after) =>
    getScene(getDiagram({ board, move, player, after, viewer: outcome.mover }), outcome.mover),
  );
  return {
    boards: scenes.map((scene, i) =>
      displayStill(scene, outcome.mover, say(voice.t, i === 0 ? "Before" : "After"), voice),
    ),
    legend: legendOf(scenes, outcome.mover, voice),
    text: explainMove(outcome, "you", voice.t),
  };
}

function forbiddenFigure({ board, move, player, textKey }: ForbiddenExample, voice: Voice): Figure {
  const mover =
    player ?? 1 + getScore(board).findIndex((_, i) => getLegalMoves(board, i + 1).length > 0);
  const scene = getScene(getDiagram({ board, move, player: mover, viewer: mover }), mover);
  return {
    boards: [displayStill(scene, mover, say(voice.t, "PictureForbidden"), voice)],
    legend: legendOf([scene], mover, voice),
    text: say(voice.t, textKey),
  };
}

export function displayRule(
  rule: Rule,
  voice: Voice,
): { title: string; text: string; figures: Figure[] } {
  return {
    title: say(voice.t, rule.titleKey),
    text: rule.textKeys.map((key) => say(voice.t, key)).join(" "),
    figures: [
      ...rule.examples.map((example) => exampleFigure(example, voice)),
      ...(rule.forbidden ?? []).map((example) => forbiddenFigure(example, voice)),
    ],
  };
}
