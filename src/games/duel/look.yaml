# Each kind of block has a symbol as well as a colour. An active block is dark, in a white frame.
colours:
  board: "#1c2033"
  edge: "#0f1120"
  hollow: "#14172a"
  faint: "#aab2d5"
  white: "#ffffff"
  lime: "#a8e66a"
  forest: "#1f7a45"
  forestLit: "#45c57c"
  pink: "#ff9ecb"
  purple: "#7a4fd0"
  purpleLit: "#b595ff"
  steel: "#c9ced8"
  sky: "#62b8f5"
  gold: "#ffc83d"
  blood: "#ff6b6b"
# A row is two steps of `spacing` high, and the centre line is one step high.
board: { spacing: [60, 30], margin: [34, 46], round: 22 }
decor:
  edgeName: { shapes: [{ text: "", size: 22, fill: faint }] }
cells:
  slot:
    { label: BoardCell, size: [58, 58], round: 10, shapes: [&slot { outline: -3, fill: hollow }] }
  front:
    label: BoardCell
    size: [58, 58]
    round: 10
    shapes: [*slot, { rect: [61, 18], y: 45, fill: gold }]
  gauge: { size: [58, 58], round: 10 }
pieces:
  physicalAttack:
    words: { block: physicalAttack, state: inactive }
    shapes:
      - { outline: -3, fill: lime }
      - { path: M0 -17L17 14H-17Z, fill: edge }
  physicalAttackActive:
    words: { block: physicalAttack, state: active }
    shapes:
      - &glow { outline: 1, fill: white }
      - &core { outline: -5, fill: edge }
      - { path: M0 -17L17 14H-17Z, fill: lime }
  physicalDefence:
    words: { block: physicalDefence, state: inactive }
    shapes:
      - { outline: -3, fill: forest }
      - { path: M-13 -13H13V13H-13Z, fill: ink }
  physicalDefenceActive:
    words: { block: physicalDefence, state: active }
    shapes:
      - *glow
      - *core
      - { path: M-13 -13H13V13H-13Z, fill: forestLit }
  mentalAttack:
    words: { block: mentalAttack, state: inactive }
    shapes:
      - { outline: -3, fill: pink }
      - { path: M6 -20L-13 4H-1L-6 20L13 -4H1Z, fill: edge }
  mentalAttackActive:
    words: { block: mentalAttack, state: active }
    shapes:
      - *glow
      - *core
      - { path: M6 -20L-13 4H-1L-6 20L13 -4H1Z, fill: pink }
  mentalDefence:
    words: { block: mentalDefence, state: inactive }
    shapes:
      - { outline: -3, fill: purple }
      - { path: M-13 0A13 13 0 1 0 13 0A13 13 0 1 0 -13 0, stroke: ink, width: 7 }
  mentalDefenceActive:
    words: { block: mentalDefence, state: active }
    shapes:
      - *glow
      - *core
      - { path: M-13 0A13 13 0 1 0 13 0A13 13 0 1 0 -13 0, stroke: purpleLit, width: 7 }
  sword:
    words: { block: sword, state: inactive }
    shapes:
      - { outline: -3, fill: steel }
      - { path: M-15 15L15 -15M-14 1L-1 14, stroke: edge, width: 7 }
  swordActive:
    words: { block: sword, state: active }
    shapes:
      - *glow
      - *core
      - { path: M-15 15L15 -15M-14 1L-1 14, stroke: steel, width: 7 }
  shield:
    words: { block: shield, state: inactive }
    shapes:
      - { outline: -3, fill: sky }
      - { path: M-15 -16H15V0Q15 13 0 19Q-15 13 -15 0Z, fill: edge }
  shieldActive:
    words: { block: shield, state: active }
    shapes:
      - *glow
      - *core
      - { path: M-15 -16H15V0Q15 13 0 19Q-15 13 -15 0Z, fill: sky }
  character:
    words: { block: character, state: inactive }
    shapes:
      - { outline: -3, fill: gold }
      - { path: M0 -20L5 -6L20 -6L8 3L13 18L0 9L-13 18L-8 3L-20 -6L-5 -6Z, fill: edge }
  characterActive:
    words: { block: character, state: active }
    shapes:
      - *glow
      - *core
      - { path: M0 -20L5 -6L20 -6L8 3L13 18L0 9L-13 18L-8 3L-20 -6L-5 -6Z, fill: gold }
  physicalAttackReserve:
    label: BoardReserve
    words: { block: physicalAttack }
    shapes:
      [{ path: M0 -27L10 -9H-10Z, fill: lime }, &reading { text: "", y: 12, size: 30, fill: ink }]
  physicalDefenceReserve:
    label: BoardReserve
    words: { block: physicalDefence }
    shapes: [{ rect: [17, 17], y: -17, fill: forestLit }, *reading]
  mentalAttackReserve:
    label: BoardReserve
    words: { block: mentalAttack }
    shapes: [{ path: M4 -29L-8 -15H-1L-4 -5L8 -19H1Z, fill: pink }, *reading]
  mentalDefenceReserve:
    label: BoardReserve
    words: { block: mentalDefence }
    shapes: [{ circle: 7, y: -17, stroke: purpleLit, width: 4 }, *reading]
  health:
    label: BoardHealth
    shapes:
      - { path: M0 27C-44 -2 -22 -38 0 -17C22 -38 44 -2 0 27Z, fill: blood }
      - &inside { text: "", y: -2, size: 28, fill: edge }
  guard:
    label: BoardShield
    shapes: [{ path: M-23 -24H23V0Q23 19 0 28Q-23 19 -23 0Z, fill: sky }, *inside]
  moves:
    label: BoardMoves
    shapes:
      [{ path: M-25 -19H10L28 0L10 19H-25Z, fill: ink }, { text: "", x: -3, size: 32, fill: edge }]
  karm:
    label: BoardCharacter
    words: { who: karm }
    shapes: [{ path: M0 -22V20M-11 -10H11M-20 4Q-18 20 0 20Q18 20 20 4, stroke: gold, width: 7 }]
  koray:
    label: BoardCharacter
    words: { who: koray }
    shapes:
      - path: M0 -27L6 -11L19 -19L11 -6L27 0L11 6L19 19L6 11L0 27L-6 11L-19 19L-11 6L-27 0L-11 -6L-19 -19L-6 -11Z
        fill: blood
