// The site and the custom elements run the React screens on Preact.
import { options, render } from "preact";
import type { ReactNode } from "react";

// Preact waits for a frame before it runs effects, and a hidden tab has no frames.
options.requestAnimationFrame = (run) => queueMicrotask(run);

export const mount = render as (content: ReactNode, parent: Element) => void;
