// The pictures, and the frame in which a board shrinks to fit, or scrolls.
import type { CSSProperties, KeyboardEvent } from "react";
import { useEffect, useRef, useState } from "react";
import { followArrow } from "../index";
import type { DrawingProps, StageProps } from "../screens/kit_types";
import { elementsOf } from "../screens/shapes";
import { classOf, useBeforePaint, watchSizes } from "./browser";

export function Drawing({ part, picture }: DrawingProps) {
  return (
    <svg
      className={classOf(part)}
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      aria-hidden="true"
    >
      {elementsOf(picture, {}, ({ role }) => ({ className: `mangala-art-${role}` }))}
    </svg>
  );
}

/** Arrow keys focus the nearest button, even if disabled, so that every cell can be read. */
export function followArrows(event: KeyboardEvent<HTMLElement>): void {
  if (!event.key.startsWith("Arrow") || event.altKey) return;
  event.preventDefault();
  const places = Array.from(event.currentTarget.querySelectorAll("button"), (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return { button, x: x + width / 2, y: y + height / 2 };
  });
  const here = places.find(({ button }) => button === event.target);
  if (here) followArrow(places, here, event.key)?.button.focus();
}

/** The sides on which part of the board is out of view. */
function hiddenSides(view: Element): string {
  const { scrollLeft: left, scrollTop: up } = view;
  const [right, down] = [
    view.scrollWidth - view.clientWidth - left,
    view.scrollHeight - view.clientHeight - up,
  ];
  return Object.entries({ left, right, up, down })
    .flatMap(([side, pixels]) => (pixels > 2 ? side : []))
    .join(" ");
}

export function Stage({ picture, maxHeight, leastScale, reveal, onFit, children }: StageProps) {
  const { width, height } = picture;
  const scroller = useRef<HTMLDivElement>(null);
  const [hidden, setHidden] = useState("");

  function measure(): void {
    const view = scroller.current;
    if (!view?.clientWidth) return;
    setHidden(hiddenSides(view));
    onFit(Math.min(view.offsetWidth / width, view.offsetHeight / height));
  }

  useBeforePaint(() => {
    const view = scroller.current as HTMLElement;
    return watchSizes([view, ...Array.from(view.children)], measure);
  }, [width, height]);

  // Scrolls the frame, but not the page. A zoomed board with no mark opens at its centre.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new scale moves the point too
  useEffect(() => {
    const view = scroller.current as HTMLElement;
    const towards = (percent: number, length: number, room: number, from: number) => {
      const at = (percent * length) / 100;
      return at > from + room / 8 && at < from + (3 * room) / 4 ? from : at - room / 2;
    };
    view.scrollLeft = towards(
      reveal?.left ?? 50,
      view.scrollWidth,
      view.clientWidth,
      view.scrollLeft,
    );
    view.scrollTop = towards(
      reveal?.top ?? 50,
      view.scrollHeight,
      view.clientHeight,
      view.scrollTop,
    );
  }, [reveal?.left, reveal?.top, leastScale > 0]);

  const sizes = {
    "--m-width": width,
    "--m-height": height,
    "--m-least": leastScale,
    "--m-tallest": maxHeight && `${maxHeight}px`,
  };
  return (
    <div className="mangala-frame" dir="ltr" style={sizes as CSSProperties}>
      <div
        className="mangala-scroller"
        ref={scroller}
        onScroll={measure}
        tabIndex={hidden ? 0 : undefined}
      >
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the keys come from the buttons in it */}
        <div className="mangala-stage" onKeyDown={followArrows}>
          <Drawing part="picture" picture={picture} />
          {children}
        </div>
      </div>
      {hidden !== "" &&
        hidden.split(" ").map((side) => <div key={side} className={classOf(["more", side])} />)}
    </div>
  );
}
