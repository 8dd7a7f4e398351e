# yaml-language-server: $schema=../.schemas/texts.schema.json
GameTitle: Hex
Tagline: Join your edges before your opponent joins theirs.
SideName: "{player, plural, =1 {Red} other {Blue}}"

# Rules
RulePlacingTitle: Placing a stone
RulePlacingText1: >-
  Red and Blue each try to connect their own edges of the board. They take turns to put a stone on
  any empty cell, and Red starts.
RulePlacingText2: There are no captures, and you cannot move a stone to another cell.

RuleChainsTitle: Chains
RuleChainsText1: Stones of the same colour form a chain where their cells share a side.

RuleWinningTitle: Winning
RuleWinningText1: Red wins with a chain from the top edge to the bottom edge.
RuleWinningText2: Blue wins with a chain from the left edge to the right edge.

RuleBlockingTitle: Blocking
RuleBlockingText1: A chain cannot pass through the other colour.
RuleBlockingText2: If your opponent is about to close their last gap, put your stone there first.

RuleBridgesTitle: Bridges
RuleBridgesText1: >-
  Your stones form a bridge when they are apart, but both touch the same pair of empty cells.
RuleBridgesText2: A bridge crosses the board faster than a solid chain does.

RuleSavingTitle: Saving a bridge
RuleSavingText1: >-
  If your opponent plays in a cell of your bridge, play in its other cell to join your stones.

RuleTwoWaysTitle: Threatening twice
RuleTwoWaysText1: When your last gap is a bridge, your opponent cannot block both of its cells.

RuleSwappingTitle: The swap
RuleSwappingText1: In reply to Red's opening stone, Blue may swap instead of placing a stone.
RuleSwappingText2: >-
  The red stone is then replaced by a blue stone, with its row and its column exchanged, and Red
  moves again.

RuleNoDrawsTitle: No draws
RuleNoDrawsText1: A full board always has a winning chain, so Hex never ends in a draw.

# Lessons
LessonTaskTouch: You are Red. Put a stone beside your stone.
LessonMissTouch: That cell shares no side with your stone's cell.
LessonTaskJoin: Join the red chains.
LessonMissJoin: Your chains are still apart. Look for a cell that touches both.
LessonTaskThreeChains: Join all the red chains with a single stone.
LessonMissThreeChains: A red chain is still by itself.
LessonTaskWin: Join your edges, and win.
LessonMissWin: Your chain does not reach both of your edges yet.
LessonTaskAsBlue: You are Blue now. Join the left edge to the right edge.
LessonTaskBlock: Blue is about to win. Block the gap.
LessonMissBlock: Blue's last gap is still open.
LessonTaskBridge: Make a bridge from your stone.
LessonMissBridge: >-
  {neighbours, plural, =0 {Those stones do not share a pair of empty cells.} other {That stone
  touches yours. A bridge leaves a gap.}}
LessonTaskTwoBridges: Make a bridge to both of your stones at once.
LessonMissTwoBridges: Look for a cell halfway between your stones.
LessonTaskSave: Blue has played in your bridge. Save the bridge.
LessonMissSave: Blue can now take the bridge's other cell, and cut your stones apart.
LessonTaskTwoWays: Make a threat that Blue cannot stop, and then win.
LessonTaskSwap: You are Blue, and Red has opened in the centre. Swap.
LessonMissSwap: That leaves Red with the best cell. Press the button under the board.
LessonRefuted: After that move, Blue can block you in time.
BoardUnplayable: That cell is taken.

# Moves
MoveName: "{verb, select, swap {Swap} other {{move}}}"
MoveExplainYouSwap: You swapped, so the opening stone is now yours.
MoveExplainYouAlone: Your stone touches no other stone of yours.
MoveExplainYouExtend: You made your chain longer.
MoveExplainYouJoin: You joined {chains} chains.
MoveExplainYouSave: You joined your stones past the opponent's stone.
MoveExplainYouBridge: "You made {bridges, plural, one {a bridge} other {# bridges}}."
MoveExplainYouBlock: You took a cell on which your opponent would have won.
MoveExplainYouWin: Your chain joins your edges, so you win!
MoveExplainBotSwap: The bot swapped, and took over your opening stone.
MoveExplainBotAlone: The bot put down a stone by itself.
MoveExplainBotExtend: The bot made its chain longer.
MoveExplainBotJoin: The bot joined {chains} chains.
MoveExplainBotSave: The bot joined its stones past your stone.
MoveExplainBotBridge: "The bot made {bridges, plural, one {a bridge} other {# bridges}}."
MoveExplainBotBlock: The bot took a cell on which you would have won.
MoveExplainBotWin: The bot's chain joins its edges, so the bot wins.

HintWin: Wins
HintBlock: Blocks
HintSave: Saves a bridge
HintBridge: Bridge
HintCloser: Nearly there

# For screen readers
BoardCell: "{cell}, {piece, select, red {red stone} blue {blue stone} other {empty}}"
