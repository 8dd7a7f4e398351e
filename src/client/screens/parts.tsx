// Themed texts, buttons and legends.
import type { ReactNode } from "react";
import type { LegendEntry, Picture } from "../index";
import { LOOK } from "../index";
import { Box, Drawing, Press, Words } from "./kit";
import type { PressProps, Style } from "./kit_types";
import type { Theme } from "./theme";

export const ROW: Style = { flexDirection: "row", flexWrap: "wrap", alignItems: "center", gap: 8 };

const SIZES = { title: 24, heading: 19, strong: 17, body: 16, small: 13 };

interface TextProps {
  theme: Theme;
  kind?: keyof typeof SIZES;
  color?: string;
  /** An empty text renders nothing. */
  children: string | undefined;
}

export function Text({ theme, kind = "body", color = theme.ink, children }: TextProps) {
  const { fontFamily } = theme;
  const fontWeight = kind === "body" || kind === "small" ? "400" : "700";
  const level = kind === "title" ? 1 : kind === "heading" ? 2 : undefined;
  return children ? (
    <Words
      level={level}
      style={{ color, fontSize: SIZES[kind], fontWeight, ...(fontFamily && { fontFamily }) }}
    >
      {children}
    </Words>
  ) : null;
}

interface ButtonProps extends Omit<PressProps, "style" | "children"> {
  theme: Theme;
  isChief?: boolean;
  children: string;
}

export function Button({ theme, isChief, children, ...rest }: ButtonProps) {
  const style: Style = {
    minHeight: 44,
    paddingLeft: 14,
    paddingRight: 14,
    borderRadius: 22,
    borderWidth: 1,
    justifyContent: "center",
    alignSelf: "flex-start",
    maxWidth: "100%",
    borderColor: isChief ? theme.accent : theme.soft,
    backgroundColor: isChief ? theme.accent : theme.surface,
  };
  return (
    <Press style={style} {...rest}>
      <Text theme={theme} color={isChief ? theme.onAccent : theme.ink}>
        {children}
      </Text>
    </Press>
  );
}

export function Page({ theme, children }: { theme: Theme; children: ReactNode }) {
  return <Box style={{ gap: 10, padding: 12, backgroundColor: theme.page }}>{children}</Box>;
}

export function Icon({ picture, size }: { picture: Picture; size: number }) {
  const { board = "black" } = LOOK.colours;
  return (
    <Box style={{ width: size, height: size, borderRadius: size / 5, backgroundColor: board }}>
      <Drawing picture={picture} />
    </Box>
  );
}

export function Legend({ legend, theme }: { legend: LegendEntry[]; theme: Theme }) {
  return (
    <Box isDecor style={{ ...ROW, justifyContent: "center", minHeight: 20 }}>
      {legend.map(({ label, picture }) => (
        <Box key={label} style={{ ...ROW, gap: 4 }}>
          <Icon picture={picture} size={20} />
          <Text theme={theme} kind="small" color={theme.soft}>
            {label}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
