# The defaults for every look. An engine's look.yaml overrides them, and a pack's overrides both.
colours:
  board: "#24454a"
  edge: "#16302f"
  hollow: "#16302f"
  ink: "#fff8ec"
  faint: "#a9c6c3"
  own: "#0f6b63"
  other: "#4a4458"
  played: "#ffd24a"
  path: "#fff3dc"
  landing: "#5fe0a0"
  captured: "#ff6f5e"
  forced: "#6fd3ff"
board: { spacing: [104, 104], margin: [12, 12], round: 26 }
cells:
  square: { size: [92, 92], round: 16, shapes: [{ outline: 0, fill: hollow }] }
  space:
    size: [60, 60]
    round: 5
    shapes: [{ outline: -5, stroke: faint, width: 1, dash: 4, opacity: 50 }]
# What is drawn around the cells. An empty `text` is filled with the item's name or number.
decor:
  ground: { shapes: [{ outline: -2, fill: board, stroke: edge, width: 4 }] }
  ownSide: { shapes: [{ outline: 0, fill: own }] }
  otherSide: { shapes: [{ outline: 0, fill: other }] }
  sideName: { shapes: [{ text: "", size: 26, fill: ink }] }
  sideNumber: { shapes: [{ text: "", size: 25, fill: ink }] }
  cornerNumber: { shapes: [{ text: "", x: 17, y: 18, size: 14, fill: faint }] }
  edgeName: { shapes: [{ text: "", size: 16, fill: faint }] }
  count: { shapes: [{ text: "", size: 32, fill: ink }] }
  arrow: { shapes: [{ path: M-9 0H8M0 -8L8 0L0 8, stroke: path, width: 4 }] }
# Marks are drawn in this order. Each has its own pattern, so that marks differ in greyscale too.
marks:
  path:
    legend: PicturePath
    shapes: [{ outline: 0, stroke: path, width: 2 }]
    icon: [{ path: M-30 0H26M8 -18L28 0L8 18, stroke: path, width: 9 }]
  swept:
    legend: PictureSwept
    shapes:
      - { outline: 0, stroke: forced, width: 4 }
      - { path: M-14 -13L0 -2L14 -13M-14 3L0 14L14 3, stroke: forced, width: 6 }
  threat:
    legend: PictureThreat
    shapes:
      - { outline: -2, stroke: landing, width: 5, dash: 10 }
      - { path: M0 -16L16 0L0 16L-16 0Z, fill: landing }
  win: { legend: PictureWin, shapes: [{ outline: -6, stroke: landing, width: 6 }] }
  forced: { legend: PictureForced, shapes: [{ outline: -2, stroke: forced, width: 4, dash: 7 }] }
  played: { legend: PicturePlayed, shapes: [{ outline: -1, stroke: played, width: 6 }] }
  landing: { legend: PictureLanding, shapes: [{ outline: -7, stroke: landing, width: 5 }] }
  captured:
    legend: PictureCaptured
    shapes: &cross [{ path: M-14 -14L14 14M-14 14L14 -14, stroke: captured, width: 7 }]
  receiver: { legend: PictureReceiver, shapes: [{ outline: 6, stroke: forced, width: 4, dash: 9 }] }
  look:
    legend: HelpMark
    shapes:
      [{ outline: 1, stroke: edge, width: 9 }, { outline: 1, stroke: played, width: 5, dash: 8 }]
  forbidden: { legend: PictureForbidden, shapes: *cross }
