import type { ReactNode } from "react";
import { Box, useScreen, Words } from "./site";

/** A page of "Play a friend" other than the game. Screen readers say each new warning. */
export function Sheet({ warning, children }: { warning: string; children?: ReactNode }) {
  return (
    <Box part="page table lobby">
      <Words part="title" level={1}>
        {useScreen().say("Friend")}
      </Words>
      <div role="alert">
        <Words part="warning">{warning}</Words>
      </div>
      {children}
    </Box>
  );
}
