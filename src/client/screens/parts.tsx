// Small parts that several screens use.
import type { LegendEntry } from "../index";
import { Box, Drawing, Press, Words } from "./kit";
import type { Part, PressProps } from "./kit_types";
import { namesOf } from "./kit_types";

interface ButtonProps extends Omit<PressProps, "part"> {
  part?: Part;
  isPrimary?: boolean;
}

export function Button({ part = "", isPrimary, ...props }: ButtonProps) {
  return <Press part={["button", isPrimary && "primary", ...namesOf(part)]} {...props} />;
}

export function Symbols({ legend }: { legend: LegendEntry[] }) {
  return legend.map(({ label, picture }) => (
    <Box key={label} part="symbol">
      <Drawing part="icon" picture={picture} />
      <Words part="text">{label}</Words>
    </Box>
  ));
}
