// The slot for an app's own board.
import { Box } from "../kit";
import { useScreen } from "../screen";
import type { CustomBoardProps, RenderBoard } from "./render_board";

type Props = Pick<CustomBoardProps, "board" | "viewer" | "diagram" | "defaultBoard"> &
  Partial<CustomBoardProps>;

const READ_ONLY = { moves: [], cells: [], onMove() {}, onTap() {} };

/** A component of its own, so that `render` may use hooks. */
function Rendered({ render, ...props }: CustomBoardProps & { render: RenderBoard }) {
  const drawn = render(props);
  return drawn === props.defaultBoard ? drawn : <Box part="custom">{drawn}</Box>;
}

export function CustomBoard(props: Props) {
  const { renderBoard } = useScreen();
  return renderBoard ? (
    <Rendered {...READ_ONLY} {...props} render={renderBoard} />
  ) : (
    props.defaultBoard
  );
}
