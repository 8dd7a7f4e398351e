const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centreOf(element: Element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Arrows go to the nearest cell that way, playable or not, so that the whole board can be read. */
export function followArrows(board: HTMLElement, cells: () => HTMLElement[]): void {
  board.addEventListener("keydown", (event) => {
    const step = STEPS[event.key];
    if (!step || event.altKey || !(event.target instanceof Element)) return;
    event.preventDefault();
    const [dx, dy] = step;
    const here = centreOf(event.target);
    const ahead = cells()
      .map((cell) => ({ cell, x: centreOf(cell).x - here.x, y: centreOf(cell).y - here.y }))
      .map(({ cell, x, y }) => ({
        cell,
        along: x * dx + y * dy,
        across: Math.abs(x * dy + y * dx),
      }))
      .filter(({ along }) => along > 1)
      .sort((a, b) => a.along + 2 * a.across - (b.along + 2 * b.across));
    ahead[0]?.cell.focus();
  });
}
