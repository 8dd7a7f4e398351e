// Records games of the original engine, for each mutant to replay.

/**
 * A step is `{ start, board, view }` or `{ parent, move, board, view }`, where `parent` is the
 * index of an earlier step. The methods take and return such indexes.
 */
export function createRecorder(game) {
  const steps = [];
  const played = new Map();
  const depthReached = new Map();
  const add = (step) => steps.push(step) - 1;
  const movesAt = (index) => steps[index].view.moves;

  function play(parent, move) {
    const key = `${parent} ${move}`;
    if (!played.has(key)) played.set(key, add({ parent, move, ...game.play(steps[parent], move) }));
    return played.get(key);
  }

  /** Plays every sequence of up to `depth` moves, and goes on from each position only once. */
  function playTree(root, depth) {
    // Breadth first, so that a mutant's first difference is a short one.
    const queue = [[root, depth]];
    for (const [index, left] of queue) {
      const key = JSON.stringify([steps[index].board, steps[index].player]);
      if (left <= (depthReached.get(key) ?? 0)) continue;
      depthReached.set(key, left);
      for (const move of movesAt(index)) queue.push([play(index, move), left - 1]);
    }
  }

  return { steps, start: (start) => add({ start, ...game.start(start) }), movesAt, play, playTree };
}
