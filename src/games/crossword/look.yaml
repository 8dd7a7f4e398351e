# A letter bonus has one dash and a word bonus has three, so bonuses differ by more than colour.
colours:
  board: "#1d3b36"
  edge: "#12292a"
  hollow: "#2d544d"
  tile: "#f6e3b8"
  tileInk: "#2b2118"
  blankInk: "#a3290f"
  doubleLetter: "#3e7296"
  tripleLetter: "#1d4a9e"
  doubleWord: "#a3586b"
  tripleWord: "#ad2b22"
board: { spacing: [60, 60], margin: [34, 34], round: 22 }
decor:
  cornerNumber: { shapes: [] }
  edgeName: { shapes: [{ text: "", size: 24, fill: faint }] }
cells:
  plain: { label: BoardPlain, size: [58, 58], round: 5, shapes: [{ outline: -1, fill: hollow }] }
  doubleLetter:
    label: BoardDoubleLetter
    size: [58, 58]
    round: 5
    shapes:
      - { outline: -1, fill: doubleLetter }
      - &twice { text: ×2, y: -5, size: 30, fill: ink }
      - &letter { path: M-5 18H5, stroke: ink, width: 5, ends: butt }
  tripleLetter:
    label: BoardTripleLetter
    size: [58, 58]
    round: 5
    shapes:
      [
        { outline: -1, fill: tripleLetter },
        &thrice { text: ×3, y: -5, size: 30, fill: ink },
        *letter,
      ]
  doubleWord:
    label: BoardDoubleWord
    size: [58, 58]
    round: 5
    shapes:
      - { outline: -1, fill: doubleWord }
      - *twice
      - &word { path: M-20 18h10m5 0h10m5 0h10, stroke: ink, width: 5, ends: butt }
  tripleWord:
    label: BoardTripleWord
    size: [58, 58]
    round: 5
    shapes: [{ outline: -1, fill: tripleWord }, *thrice, *word]
  centre:
    label: BoardCentre
    size: [58, 58]
    round: 5
    shapes:
      - { outline: -1, fill: doubleWord }
      - { path: M0 -22L6 -7L22 -7L9 3L14 19L0 9L-14 19L-9 3L-22 -7L-6 -7Z, fill: ink }
  slot: { label: BoardSlot, size: [118, 124], round: 12, shapes: [{ outline: -5, fill: edge }] }
  bag: { size: [58, 50], round: 8 }
  score: { label: BoardNoPlayer, size: [58, 50], round: 8 }
  held: { label: BoardNoPlayer, size: [58, 50], round: 8 }
pieces:
  tile:
    label: BoardTile
    shapes:
      - &face { outline: -1, fill: tile }
      - { text: "", of: letter, x: -4, y: -2, size: 40, fill: tileInk }
      - { text: "", x: 18, y: 18, size: 17, fill: tileInk }
  blank:
    label: BoardBlank
    shapes:
      - *face
      - { circle: 24, stroke: blankInk, width: 2 }
      - { text: "", of: letter, size: 34, fill: blankInk }
  rackTile:
    label: BoardRackTile
    shapes:
      - &rackFace { outline: -5, fill: tile }
      - { text: "", of: letter, x: -6, y: -4, size: 72, fill: tileInk }
      - { text: "", x: 34, y: 37, size: 30, fill: tileInk }
  rackBlank:
    label: BoardRackBlank
    shapes: [*rackFace, { circle: 40, stroke: blankInk, width: 4 }]
  back:
    label: BoardBack
    shapes:
      - { outline: -5, fill: hollow }
      - { path: M0 -28L28 0L0 28L-28 0Z, stroke: faint, width: 4 }
  bag:
    label: BoardBag
    shapes:
      - { path: M-62 -18H-38L-44 -8Q-28 20-50 20Q-72 20-56 -8Z, fill: faint }
      - { text: "", size: 32, fill: ink }
  score:
    label: BoardScore
    shapes:
      - { circle: 19, x: -56, fill: faint }
      - { text: "", of: letter, x: -56, size: 28, fill: edge }
      - { text: "", size: 32, fill: ink }
  held:
    label: BoardHeld
    shapes:
      - { rect: [34, 36], x: -4, round: 4, stroke: faint, width: 3 }
      - { text: "", x: -4, size: 26, fill: faint }
marks:
  forced: { legend: PicturePlayed, shapes: [&ring { outline: -1, stroke: played, width: 6 }] }
  across: { shapes: [*ring, { path: M-16 0H14M2 -13L16 0L2 13, stroke: played, width: 7 }] }
  down: { shapes: [*ring, { path: M0 -16V14M-13 2L0 16L13 2, stroke: played, width: 7 }] }
  chosen: { shapes: [{ outline: -3, stroke: landing, width: 10 }] }
  captured: { legend: LegendWithdrawn }
steps: { place: played, withdraw: captured }
texts:
  # `shortfall` is how many tiles the bag lacks for a swap.
  DraftStart: { shortfall: number }
  DraftTile: {}
  DraftSquare: {}
  DraftBlank: {}
  DraftLine: {}
  DraftScore: { scoring: text }
  DraftUnknown: { unknownWord: text }
  DraftSwapping: {}
  DraftAnswer: { words: text, points: number }
  ButtonPlay: { points: number }
  ButtonTakeBack: {}
  ButtonSwap: { tileCount: number }
  ButtonCancel: {}
  ButtonAcross: {}
  ButtonDown: {}
  ButtonPass: {}
  ButtonChallenge: {}
  ButtonAccept: {}
