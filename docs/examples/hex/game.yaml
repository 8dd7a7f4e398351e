# yaml-language-server: $schema=.schemas/game.schema.json
format: 2
id: hex
engine: { module: engine.mjs }
languages: [en, tr]
lawMoves: 1500
facts:
  neighbours: { from: 0, to: 6, about: The mover's stones that the new stone touches }
  chains: { from: 0, to: 3, about: The separate chains that the new stone touches }
  edges: { from: 0, to: 2, about: The mover's edges that the new stone's chain touches }
  needed: { from: 0, to: 49, about: The fewest stones that the mover still needs }
  advances: { type: flag, about: The mover needs fewer stones than before }
  bridges: { from: 0, to: 6, about: The bridges from the new stone to the mover's other chains }
  savesBridge: { type: flag, about: The stone joins a bridge that the opponent has entered }
  blocks: { type: flag, about: The opponent would have won on this cell }
  swap: { type: flag, about: Blue takes over Red's first stone }
measured: [placed, taken, turned, playsAgain, emptyCells]
explanations:
  Swap: { swap: true }
  Alone: { neighbours: 0, bridges: 0, swap: false }
  Extend: { chains: 1, endsGame: false }
  Join: { chains: { atLeast: 2 }, savesBridge: false, endsGame: false }
  Save: { savesBridge: true, endsGame: false }
  Bridge: { bridges: { atLeast: 1 }, endsGame: false }
  Block: { blocks: true, endsGame: false }
  Win: { result: win }
hints:
  Win: { result: win }
  Block: { blocks: true }
  Save: { savesBridge: true, advances: true }
  Bridge: { bridges: { atLeast: 1 }, advances: true }
  Closer: { advances: true, needed: { atMost: 2 } }
