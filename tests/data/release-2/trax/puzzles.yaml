# yaml-language-server: $schema=.schemas/puzzles.schema.json
# White is to move in each.

- { id: wide-loop, board: '@0/ A2/ @1+ @1\', task: win }
- { id: long-chain, board: '@0+ B1/ A0\ A3/ C1+ A4/', task: win }
- { id: double-attack, board: '@0+ A2\ A3+ A4+ @1\ C2/', task: win, within: 2 }
- { id: small-start, board: '@0+ A0\ B2\ A0\', task: win, within: 2 }
- { id: one-way, board: '@0+ B1\ @1\ B2\ B3\ B0+', task: win, within: 2 }
- { id: in-three, board: '@0/ A2+ @1+ B0\ C2\ C1+', task: win, within: 3 }
