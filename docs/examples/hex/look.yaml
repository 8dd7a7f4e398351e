# yaml-language-server: $schema=.schemas/look.schema.json
layout:
  hex: [7, 7]
  columns: [a, b, c, d, e, f, g]
  rows: [1, 2, 3, 4, 5, 6, 7]
board: { margin: [56, 52], image: art/board.svg }
colours: { board: "#1d2433", edge: "#141925", played: "#d98a00", landing: "#12a366" }
cells:
  hex: { label: BoardCell, shapes: [{ outline: 0, fill: "#f6e7c6e6" }] }
pieces:
  red: { shapes: [{ image: art/red.svg, size: [72, 72] }] }
  blue: { shapes: [{ image: art/blue.svg, size: [72, 72] }] }
players: [red, blue]
details: { line: [win] }
decor:
  edgeName: { shapes: [{ text: "", size: 24, fill: ink }] }
page:
  logo: art/logo.svg
  icon: art/icon.svg
  css: art/site.css
  light: { page: "#f4f1ea", accent: "#1d55ad", tint: "#e2eaf8" }
  dark: { page: "#141925", surface: "#1d2433", line: "#333c52", accent: "#9cc2ff", on-accent: "#0a1f45", tint: "#22304d" }
