colours: { cross: "#f0b35b", nought: "#7cc7c0" }
cells:
  square: { label: BoardSquare }
pieces:
  x:
    words: { mark: x }
    shapes: [{ path: M-17 -17L17 17M-17 17L17 -17, stroke: cross, width: 10 }]
  o: { words: { mark: o }, shapes: [{ circle: 20, stroke: nought, width: 10 }] }
players: [x, o]
steps: { mark: played, line: win }
details: { threatCells: [threat] }
