// The pieces that glide over the board during one shot of a move's animation.
import { useEffect, useMemo, useState } from "react";
import type { Player, Scene, Shot } from "../../index";
import { getScene, pictureOf } from "../../index";
import { Drawing } from "../kit";
import { useScreen } from "../screen";

/** How much of the shot has passed, from 0 to 1. */
function useProgressOf(shot: Shot): number {
  const [frame, setFrame] = useState({ shot, progress: 0 });
  useEffect(() => {
    let start: number | undefined;
    let request = requestAnimationFrame(function step(now) {
      start ??= now;
      setFrame({ shot, progress: Math.min((now - start) / shot.milliseconds, 1) });
      request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  }, [shot]);
  return frame.shot === shot ? frame.progress : 0;
}

export function Flights({ shot, viewer }: { shot: Shot; viewer: Player }) {
  const voice = useScreen();
  const progress = useProgressOf(shot);
  const scene = useMemo(() => getScene(shot.arriving, viewer), [shot, viewer]);
  const left = useMemo(() => shot.leaving && getScene(shot.leaving, viewer), [shot, viewer]);
  const items = shot.flights.flatMap(({ from, to }) => {
    const topOf = ({ items }: Scene, id: string) =>
      items.filter(({ key }) => key.startsWith(`piece ${id} `)).pop();
    const piece = topOf(scene, to);
    const [start, end] = left
      ? [topOf(left, from), piece]
      : [from, to].map((id) => scene.cells.find((cell) => cell.id === id));
    if (!piece || !start || !end) return [];
    const along = (axis: "x" | "y") => start[axis] + (end[axis] - start[axis]) * progress;
    return {
      ...piece,
      key: `${from} ${to}`,
      role: "flying",
      x: along("x"),
      y: along("y"),
      ...(!left && { scale: 1 }),
    };
  });
  return <Drawing part="overlay" picture={pictureOf({ ...scene, items }, voice)} />;
}
