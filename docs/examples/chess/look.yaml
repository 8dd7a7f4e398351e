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

x-white: &white { fill: "#fffaf0", stroke: dark, width: 3 }
x-black: &black { fill: "#2b2622", stroke: "#000", width: 2 }
x-outlines:
  - &pawn M-17 27V21Q-7 15 -5 -1H-11V-6H-6A10 10 0 1 1 6 -6H11V-1H5Q7 15 17 21V27Z
  - &rook M-20 27V20L-13 15V-9L-19 -14V-27H-10V-20H-4V-27H4V-20H10V-27H19V-14L13 -9V15L20 20V27Z
  - &knight M-16 27Q-16 12 -1 -1L-10 1L-17 7L-25 1L-14 -18L-10 -22L-9 -30L-2 -23Q24 -20 21 27Z
  - &bishop M-20 27V21L-7 17L-9 11Q-21 -5 -3 -22A5 5 0 1 1 3 -22L7 -18L0 -6L3 -4L10 -14Q18 0 9 11L7 17L20 21V27Z
  - &queen M-19 27L-16 14L-28 -17L-14 -2L-14 -25L-5 -5L0 -30L5 -5L14 -25L14 -2L28 -17L16 14L19 27Z
  - &king M-18 27V15Q-34 -3 -20 -11Q-11 -14 -3 -7V-18H-9V-24H-3V-31H3V-24H9V-18H3V-7Q11 -14 20 -11Q34 -3 18 15V27Z
pieces:
  P: { shapes: [{ <<: *white, path: *pawn }] }
  R: { shapes: [{ <<: *white, path: *rook }] }
  N: { shapes: [{ <<: *white, path: *knight }, { circle: 2, x: -9, y: -11, fill: dark }] }
  B: { shapes: [{ <<: *white, path: *bishop }] }
  Q: { shapes: [{ <<: *white, path: *queen }] }
  K: { shapes: [{ <<: *white, path: *king }] }
  p: { shapes: [{ <<: *black, path: *pawn }] }
  r: { shapes: [{ <<: *black, path: *rook }] }
  n: { shapes: [{ <<: *black, path: *knight }, { circle: 2, x: -9, y: -11, fill: light }] }
  b: { shapes: [{ <<: *black, path: *bishop }] }
  q: { shapes: [{ <<: *black, path: *queen }] }
  k: { shapes: [{ <<: *black, path: *king }] }
