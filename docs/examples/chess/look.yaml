# yaml-language-server: $schema=.schemas/look.schema.json
layout:
  grid: [8, 8]
  chequered: true
  columns: [a, b, c, d, e, f, g, h]
  rows: [8, 7, 6, 5, 4, 3, 2, 1]
board: { spacing: [72, 72], round: 16, turnsFor: 2 }
colours:
  board: "#40615c"
  faint: "#dfeae6"
  hollow: "#e6d7b8"
  shade: "#7d9b8c"
  played: "#d98a00"
  landing: "#0b8a55"
  captured: "#d32f1f"
  path: "#d98a00"
cells:
  square: { label: BoardSquare, size: [72, 72], round: 0 }
  darkSquare: { label: BoardSquare, size: [72, 72], round: 0 }
players: [K, k]
pieces:
  P: { shapes: [{ image: art/white-pawn.svg, size: [70, 70] }] }
  R: { shapes: [{ image: art/white-rook.svg, size: [70, 70] }] }
  N: { shapes: [{ image: art/white-knight.svg, size: [70, 70] }] }
  B: { shapes: [{ image: art/white-bishop.svg, size: [70, 70] }] }
  Q: { shapes: [{ image: art/white-queen.svg, size: [70, 70] }] }
  K: { shapes: [{ image: art/white-king.svg, size: [70, 70] }] }
  p: { shapes: [{ image: art/black-pawn.svg, size: [70, 70] }] }
  r: { shapes: [{ image: art/black-rook.svg, size: [70, 70] }] }
  n: { shapes: [{ image: art/black-knight.svg, size: [70, 70] }] }
  b: { shapes: [{ image: art/black-bishop.svg, size: [70, 70] }] }
  q: { shapes: [{ image: art/black-queen.svg, size: [70, 70] }] }
  k: { shapes: [{ image: art/black-king.svg, size: [70, 70] }] }
