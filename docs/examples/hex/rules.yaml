# yaml-language-server: $schema=.schemas/rules.schema.json
# A board lists its rows from the top. A move is a cell's name, such as `d4`, or `swap`.
tasks:
  touch: { neighbours: { atLeast: 1 } }
  join: { chains: { atLeast: 2 } }
  win: { result: win }
  block: { blocks: true }
  bridge: { bridges: { atLeast: 1 } }
  save: { savesBridge: true }
  swap: { swap: true }

rules:
  - id: placing
    laws:
      - { if: { swap: false }, then: { placed: 1, taken: 0, turned: 0 } }
      - { never: { playsAgain: true } }
    examples:
      - board: [......., ......., ....B.., ...R..., ......., ......., .......]
        move: c5
        shows: touch
    lesson:
      board: [......., ......., ..R...., ......., ....B.., ......., .......]
      task: touch

  - id: chains
    laws:
      - { always: { chains: { atMost: neighbours } } }
      - { if: { neighbours: { atLeast: 1 } }, then: { chains: { atLeast: 1 } } }
    examples:
      - board: [......., ...R..., ...R.B., .B....., ...RB.., ......., .......]
        move: d4
        shows: join
    lesson:
      board: [......., ....R.., .B..R.., .....B., ..R.B.., ..R..B., .......]
      task: join
    practice:
      - id: threeChains
        board: [......., ....R.., ..B.R.., .RR.B.., ..BR.B., .B....., .......]
        task: { chains: 3 }

  - id: winning
    laws:
      - { if: { edges: 2 }, then: { result: win, needed: 0 } }
      - { if: { endsGame: true }, then: { edges: 2 } }
      - { if: { needed: 0 }, then: { result: win } }
    examples:
      - board: [....R.., ..B.R.., ..BRB.., .B.R..., ..RB..., ..RB..., .......]
        move: b7
        shows: win
    lesson:
      board: [..R...., ..RB..., .BR.B.., .B..B.., ..RB..., .BR...., .R.....]
      task: win
    practice:
      - id: asBlue
        board: [...R..., ...R..B, ...RBB., BBB.R.., ..R.R.., ...R..., .......]
        player: 2
        task: win

  - id: blocking
    laws:
      - { possible: { blocks: true } }
    examples:
      - board: [......., ..R...., BBR.R.., .BBBB.B, ..R..R., ....R.., ..R....]
        move: f4
        shows: block
    lesson:
      board: [...R..., ...R..B, ...RBB., BBB.R.., ....R.., ..R...., .......]
      task: block

  - id: bridges
    laws:
      - { if: { bridges: { atLeast: 1 } }, then: { neighbours: { atMost: 4 } } }
    examples:
      - board: [......., ......., ...R..., .....B., ......., ......., .......]
        move: c5
        shows: bridge
    lesson:
      board: [......., ......., .B....., ...R..., ......., ......., .......]
      task: bridge
    practice:
      - id: twoBridges
        board: [......., ....R.., .B....., ......., .....B., ..R...., .......]
        task: { bridges: 2 }

  - id: saving
    laws:
      - { if: { savesBridge: true }, then: { chains: { atLeast: 2 } } }
    examples:
      - board: [......., ......., ...R..., ..B..B., ..R...., ......., .......]
        move: d4
        shows: save
    lesson:
      board: [......., ....R.., .B....., ...R.B., ...B..., ..R...., .......]
      task: save

  - id: twoWays
    lesson:
      board: [...R..., ..BRB.., ..BRB.., ..B...., ......., ..R...., ..R....]
      task: win
      within: 2

  - id: swapping
    laws:
      - { if: { swap: true }, then: { emptyCells: 48, not: { earlier: { swap: false } } } }
    examples:
      - board: [......., ......., ....R.., ......., ......., ......., .......]
        player: 2
        move: swap
        shows: swap
    lesson:
      board: [......., ......., ......., ...R..., ......., ......., .......]
      player: 2
      task: swap

  - id: noDraws
    laws:
      - { never: { result: draw } }
      - { if: { emptyCells: 0 }, then: { result: win } }
