# yaml-language-server: $schema=../.schemas/texts.schema.json

# Rules
RuleTilesTitle: Placing tiles
RuleTilesText1: >-
  Trax, a game by David Smith, is played with square tiles that each have a white track and a black
  one: straight on the front, and curved on the back.
RuleTilesText2: >-
  On your turn, lay a tile against one that is on the table. Wherever tiles touch, white must meet
  white, and black must meet black.
RuleTilesText3: >-
  One player is White and goes first; the other is Black. In these lessons you are {colour, select,
  white {White} other {Black}}.

RuleForcedPlayTitle: Forced tiles
RuleForcedPlayText1: >-
  When {forcingTracks} tracks of the same colour run into an empty space, only one tile can join
  them. It goes down at once, as part of your turn.
RuleForcedPlayText2: A forced tile can force another, so one move may lay a whole chain.

RuleLoopsTitle: Loops
RuleLoopsText1: A track that comes back to where it began is a loop. A loop in your colour wins.
RuleLoopsText2: "Take care: if you close only your opponent's loop, they win."
RuleLoopsText3: If one move wins for both colours, the player who made it wins.

RuleLinesTitle: Lines
RuleLinesText1: >-
  A line in your colour wins too. It is a track that runs right across all the tiles on the table,
  over at least {lineLength} columns or rows.
RuleLinesText2: It may bend on the way, but its ends must point outwards, on opposite sides.

RuleCavesTitle: Caves
RuleCavesText1: >-
  A cave is an empty space with {caveTracks} or more tracks of the same colour running into it. No
  tile could ever fit there.
RuleCavesText2: >-
  You may not play a move whose forced tiles would make a cave. Take it back, and choose another.

RuleAttacksTitle: Stopping an attack
RuleAttacksText1: Your opponent is attacking when they could win with their next move.
RuleAttacksText2: >-
  Look for a track of theirs that is nearly a loop or a line. Unless you can win first, turn one of
  its ends away.

# Lessons
LessonTaskAnyMove: Lay any tile that fits.
LessonTaskForce: Lay a tile that forces another.
LessonMissForce: >-
  That forced nothing. Make {forcingTracks} tracks of the same colour run into one empty space.
LessonTaskLoop: Close a loop in your colour.
LessonMissLoop: >-
  {result, select, loss {That completes a loop or a line for your opponent, so they win.} other
  {Your track is still open. Follow it to both of its ends, and bring them together.}}
LessonTaskLine: Finish a line in your colour.
LessonMissLine: >-
  That is no line of yours. It must cross {lineLength} columns or rows, and point outwards at both
  ends.
LessonTaskAvoidCave: Find a space where a tile would make a cave, and lay another tile there.
LessonMissAvoidCave: No tile in that space would make a cave. Look around the gap between the tiles.
LessonTaskStopAttack: Your opponent can win next turn. Stop them.
LessonMissStopAttack: >-
  {result, select, loss {That completes a loop or a line for your opponent, so they win.} other
  {That does not stop them. Find the ends of their track, and turn one away.}}
LessonTaskWin: Win the game.
LessonMissWin: >-
  That does not win at once. Follow your tracks to their ends, and remember the forced tiles.
LessonRefuted: After that move, the moves that you have left are not enough.

# Practice
LessonTextTouchTwo: Wherever tiles touch, white must meet white, and black must meet black.
LessonTaskTouchTwo: Lay a tile in a nook, where it must match on more than one side.
LessonMissTouchTwo: >-
  {underThreat, select, true {That tile lets your opponent win.} other {That tile touches only one
  other.}}
LessonTaskChain: Force at least {goalForced} tiles with one move.
LessonMissChain: That forced {forced}. Look for a row of tracks of one colour along an edge.
LessonTextLoopByForce: Forced tiles are part of your move, so they can close the loop for you.
LessonTaskCounterAttack: Stop the attack with a move that threatens to win.
LessonMissCounterAttack: >-
  {result, select, loss {That completes a loop or a line for your opponent, so they win.} other
  {{stopsThreat, select, true {That stops them, but threatens nothing.} other {That does not stop
  them.}}}}
LessonTextTiles: >-
  Wherever tiles touch, white must meet white, and black must meet black. Each tile is straight on
  the front, and curved on the back.
LessonTextCaves: >-
  No move may force {caveTracks} tracks of one colour into an empty space: that is a cave. Try the
  tiles round the gap, and you will see one.

# Moves
HintWin: Wins
HintBlock: Blocks
HintAttack: Attacks
ForbiddenCave: >-
  Not allowed: {caveTracks} tracks of one colour would run into the marked space, and make a cave.

MoveExplainYouPlace: You laid a {shape, select, straight {straight} other {curved}} tile.
MoveExplainYouForced: It forced {forced, plural, one {# more tile} other {# more tiles}}.
MoveExplainYouBlock: That stops your opponent's attack.
MoveExplainYouAttack: You threaten to win on your next turn.
MoveExplainYouDanger: "Watch out: your opponent can win now."
MoveExplainYouLoop: You closed a loop in your colour.
MoveExplainYouLine: You finished a line in your colour.
MoveExplainYouOpponentLoop: You closed a loop in your opponent's colour.
MoveExplainYouOpponentLine: You finished a line in your opponent's colour.
MoveExplainYouBoth: When both colours win at once, the player who moved takes the game.
MoveExplainYouWin: You win!
MoveExplainYouLoss: Your opponent wins.
MoveExplainYouDraw: No tile can be laid, so it is a draw.

MoveExplainBotPlace: The bot laid a {shape, select, straight {straight} other {curved}} tile.
MoveExplainBotForced: It forced {forced, plural, one {# more tile} other {# more tiles}}.
MoveExplainBotBlock: That stops your attack.
MoveExplainBotAttack: The bot threatens to win on its next turn.
MoveExplainBotDanger: "Look closely: you can win now."
MoveExplainBotLoop: The bot closed a loop in its colour.
MoveExplainBotLine: The bot finished a line in its colour.
MoveExplainBotOpponentLoop: The bot closed a loop in your colour.
MoveExplainBotOpponentLine: The bot finished a line in your colour.
MoveExplainBotBoth: When both colours win at once, the player who moved takes the game.
MoveExplainBotWin: The bot wins.
MoveExplainBotLoss: You win!
MoveExplainBotDraw: No tile can be laid, so it is a draw.

# Screens
GameTitle: Trax
BannerTitle: New to Trax?
SideName: "{player, plural, =1 {White} other {Black}}"
Tagline: Learn David Smith's game of loops and lines, one tile at a time.
PlayerName: "{player, plural, =1 {White} other {Black}}"
PlayersTurn: "{player, plural, =1 {White} other {Black}} to move"
PlayerWins: "{player, plural, =1 {White} other {Black}} wins!"
BoardTile: >-
  {cell}, white track {white, select, topRight {from top to right} topBottom {from top to bottom}
  topLeft {from top to left} bottomRight {from bottom to right} leftRight {from left to right}
  other {from bottom to left}}
BoardSpace: "{cell}, empty"
BoardPickSpace: You are {colour, select, white {White} other {Black}}. Choose an empty space.
BoardPickTile: Choose a tile for {cell}.
MoveNotation: >-
  A move is named by its column, its row and its tile, as they were when it was played: + is
  straight, and / and \ are curved, leaning that way. Column @ is left of the tiles.
