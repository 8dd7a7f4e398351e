# The default look for an external engine. It overrides the shared look, and the pack overrides it.
colours: { shade: "#1d3b3f", light: "#f4ead5", dark: "#14100c" }
cells:
  darkSquare: { size: [92, 92], round: 16, shapes: [{ outline: 0, fill: shade }] }
  hex: { size: [76, 88], round: 38, shapes: [{ outline: 0, fill: hollow }] }
pieces:
  white: { shapes: [{ circle: 34, fill: light, stroke: dark, width: 2 }] }
  black: { shapes: [{ circle: 34, fill: dark, stroke: faint, width: 2 }] }
  stone: { shapes: [{ circle: 9, fill: light, stroke: dark, width: 1 }] }
decor:
  tally:
    shapes:
      [{ circle: 19, fill: dark, stroke: light, width: 2 }, { text: "", size: 24, fill: light }]
marks:
  target: { shapes: [{ circle: 11, fill: landing, stroke: edge, width: 2 }] }
steps:
  {
    place: played,
    move: landing,
    sow: path,
    capture: captured,
    sweep: swept,
    force: forced,
    line: win,
  }
