# yaml-language-server: $schema=.schemas/puzzles.schema.json
- { id: back-rank, board: 3r2k1/5ppp/8/8/8/8/5PPP/6K1 b - - 0 1, task: mate }
- { id: rook-sacrifice, board: kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1, task: mate, within: 2 }
