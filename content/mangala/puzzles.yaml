# yaml-language-server: $schema=.schemas/puzzles.schema.json
# Found with `mangala find`. The headings repeat the difficulty that `generate` works out.
# In a `win` puzzle, no wrong move wins either, however many moves follow.

# Easy
- { id: extraTurn-c96ff400, board: [1,5,5,5,4,4,0,4,4,1,5,5,5,0], task: extraTurn }
- { id: extraTurn-1f4dcdd1, board: [0,6,0,6,0,0,11,0,0,2,3,5,4,11], task: extraTurn }
- { id: evenCapture-45017e74, board: [1,8,1,3,0,1,5,3,1,2,8,1,3,11], task: evenCapture }
- { id: evenCapture-413fa69b, board: [1,5,0,6,1,0,4,6,5,0,2,4,3,11], task: evenCapture }
- { id: emptyPitCapture-c0317818, board: [1,0,0,2,1,0,16,1,3,2,0,0,1,21], task: emptyPitCapture }
- { id: emptyPitCapture-276b8343, board: [0,1,0,1,0,0,15,0,0,1,4,6,5,15], task: emptyPitCapture }
- { id: bigCapture-97c5ef06, board: [1,5,0,6,1,2,2,6,5,0,2,4,3,11], task: bigCapture }
- { id: bigCapture-da5aa7cb, board: [5,4,1,1,2,7,10,0,0,5,0,7,5,1], task: bigCapture }
- { id: win-f176903d, board: [1,0,0,3,1,0,22,0,0,0,0,5,0,16], task: win }
- { id: win-0f5bb286, board: [0,2,0,2,0,0,20,0,4,0,0,0,0,20], task: win }

# Medium
- { id: bigCapture-e459e5b5, board: [1,5,5,0,6,5,7,0,6,0,5,4,4,0], task: bigCapture, within: 2 }
- { id: bigCapture-6f7f9f12, board: [1,6,0,3,0,1,12,6,1,0,7,1,2,8], task: bigCapture, within: 2 }
- { id: emptyPitCapture-1bca2fd9, board: [0,4,0,6,1,1,17,2,0,0,0,2,0,15], task: emptyPitCapture, within: 2 }
- { id: emptyPitCapture-2aa7ecb4, board: [2,0,2,0,5,2,11,4,0,0,0,0,1,21], task: emptyPitCapture, within: 2 }
- { id: win-f317f19b, board: [1,1,2,0,1,0,21,0,1,1,0,0,2,18], task: win, within: 2 }
- { id: win-7490b744, board: [2,0,1,1,2,0,18,0,0,0,1,4,1,18], task: win, within: 2 }
- { id: keepWinning-c4678adc, board: [0,0,1,2,1,1,21,1,1,0,0,0,1,19], task: keepWinning }
- { id: keepWinning-3abf94e9, board: [1,1,1,0,0,1,22,0,0,1,0,0,1,20], task: keepWinning }
- { id: best-b5a42cda, board: [1,2,0,2,0,0,23,0,0,0,1,0,0,19], task: best }
- { id: best-2d29d119, board: [1,0,0,1,2,6,19,0,0,0,1,1,0,17], task: best }

# Hard
- { id: bigCapture-4f9a675a, board: [2,0,5,5,4,4,0,4,4,4,4,4,1,7], task: bigCapture, within: 2 }
- { id: bigCapture-1062f31d, board: [6,1,2,1,3,1,4,7,5,1,2,0,5,10], task: bigCapture, within: 2 }
- { id: win-689e2483, board: [1,2,1,2,1,0,23,0,0,1,0,0,2,15], task: win, within: 2 }
- { id: win-230bbd4c, board: [1,0,2,0,3,0,22,0,0,0,0,1,1,18], task: win, within: 2 }
- { id: bigCapture-2a6bfbc8, board: [0,3,2,0,1,2,12,9,1,0,1,1,2,14], task: bigCapture, within: 3 }
- { id: bigCapture-8ccace95, board: [1,5,5,1,2,6,8,0,1,2,1,8,7,1], task: bigCapture, within: 3 }
- { id: win-8f04c280, board: [1,1,1,4,1,0,23,0,0,0,0,0,1,16], task: win, within: 3 }
- { id: win-3cc20409, board: [1,1,1,0,0,0,22,0,1,1,1,0,1,19], task: win, within: 3 }
- { id: win-2423beeb, board: [1,0,1,0,4,0,21,0,0,0,0,1,0,20], task: win, within: 3 }
- { id: emptyPitCapture-6bb25373, board: [6,1,1,2,8,6,8,2,0,0,3,6,2,3], task: emptyPitCapture, within: 3 }
