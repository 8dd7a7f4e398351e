colours: { tile: "#b8402f", white: "#fffaf0", black: "#17110f" }
board: { spacing: [60, 60], margin: [26, 26], round: 20 }
cells:
  space: { label: BoardSpace }
# A tile's letter names its black track. The six tiles are rotations of two drawings.
pieces:
  d:
    label: BoardTile
    words: { white: topLeft }
    shapes: &curves
      - { rect: [58, 58], round: 4, fill: tile }
      - { path: M0 -30A30 30 0 0 1 -30 0, stroke: landing, width: 20, ends: butt, when: white-wins }
      - { path: M0 30A30 30 0 0 1 30 0, stroke: landing, width: 20, ends: butt, when: black-wins }
      - { path: M0 -30A30 30 0 0 1 -30 0, stroke: white, width: 10, ends: butt }
      - { path: M0 30A30 30 0 0 1 30 0, stroke: black, width: 10, ends: butt }
  f: { label: BoardTile, words: { white: topRight }, shapes: *curves, turn: 90 }
  c: { label: BoardTile, words: { white: bottomRight }, shapes: *curves, turn: 180 }
  a: { label: BoardTile, words: { white: bottomLeft }, shapes: *curves, turn: 270 }
  e:
    label: BoardTile
    words: { white: topBottom }
    shapes: &straights
      - { rect: [58, 58], round: 4, fill: tile }
      - { rect: [20, 60], fill: landing, when: white-wins }
      - { rect: [60, 20], fill: landing, when: black-wins }
      - { rect: [10, 60], fill: white }
      - { rect: [60, 10], fill: black }
  b: { label: BoardTile, words: { white: leftRight }, shapes: *straights, turn: 90 }
  white:
    { words: { colour: white }, shapes: [{ circle: 20, fill: white, stroke: faint, width: 3 }] }
  black:
    { words: { colour: black }, shapes: [{ circle: 20, fill: black, stroke: faint, width: 3 }] }
marks:
  white-wins:
    legend: PictureWin
    icon: [{ rect: [60, 22], fill: landing }, { rect: [60, 10], fill: white }]
  black-wins:
    legend: PictureWin
    icon: [{ rect: [60, 22], fill: landing }, { rect: [60, 10], fill: black }]
players: [white, black]
steps: { place: played, force: forced }
details: { winningPath: [white-wins, black-wins] }
prompts: { cell: BoardPickSpace, move: BoardPickTile }
