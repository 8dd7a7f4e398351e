// A rule as a page shows it: its sentences, and its examples drawn.
import type { Board } from "../pack/types";
import { getDiagram } from "./diagram";
import { explainMove } from "./explanations";
import { getLegalMoves, getMoveOutcome, getScore } from "./moves";
import { getScene } from "./scene";
import type { Diagram, Scene } from "./scene_types";
import type { LegendEntry, Picture, Voice } from "./scene_words";
import { IS_OPEN_GRID, labelCell, legendOf, linesOf, nameSide, pictureOf } from "./scene_words";
import { getView } from "./secrets";
import { say } from "./translator";
import type { ForbiddenExample, Player, Rule, RuleExample } from "./types";

/** A board that cannot be played. */
export interface StillBoard {
  /** Set for a rule's example: the position as the viewer sees it, and its diagram. */
  shown?: { board: Board; viewer: Player; diagram: Diagram };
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

/** `views` has the key of each board's caption, the board and its diagram. */
function figureOf(views: [string, Board, Diagram][], viewer: Player, text: string, voice: Voice) {
  const scenes = views.map(([, , diagram]) => getScene(diagram, viewer));
  const boards = views.map(([key, board, diagram], i) => ({
    ...displayStill(scenes[i] as Scene, viewer, say(voice.t, key), voice),
    shown: { board: getView(board, viewer), viewer, diagram },
  }));
  return { boards, legend: legendOf(scenes, viewer, voice), text };
}

function exampleFigure({ board, move, player }: RuleExample, voice: Voice): Figure {
  const outcome = getMoveOutcome(board, move, player);
  const viewer = outcome.mover;
  const diagram = (after: boolean) => getDiagram({ board, move, player, after, viewer });
  const views: [string, Board, Diagram][] = [
    ["Before", board, diagram(false)],
    ["After", outcome.board as Board, diagram(true)],
  ];
  return figureOf(views, viewer, explainMove(outcome, "you", voice.t), voice);
}

function forbiddenFigure({ board, move, player, textKey }: ForbiddenExample, voice: Voice): Figure {
  const mover =
    player ?? 1 + getScore(board).findIndex((_, i) => getLegalMoves(board, i + 1).length > 0);
  const diagram = getDiagram({ board, move, player: mover, viewer: mover });
  return figureOf([["PictureForbidden", board, diagram]], mover, say(voice.t, textKey), voice);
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
