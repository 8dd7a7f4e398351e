# Each seat has a shape as well as a colour. A square is two steps of `spacing`.
colours:
  board: "#1f2a37"
  edge: "#121a24"
  hollow: "#33445a"
  faint: "#9fb2c9"
  red: "#ff8a7a"
  green: "#63dd9b"
  yellow: "#ffd95a"
  blue: "#85c1ff"
board: { spacing: [30, 30], margin: [25, 25], round: 30 }
decor:
  cornerNumber: { shapes: [] }
  arrow: { shapes: [{ path: M-4 -7L4 0L-4 7, stroke: path, width: 4 }] }
  ground:
    shapes:
      - { outline: -2, fill: board, stroke: edge, width: 4 }
      - { path: M-90 -450H90V-90H450V90H90V450H-90V90H-450V-90H-90Z, fill: hollow }
      # Each seat's yard, and then its start square, home column and home.
      - { rect: [340, 340], x: -270, y: 270, round: 40, fill: red, opacity: 30 }
      - { path: M-90 330H-30V90L0 0L30 90V390H-90ZM-90 90L0 0L90 90Z, fill: red, opacity: 50 }
      - { rect: [340, 340], x: -270, y: -270, round: 40, fill: green, opacity: 30 }
      - {
          path: M-330 -90V-30H-90L0 0L-90 30H-390V-90ZM-90 -90L0 0L-90 90Z,
          fill: green,
          opacity: 50,
        }
      - { rect: [340, 340], x: 270, y: -270, round: 40, fill: yellow, opacity: 30 }
      - {
          path: M90 -330H30V-90L0 0L-30 -90V-390H90ZM90 -90L0 0L-90 -90Z,
          fill: yellow,
          opacity: 50,
        }
      - { rect: [340, 340], x: 270, y: 270, round: 40, fill: blue, opacity: 30 }
      - { path: M330 90V30H90L0 0L90 -30H390V90ZM90 90L0 0L90 -90Z, fill: blue, opacity: 50 }
      # Arrows that show the direction of play.
      - path: M-130 400V320M-144 336L-130 320L-116 336M-400 -130H-320M-336 -144L-320 -130L-336 -116
        stroke: faint
        width: 5
      - path: M130 -400V-320M144 -336L130 -320L116 -336M400 130H320M336 144L320 130L336 116
        stroke: faint
        width: 5
cells:
  square:
    {
      label: BoardSquare,
      size: [58, 58],
      round: 6,
      shapes: [&line { outline: 0, stroke: edge, width: 3 }],
    }
  safe:
    label: BoardSafe
    size: [58, 58]
    round: 6
    shapes:
      - *line
      - { path: M0 -22L6 -7L22 -7L9 3L14 19L0 9L-14 19L-9 3L-22 -7L-6 -7Z, fill: ink, opacity: 70 }
  lane: { label: BoardColumn, size: [58, 58], round: 6, shapes: [*line] }
  home:
    {
      label: BoardHome,
      size: [58, 58],
      round: 29,
      shapes: [{ outline: -4, fill: edge, opacity: 50 }],
    }
  yard: { label: BoardYard, size: [76, 76], round: 38, shapes: [{ outline: -2, fill: edge }] }
  die: { label: BoardDie, size: [96, 96], round: 18 }
pieces:
  red:
    shapes:
      - { circle: 27, fill: red, stroke: edge, width: 4 }
      - &numeral { text: "", size: 36, fill: edge }
      # A token covers its square's star, so it wears a small one.
      - &star
        when: safe
        path: M0 -16L5 -6L16 -5L8 3L10 14L0 8L-10 14L-8 3L-16 -5L-5 -6Z
        x: 21
        y: -20
        fill: ink
        stroke: edge
        width: 3
  green:
    shapes: [{ rect: [50, 50], round: 5, fill: green, stroke: edge, width: 4 }, *numeral, *star]
  yellow:
    shapes:
      - { path: M0 -36L33 26H-33Z, fill: yellow, stroke: edge, width: 4 }
      - { text: "", y: 6, size: 34, fill: edge }
      - *star
  blue:
    shapes: [{ path: M0 -34L34 0L0 34L-34 0Z, fill: blue, stroke: edge, width: 4 }, *numeral, *star]
  die:
    shapes:
      - &cube { outline: -2, fill: ink, stroke: edge, width: 4 }
      - { text: "?", size: 60, fill: edge }
  die1: { shapes: [*cube, { path: M0 0h0, stroke: edge, width: 18 }] }
  die2: { shapes: [*cube, { path: M-24 -24h0M24 24h0, stroke: edge, width: 18 }] }
  die3: { shapes: [*cube, { path: M-24 -24h0M0 0h0M24 24h0, stroke: edge, width: 18 }] }
  die4: { shapes: [*cube, { path: M-24 -24h0M24 -24h0M-24 24h0M24 24h0, stroke: edge, width: 18 }] }
  die5:
    {
      shapes:
        [*cube, { path: M-24 -24h0M24 -24h0M0 0h0M-24 24h0M24 24h0, stroke: edge, width: 18 }],
    }
  die6:
    {
      shapes:
        [
          *cube,
          { path: M-24 -24h0M-24 0h0M-24 24h0M24 -24h0M24 0h0M24 24h0, stroke: edge, width: 18 },
        ],
    }
marks:
  receiver: { legend: LegendYard }
  landing: { shapes: [{ outline: 2, stroke: landing, width: 5 }] }
  captured:
    shapes:
      [{ path: M-28 -28L-14 -14M28 -28L14 -14M-28 28L-14 14M28 28L14 14, stroke: ink, width: 8 }]
steps: { roll: played, walk: path, capture: captured }
roll: RollDie
tray: everyMove
