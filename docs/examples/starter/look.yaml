# yaml-language-server: $schema=.schemas/look.schema.json
# Without this file, the board is shown as text and the moves as buttons.
layout: { grid: [4, 4], chequered: true, columns: [a, b, c, d], rows: [4, 3, 2, 1] }
colours: { hollow: "#7fa39e", shade: "#4f7672" }
cells:
  square: { label: BoardSquare }
  darkSquare: { label: BoardSquare }
# By the `kind` that `getPieces` gives.
pieces:
  white: { shapes: [{ circle: 30, fill: light, stroke: dark, width: 3 }] }
  black: { shapes: [{ circle: 30, fill: dark, stroke: light, width: 2 }] }
players: [white, black]
