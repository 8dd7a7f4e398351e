// A Mangala engine written from the rules alone, with the faults that its arguments name.
import { createInterface } from "node:readline";

const has = (fault) => process.argv.includes(fault);

function play(board, pit) {
  const [store, otherStore] = pit < 6 ? [6, 13] : [13, 6];
  const sown = board[pit];
  board[pit] = sown > 1 ? 1 : 0;
  let last = pit;
  for (let hand = sown - board[pit]; hand > 0; ) {
    last = (last + 1) % 14;
    if (last === otherStore && !has("noSkip")) continue;
    board[last]++;
    hand--;
  }
  const collect = (to, ...pits) => {
    for (const from of pits) board[to] += board.splice(from, 1, 0)[0];
  };
  const rowOf = (end) => [1, 2, 3, 4, 5, 6].map((back) => end - back);
  if (rowOf(otherStore).includes(last) && board[last] % 2 === 0) collect(store, last);
  if (rowOf(store).includes(last) && board[last] === 1 && board[12 - last] > 0)
    collect(store, last, 12 - last);

  const emptied = [store, otherStore].find((end) => rowOf(end).every((cell) => board[cell] === 0));
  if (emptied) collect(has("ownerSweeps") ? 19 - emptied : emptied, ...rowOf(19 - emptied));
  const forgetsLap = has("lapForOneSeat") && store === 13 && sown > 13;
  const goesOn = !emptied || has("lastExtraTurn");
  return {
    [has("capitalBoard") ? "Board" : "board"]: board,
    extraTurn: goesOn && last === store && !forgetsLap,
  };
}

for await (const line of createInterface({ input: process.stdin })) {
  const { board, move } = JSON.parse(line);
  console.log(JSON.stringify(play(board, move)));
}
