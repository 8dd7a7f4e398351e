// The style of each part. A box hands its text style down to the words inside it.
import type { TextStyle, ViewStyle } from "react-native";
import { LOOK } from "../index";
import type { Theme } from "../screens/theme";

export type PartStyle = ViewStyle & { text?: TextStyle };

export function stylesOf(theme: Theme): Record<string, PartStyle | undefined> {
  const { page, surface, ink, soft, line, accent, onAccent, tint, warn, warnTint } = theme;
  const { board = "black", played = accent } = LOOK.colours;
  const row: PartStyle = {
    flexShrink: 1,
    flexDirection: "row",
    flexWrap: "wrap",
    alignItems: "center",
    gap: 6,
  };
  const oneLine: PartStyle = { ...row, flexWrap: "nowrap" };
  const column: PartStyle = { gap: 8 };
  const fill: PartStyle = { position: "absolute", left: 0, top: 0, right: 0, bottom: 0 };
  const framed: PartStyle = { borderWidth: 1, borderRadius: 12, backgroundColor: surface };
  const bold = (fontSize: number, color = ink): PartStyle => ({
    text: { fontSize, color, fontWeight: "700" },
  });
  const quiet = (fontSize: number): PartStyle => ({ text: { fontSize, color: soft } });
  const chosen: PartStyle = { borderColor: accent, backgroundColor: tint };
  const root: PartStyle = {
    text: { color: ink, fontSize: 16, ...(theme.fontFamily && { fontFamily: theme.fontFamily }) },
  };
  return {
    root,
    screen: { ...root, backgroundColor: page },
    ...{ row, choices: row, steps: row, "move-list": row, seats: row },
    help: { ...oneLine, flex: 1 },
    onward: { ...oneLine, flex: 1 },
    ...{ header: oneLine, progress: oneLine, symbol: oneLine },
    ...{ section: column, entry: column, rule: column, example: column, items: column },
    ...{ stills: column, controls: column, notes: column, entries: column, board: column },
    ...{ "panel-body": column, "hint-key": oneLine, overlay: fill },
    page: { ...column, padding: 12 },
    lesson: { ...column, padding: 8 },
    game: { ...column, padding: 8 },
    title: bold(20),
    heading: bold(19),
    lead: quiet(15),
    caption: quiet(13),
    notation: quiet(13),
    finished: bold(16, accent),
    warning: { text: { color: warn } },
    forbidden: { text: { color: warn } },
    card: { ...framed, borderColor: line, padding: 12 },
    button: {
      ...{ ...framed, ...oneLine, ...bold(15), borderColor: soft, alignSelf: "flex-start" },
      ...{
        justifyContent: "center",
        minHeight: 44,
        maxWidth: "100%",
        paddingHorizontal: 10,
        flexShrink: 1,
      },
    },
    field: { ...framed, borderColor: soft, minHeight: 44, width: 160, paddingHorizontal: 10 },
    small: { minHeight: 36, text: { fontSize: 14 } },
    round: { width: 44, paddingHorizontal: 0, flexShrink: 0 },
    grown: { flexGrow: 1 },
    chosen,
    active: chosen,
    disabled: { opacity: 0.5 },
    primary: { borderColor: accent, backgroundColor: accent, text: { color: onAccent } },
    number: {
      minWidth: 32,
      padding: 6,
      borderRadius: 16,
      text: { textAlign: "center", fontWeight: "700" },
    },
    item: { ...oneLine, gap: 12 },
    "item-text": { flex: 1 },
    "item-title": bold(16),
    state: bold(14, accent),
    "course-state": { flexDirection: "column", alignItems: "stretch" },
    "progress-track": { flex: 1, height: 10, borderRadius: 5, backgroundColor: line },
    "progress-fill": { height: 10, borderRadius: 5, backgroundColor: accent },
    tile: { width: 44 },
    picture: { width: "100%" },
    icon: { width: 22, borderRadius: 5, backgroundColor: board },
    cell: { position: "absolute", borderColor: played },
    signs: { position: "absolute", alignItems: "flex-start" },
    picked: { borderWidth: 3 },
    sign: { paddingHorizontal: 3, borderRadius: 6, backgroundColor: surface, ...bold(11) },
    cover: { ...fill, ...column, alignItems: "center", justifyContent: "center" },
    "cover-text": { ...framed, padding: 8, ...bold(16) },
    legend: { ...row, minHeight: 22, text: { fontSize: 13 } },
    tray: { ...row, minHeight: 44 },
    "draft-prompt": { width: "100%" },
    apart: { marginStart: "auto" },
    choice: { flexDirection: "column", gap: 0, alignItems: "center", minWidth: 44 },
    "choice-hint": { text: { fontSize: 11, fontWeight: "400" } },
    task: { paddingStart: 8, borderStartWidth: 4, borderColor: accent },
    "task-head": { ...row, justifyContent: "space-between" },
    "task-text": bold(17),
    dot: { width: 12, height: 12, borderRadius: 6, borderWidth: 2, borderColor: soft },
    current: { borderColor: accent, borderWidth: 3 },
    feedback: { padding: 10, borderRadius: 12, backgroundColor: tint },
    failed: { backgroundColor: warnTint },
    verdict: { text: { fontWeight: "700" } },
    actions: { ...oneLine, minHeight: 44 },
    status: { flexGrow: 1, ...bold(16) },
    seat: { ...oneLine, padding: 4, borderRadius: 12, text: { fontSize: 14 } },
    team: { ...framed, flex: 1, borderColor: line },
    score: bold(16),
    low: { text: { color: warn } },
    panel: { ...column, padding: 12 },
    question: { ...column, padding: 20 },
  };
}