marks:
  played:
    { shapes: [{ outline: 0, stroke: edge, width: 9 }, { outline: 0, stroke: played, width: 5 }] }
  target: { shapes: [{ circle: 8, x: 19, y: 19, fill: played, stroke: edge, width: 3 }] }
  blast:
    legend: LegendBlast
    shapes:
      - { outline: 0, fill: blood, opacity: 55 }
      - { outline: -2, stroke: white, width: 5, dash: 9 }
  cleared:
    legend: LegendCleared
    shapes: [{ path: M-27 -27H-7L-27 -7Z, fill: blood, stroke: edge, width: 2 }]
    icon: [{ path: M-24 -24H24L-24 24Z, fill: blood }]
  spoiled:
    legend: LegendSpoiled
    shapes:
      [
        { path: M-24 24L24 -24, stroke: edge, width: 9 },
        { path: M-24 24L24 -24, stroke: blood, width: 5 },
      ]
  fresh:
    legend: LegendFresh
    shapes: [{ circle: 6, x: 20, y: -20, fill: white, stroke: edge, width: 3 }]
    icon: [{ circle: 14, fill: white }]
  # Steps with this mark are animated, but leave nothing drawn on the board.
  unseen: { shapes: [] }
steps:
  swap: played
  delete: cleared
  activate: played
  blast: blast
  deal: unseen
  fill: fresh
  spend: unseen
  destroy: unseen
  spoil: spoiled
  sink: unseen
  resolve: cleared
  absorb: cleared
  fall: unseen
  match: unseen
