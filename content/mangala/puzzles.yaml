# yaml-language-server: $schema=../../schemas/puzzles.schema.json
# Found with `mangala find`. The headings repeat the difficulty that `generate` works out.

# Easy
- { id: extraTurn-f649ed24, board: [1,10,1,0,0,1,8,3,1,0,0,3,4,16], task: extraTurn }
- { id: extraTurn-d094e106, board: [0,1,1,7,1,1,12,0,0,2,3,5,4,11], task: extraTurn }
- { id: evenCapture-b13b8252, board: [1,10,2,0,0,1,5,3,1,2,1,2,4,16], task: evenCapture }
- { id: evenCapture-94e26edd, board: [1,5,0,6,0,0,11,0,1,1,3,5,4,11], task: evenCapture }
- { id: emptyPitCapture-b59010c3, board: [1,0,0,1,2,0,16,1,1,3,1,0,1,21], task: emptyPitCapture }
- { id: emptyPitCapture-8dc27fad, board: [0,1,0,3,0,0,20,0,0,0,1,0,0,23], task: emptyPitCapture }
- { id: bigCapture-04e07aba, board: [1,5,0,6,1,1,3,6,5,0,2,4,3,11], task: bigCapture }
- { id: bigCapture-bed93aa7, board: [4,0,4,0,1,2,4,1,2,9,4,1,5,11], task: bigCapture }
- { id: win-4c991044, board: [1,0,0,1,1,0,31,0,0,0,0,3,0,11], task: win }
- { id: win-98334e48, board: [1,0,0,0,1,0,25,0,0,0,0,3,0,18], task: win }

# Medium
- { id: bigCapture-4341be63, board: [0,0,1,1,2,1,13,8,1,0,2,0,9,10], task: bigCapture, within: 2 }
- { id: bigCapture-6f0bd79e, board: [3,0,0,1,1,1,5,7,6,1,0,6,3,14], task: bigCapture, within: 2 }
- { id: emptyPitCapture-451d7980, board: [0,4,0,2,2,1,13,1,0,1,0,3,9,12], task: emptyPitCapture, within: 2 }
- { id: emptyPitCapture-e3d229e2, board: [1,0,1,2,1,1,12,1,9,1,0,0,3,16], task: emptyPitCapture, within: 2 }
- { id: win-306c51cd, board: [1,0,1,0,1,4,25,0,0,1,0,0,3,12], task: win, within: 2 }
- { id: win-7b2e1325, board: [0,0,0,1,0,3,22,0,1,0,0,0,1,20], task: win, within: 2 }
- { id: keepWinning-e91ceca0, board: [0,1,0,2,0,2,21,0,1,0,0,0,1,20], task: keepWinning }
- { id: keepWinning-60dec0af, board: [1,0,1,0,1,0,21,0,0,1,0,2,1,20], task: keepWinning }
- { id: best-b7030d4f, board: [1,1,0,2,1,1,22,1,0,0,0,0,2,17], task: best }
- { id: best-96d317ba, board: [0,1,6,0,1,0,8,0,0,0,0,1,0,31], task: best }

# Hard
- { id: bigCapture-ee463302, board: [2,2,5,0,1,2,11,9,1,2,2,3,2,6], task: bigCapture, within: 2 }
- { id: bigCapture-ff4b260b, board: [1,6,1,9,0,0,2,5,2,3,1,1,7,10], task: bigCapture, within: 2 }
- { id: win-377be1f4, board: [1,0,2,1,0,1,22,0,1,0,0,0,2,18], task: win, within: 2 }
- { id: win-41fe1b03, board: [0,1,1,1,3,2,22,1,0,0,0,0,2,15], task: win, within: 2 }
- { id: bigCapture-323479bc, board: [0,3,1,0,1,2,12,9,0,0,1,1,1,17], task: bigCapture, within: 3 }
- { id: bigCapture-9b0230a5, board: [0,0,0,2,1,2,11,7,0,2,1,0,0,22], task: bigCapture, within: 3 }
- { id: win-8c6dddb0, board: [1,0,2,0,1,4,22,0,1,2,0,0,3,12], task: win, within: 3 }
- { id: win-00d4e416, board: [1,0,2,1,0,2,21,0,1,0,0,0,2,18], task: win, within: 3 }
- { id: win-dc8fddb7, board: [2,1,2,1,0,1,21,0,0,0,2,0,1,17], task: win, within: 3 }
- { id: emptyPitCapture-1d4c7879, board: [8,1,1,3,1,0,18,0,0,1,0,1,1,13], task: emptyPitCapture, within: 3 }
