import { TABLE } from "../pack/table";
import { boardScene } from "./board_scene";
import type { Diagram, Scene } from "./scene_types";
import type { Player } from "./types";

/** The diagram as a player sees it: their cells are at the bottom, and named as theirs. */
export const getScene = (diagram: Diagram, viewer: Player): Scene =>
  (TABLE?.tableScene ?? boardScene)(diagram, viewer);
