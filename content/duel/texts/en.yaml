# yaml-language-server: $schema=../.schemas/texts.schema.json
# Rules
RuleGridTitle: The grid
RuleGridText1: >-
  Each player has a board of {depth} rows by {columns} columns, on their side of the golden line.
RuleGridText2: Blocks fall towards that line, and new ones come in at random from the outer edge.
RuleGridText3: >-
  A new block is a character block, with a star, {characterWeight, plural, one {# time} other {# times}}
  in {totalWeight}, and each other kind {blockWeight, plural, one {# time} other {# times}}.

RuleMatchingTitle: Making a match
RuleMatchingText1: >-
  A match is {matchSize} or more blocks of a kind on your board, joined by their edges in any shape.
RuleMatchingText2: >-
  Blocks start inactive, and you swap them by tapping a block and then its neighbour.
RuleMatchingText3: "A match does not vanish: it turns active, and gets a white frame."

RuleTurnsTitle: Your turn
RuleTurnsText1: You have {movesATurn} moves in a turn, and the arrow beside your board counts them.
RuleTurnsText2: >-
  Each thing that you do, such as swapping or deleting, costs a move and works only on your own
  board.
RuleTurnsText3: Your turn ends when your moves run out, or sooner if you wish.

RuleDeletingTitle: Deleting
RuleDeletingText1: Delete an inactive block, and the blocks behind it fall towards the line.
RuleDeletingText2: If their fall makes a match, or adds to a match, you get the move back.
RuleDeletingText3: A match that only the new block makes turns active too, but gives nothing back.

RuleResolvingTitle: Matches resolve
RuleResolvingText1: >-
  Your active matches resolve and disappear at the start of your next turn, so your opponent has
  time to spoil them.
RuleResolvingText2: >-
  Each shield block adds to your shield, and each green, pink or purple block to the reserve with
  its sign, which is only a tally and has no effect on play.
RuleResolvingText3: Matches that the fall then makes turn active, and wait for your turn after that.

RuleSwordsTitle: Swords and winning
RuleSwordsText1: >-
  Each sword that resolves takes a point off your opponent's shield, or once that is gone, off their
  health.
RuleSwordsText2: Health starts at {health} and never rises.
RuleSwordsText3: Take all your opponent's health, and you win.

RuleCharactersTitle: Character blocks
RuleCharactersText1: >-
  For a move, you can activate a character block that shares an edge with an active match.
RuleCharactersText2: >-
  A match of character blocks turns active by itself, and gives back the move that made it.
RuleCharactersText3: >-
  Active character blocks act at the start of your turn, and what they do depends on whether you
  play Karm or Koray.

RuleKarmTitle: Karm
RuleKarmText1: Karm, with the anchor, keeps his active character blocks from turn to turn.
RuleKarmText2: >-
  At the start of his turn, and after each blast, they sink through other blocks towards the line.
RuleKarmText3: When damage gets past his shield, each absorbs {absorbs} of it and is used up.

RuleKorayTitle: Koray
RuleKorayText1: >-
  At the start of his turn, Koray spends each active character block on a blast, which hits any cell
  and its neighbours, across the line too.
RuleKorayText2: It destroys inactive blocks, and turns active blocks inactive.
RuleKorayText3: >-
  A match left with fewer than {matchSize} active blocks turns inactive, and if it is still a match,
  it resolves a turn late.

# Lessons
LessonTextGrid: >-
  Your board is the bright half, above the golden line. Tap a block, and then a neighbour to swap
  them, or the button to delete it.
LessonTextHoldOn: >-
  Koray's swords are about to take all the health that you have left, and you are Karm.
LessonTextTheLastMove: You are down to your last move, so look for a match that gives it back.
LessonTaskAnyMove: Make any move.
LessonTaskMakeRoom: Make room for a new block.
LessonMissMakeRoom: That left no gap. Tap a block, and delete it.
LessonTaskMatch: Make a match.
LessonMissMatch: That made no match. Look for a group that needs just another block.
LessonTaskSwapMatch: Make a match by swapping.
LessonMissSwapMatch: >-
  {matches, plural, =0 {That made no match. Look for a group that needs just another block.}
  other {That is a match, but not by a swap.}}
LessonTaskOneAfterAnother: Make a match by swapping, and then make another.
LessonTaskLargest: Make the largest match that you can.
LessonMissLargest: >-
  {largestMatch, plural, =0 {That made no match.} other {That match has # blocks.}} Look for a block
  that joins groups together.
LessonTaskEndTurn: End your turn early.
LessonMissEndTurn: You still have {movesLeft, plural, one {# move} other {# moves}}. Use the button under the board.
LessonTaskFreeDelete: Make a match by deleting a block.
LessonMissFreeDelete: That cost a move. Find a block that keeps its column from being a match.
LessonTaskFreeMatch: Make a match, and keep your move.
LessonMissFreeMatch: >-
  {matches, plural, =0 {That made no match.} other {That is a match, but it cost your move.}} Try
  deleting.
LessonTaskResolve: Start your turn, and watch your shield and reserves.
LessonTaskShields: Make a match that will raise your shield.
LessonMissShields: That made no match of shields. They are the blue blocks.
LessonTaskSwords: Make a match that will hurt your opponent.
LessonMissSwords: That made no match of swords. They are the grey blocks.
LessonTaskSwapSwords: Swap to make a match of swords.
LessonMissSwapSwords: That was no swap that makes a match of swords.
LessonTaskWin: Resolve your swords, and win.
LessonTaskActivate: Activate a character block.
LessonTaskHoldOn: Get ready to absorb some of the damage.
LessonMissActivate: Find the star that touches your active match, tap it, and activate it.
LessonTaskCharacters: Make a match of character blocks.
LessonMissCharacters: That made no match of stars.
LessonTaskSink: Start Karm's turn, and watch his stars.
LessonTaskSpoilMatch: You are Koray. Blast your opponent's swords before they resolve.
LessonMissSpoilMatch: The swords are still active. Aim at them, or beside them.
LessonTaskSpoilMost: You are Koray. Turn as many of your opponent's blocks inactive as you can.
LessonMissSpoilMost: That turned {spoiled} inactive. Another blast does more.
LessonTaskDoubleMatch: Make more than a single match with the same move.
LessonMissDoubleMatch: That made {matches, plural, =0 {no match} one {# match} other {# matches}}.

# Moves
HintSwords: Swords
HintFree: Free move
HintMatch: Match
HintSpoilMatch: Spoils a match
HintSpoil: Spoils
HintActivate: Activate

MoveExplainYouDeal: The blocks are dealt.
MoveExplainYouSwap: You swapped a pair of blocks.
MoveExplainYouDelete: You deleted a block.
MoveExplainYouActivate: You activated a character block.
MoveExplainYouBlast: Your blast destroyed {destroyed, plural, one {# block} other {# blocks}}.
MoveExplainYouSpoil: It turned {spoiled} of your opponent's blocks inactive.
MoveExplainYouResolve: "Your turn begins{resolved, plural, =0 {} other {, and # blocks resolve}}."
MoveExplainYouSink: Karm's active character blocks stay, and sink.
MoveExplainYouReserve: Your reserves, which are only a tally, gain {reserveGain}.
MoveExplainYouShield: Your shield gains {shieldGain}.
MoveExplainYouStrike: >-
  Your swords take {shieldLoss} off your opponent's shield, and {damage} off their health.
MoveExplainYouAbsorb: Karm uses up {absorbed, plural, one {# block} other {# blocks}} to absorb damage.
MoveExplainYouFill: "{newBlocks, plural, one {A new block falls} other {# new blocks fall}} in."
MoveExplainYouMatch: >-
  {matches, plural, one {A match of {largestMatch} turns} other {# matches turn}} active.
MoveExplainYouRefund: You get the move back.
MoveExplainYouTurnEnds: Your turn is over.
MoveExplainYouWin: Your opponent has no health left, so you win!

MoveExplainBotDeal: The blocks are dealt.
MoveExplainBotSwap: The bot swapped a pair of blocks.
MoveExplainBotDelete: The bot deleted a block.
MoveExplainBotActivate: The bot activated a character block.
MoveExplainBotBlast: The bot's blast destroyed {destroyed, plural, one {# block} other {# blocks}}.
MoveExplainBotSpoil: It turned {spoiled} of your blocks inactive.
MoveExplainBotResolve: "The bot's turn begins{resolved, plural, =0 {} other {, and # blocks resolve}}."
MoveExplainBotSink: Karm's active character blocks stay, and sink.
MoveExplainBotReserve: Its reserves gain {reserveGain}.
MoveExplainBotShield: Its shield gains {shieldGain}.
MoveExplainBotStrike: Its swords take {shieldLoss} off your shield, and {damage} off your health.
MoveExplainBotAbsorb: Karm uses up {absorbed, plural, one {# block} other {# blocks}} to absorb damage.
MoveExplainBotFill: "{newBlocks, plural, one {A new block falls} other {# new blocks fall}} in."
MoveExplainBotMatch: >-
  {matches, plural, one {A match of {largestMatch} turns} other {# matches turn}} active.
MoveExplainBotRefund: The bot gets the move back.
MoveExplainBotTurnEnds: The bot's turn is over.
MoveExplainBotWin: You have no health left, so the bot wins.

# Screens
GameTitle: Block Duel
BannerTitle: New to Block Duel?
GameShort: To keep this game short, you both start with less health.
BoardAim: Koray's blast is due. Tap any block to aim it, and then confirm.
SideName: "{player, plural, =1 {{first, select, karm {Karm} other {Koray}}} other {{second, select, karm {Karm} other {Koray}}}}"
LegendBlast: Blast
LegendCleared: Removed here
LegendSpoiled: Turned inactive
LegendFresh: New
MoveName: >-
  {verb, select, swap {swap {rest}} delete {delete {rest}} activate {activate {rest}}
  blast {blast {rest}} resolve {start the turn} end {end the turn} deal {the deal}
  other {new blocks}}
HelpMove: >-
  The move to make: {move}.
BoardCell: >-
  {cell}, {state, select, active {active } other {}}{block, select, physicalAttack {physical attack} physicalDefence {physical defence} mentalAttack {mental attack} mentalDefence {mental defence}
  sword {sword} shield {shield} character {character block} other {gap}}
BoardReserve: >-
  Reserve of {block, select, physicalAttack {physical attack} physicalDefence {physical defence} mentalAttack {mental attack} mentalDefence {mental defence}
  other {blocks}}, {numeral}
BoardHealth: Health, {numeral}
BoardShield: Shield, {numeral}
BoardMoves: Moves left, {numeral}
BoardCharacter: "{who, select, karm {Karm} other {Koray}}"
