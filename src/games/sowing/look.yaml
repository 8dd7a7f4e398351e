colours:
  board: "#8a5630"
  edge: "#5d371c"
  hollow: "#4a2b16"
  ivory: "#f4ead5"
  teal: "#7cc7c0"
  amber: "#f0b35b"
  violet: "#a9b8ee"
board: { spacing: [112, 116], margin: [10, 80], round: 36 }
cells:
  pit:
    { label: BoardPit, size: [84, 84], round: 42, shapes: &hollow [{ outline: 0, fill: hollow }] }
  store: { label: BoardStore, size: [84, 200], round: 42, shapes: *hollow }
pieces:
  stone:
    tints: [ivory, teal, amber, violet]
    shapes:
      - { circle: 9, fill: tint, stroke: "#2b1a0e", width: 1 }
      - { path: M-5 -1Q-5 -5 -1 -5, stroke: "#fff", width: 2, opacity: 70 }
steps: { sow: path, capture: captured, sweep: swept }
