# yaml-language-server: $schema=.schemas/puzzles.schema.json
- id: puzzle-1
  board: [RRB..RR, ..RR.RR, .BRBB.B, B.R.R.., ..BRB.B, BR.R.BB, .B..B..]
  task: win
  within: 2
- id: puzzle-2
  board: [BBBBRR., RR.RRB., .R.BBB., BBRB.BR, RRB..R., ......., RBBRRRB]
  task: win
  within: 2
- id: puzzle-3
  board: [..RBR.B, RR..BR., BRRB.B., BR.R.BR, RR.RRBB, .BB.B.B, BRRRBB.]
  task: win
  within: 2
- id: puzzle-4
  board: [RB.B.RR, .RRRRRB, R....BB, B..BB.., .BRRBRB, BRBRRRR, BBB...B]
  task: win
  within: 3
