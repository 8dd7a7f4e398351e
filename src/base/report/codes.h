#pragma once

#include <string_view>

namespace mangala {

/// A note is printed, but never fails the run.
enum class Severity { error, warning, note };

/// A kind of diagnostic. Users rely on its name, so the name must not change. Each code has a test
/// fixture, from which docs/reference/diagnostics.md is built.
struct Code {
  std::string_view name;
  std::string_view meaning;
  Severity severity = Severity::error;
  /// True for an error that a team may silence for one lesson, if the lesson is intended as it is.
  bool isSilenceableError = false;

  constexpr bool canBeSilenced() const { return severity != Severity::error || isSilenceableError; }
};

namespace codes {

constexpr Code error(std::string_view name, std::string_view meaning) {
  return {name, meaning};
}

constexpr Code silenceableError(std::string_view name, std::string_view meaning) {
  return {name, meaning, Severity::error, true};
}

constexpr Code warning(std::string_view name, std::string_view meaning) {
  return {name, meaning, Severity::warning};
}

constexpr Code note(std::string_view name, std::string_view meaning) {
  return {name, meaning, Severity::note};
}

// clang-format off

// Rules and laws
inline constexpr Code falseLaw = error("false-law",
    "A move breaks the law, or a `possible` or `optional` move was never seen");
inline constexpr Code idleLaw = warning("idle-law",
    "No move that was tried met the law's `if`, or the law is true of any move and cannot fail");
inline constexpr Code ungroundedRule = warning("ungrounded-rule",
    "The rule has no `teaches`, board or law, so no change could make its texts stale");
inline constexpr Code unprovedExample = warning("unproved-example",
    "The example has no `shows`, or every move meets its `shows` though the lesson asks for more");
inline constexpr Code exampleMismatch = error("example-mismatch",
    "The example does not do what it `shows`, or a `forbidden` move is legal");

// Your own engine
inline constexpr Code engineFailed = error("engine-failed",
    "The engine cannot be started, throws, hangs, exits, or gives an answer that is not valid");
inline constexpr Code badFact = error("bad-fact",
    "A fact of a move is missing, or is not one of its declared values");
inline constexpr Code unseenValue = warning("unseen-value",
    "No move that was tried has this declared choice or flag");

// Boards and lessons
inline constexpr Code badBoard = error("bad-board",
    "The board cannot be read, or no game reaches it");
inline constexpr Code stoneCount = error("stone-count",
    "The board has more or fewer stones than the game has");
inline constexpr Code illegalMove = error("illegal-move",
    "An example's move or a reply cannot be played");
inline constexpr Code taskUnsolvable = error("task-unsolvable",
    "No move passes the lesson or one of its steps, or the task cannot be forced `within` its moves");
inline constexpr Code taskTrivial = error("task-trivial",
    "No move fails the lesson");
inline constexpr Code stepAfterEnd = error("step-after-end",
    "A passing move ends the game before the last step");
inline constexpr Code missingReply = error("missing-reply",
    "The opponent moves after this step, and the step has no `reply`");
inline constexpr Code proofBudget = error("proof-budget",
    "The proof needs more than `proofNodes`, or the lesson's tree is too large");
inline constexpr Code unprovedTask = error("unproved-task",
    "The task cannot be proved, because not every outcome of chance or legal move can be tried");
inline constexpr Code praisedLoss = silenceableError("praised-loss",
    "A passing move loses or lets the opponent win next, and the task is not about the result");
inline constexpr Code refusedWin = silenceableError("refused-win",
    "A failing move wins the game, gives a lead that cannot be made up, or forces a win");
inline constexpr Code slowerWin = warning("slower-win",
    "In a game of points, a puzzle asks only for a win, and refuses a move that wins more slowly");
inline constexpr Code duplicatePuzzle = warning("duplicate-puzzle",
    "Another lesson or puzzle has this board, player and task");
inline constexpr Code weakPractice = warning("weak-practice",
    "An exercise cannot be failed, is on an example's board, or is easier than the one before");
inline constexpr Code givenAway = warning("given-away",
    "A lesson shows a sentence of its rule that names the answer");
inline constexpr Code danglingSentence = warning("dangling-sentence",
    "A hint starts with a sentence that refers to a sentence which the hint leaves out");
inline constexpr Code wrongBoard = silenceableError("wrong-board",
    "A lesson's own text quotes an example on another board, or names a move that fails");

// Texts
inline constexpr Code missingText = error("missing-text",
    "A key is absent or empty in some language");
inline constexpr Code unusedText = warning("unused-text",
    "The key belongs to a rule, lesson or task that does not exist");
inline constexpr Code draftedText = warning("drafted-text",
    "`init` or `suggest` wrote the text, and nobody has rewritten or accepted it");
inline constexpr Code unquotedText = error("unquoted-text",
    "YAML would lose part of the text unless it is quoted");
inline constexpr Code badMessage = error("bad-message",
    "The text is not a supported ICU message, or has a branch that can never be chosen");
inline constexpr Code placeholderMismatch = error("placeholder-mismatch",
    "A text uses an unknown placeholder, drops one of the source's, or mixes up words and numbers");
inline constexpr Code quotedPlaceholder = warning("quoted-placeholder",
    "An apostrophe turns a placeholder into plain text");
inline constexpr Code literalHash = warning("literal-hash",
    "ICU will print this `#` as it is");
inline constexpr Code fractionalNumber = warning("fractional-number",
    "A placeholder would print a fraction, such as 0.2 minutes");
inline constexpr Code garbledText = warning("garbled-text",
    "The text was damaged by a wrong encoding or escape, or has a control character");

// Translations
inline constexpr Code untranslatedText = warning("untranslated-text",
    "A whole sentence is the same as its source, or is a stub. If most of a file's texts are, the file is reported once");
inline constexpr Code missingWord = warning("missing-word",
    "A built-in word has no translation in this language. Only `generate` and `play` report this");
inline constexpr Code droppedBranch = warning("dropped-branch",
    "A translation lacks a `select` branch of its source");
inline constexpr Code changedNumber = warning("changed-number",
    "A translation does not print a number that its source prints, or has another `offset`");
inline constexpr Code missingPlural = warning("missing-plural",
    "A plural or an ordinal lacks a form that the language needs");
inline constexpr Code unusedBranch = warning("unused-branch",
    "The language has no such plural form. This is reported once for each file");
inline constexpr Code misplacedTranslation = warning("misplaced-translation",
    "A translation fits the source text of another key, and not its own");
inline constexpr Code sharedTranslation = warning("shared-translation",
    "Two keys have the same translation, though their source texts say different things");
inline constexpr Code droppedSentence = warning("dropped-sentence",
    "A translation has fewer sentences than its source, and is too short to have merged them");
inline constexpr Code wrongScript = warning("wrong-script",
    "A translation is not in its language's script, or has a look-alike letter from another script");

// Drift
inline constexpr Code changedRule = error("changed-rule",
    "The engine no longer plays the games of `rules.lock` as it did when they were recorded");
inline constexpr Code staleText = error("stale-text",
    "What a text was written against has changed since the text was last accepted");
inline constexpr Code badLock = error("bad-lock",
    "`texts.lock` or `rules.lock` is damaged, or has a merge conflict");
inline constexpr Code missingLock = warning("missing-lock",
    "The pack has no `texts.lock`, or no `rules.lock`");
inline constexpr Code outdatedLock = warning("outdated-lock",
    "New or edited texts are not recorded yet, or `rules.lock` has no games for a new board, law or fact");
inline constexpr Code untaughtOption = warning("untaught-option",
    "No rule teaches an option that is in force");
inline constexpr Code unshownOption = warning("unshown-option",
    "The rule `teaches` an option, but its examples and lesson play the same with another value");
inline constexpr Code literalNumber = warning("literal-number",
    "A number is typed into a text, where the rules cannot change it");
inline constexpr Code unusedIgnore = warning("unused-ignore",
    "An entry of `ignore` silences nothing");

// Structure
inline constexpr Code duplicateKey = error("duplicate-key",
    "The key is given twice");
inline constexpr Code unknownKey = error("unknown-key",
    "This key is not allowed here");
inline constexpr Code missingKey = error("missing-key",
    "A required key is absent");
inline constexpr Code badValue = error("bad-value",
    "The value has the wrong shape, or is out of range");
inline constexpr Code duplicateId = error("duplicate-id",
    "An id or a language is used twice. Names that differ only in capitals count as the same");
inline constexpr Code unknownTask = error("unknown-task",
    "No task has that name");

// Looks
inline constexpr Code badArt = error("bad-art",
    "An image, a font or a style sheet is damaged, is in another format, or is outside the pack");
inline constexpr Code outsideLink = warning("outside-link",
    "An SVG image links to another file, so a part of the image will be missing");
inline constexpr Code lowContrast = warning("low-contrast",
    "A text is too close in brightness to what is under it");

// Files
inline constexpr Code missingFile = error("missing-file",
    "A required file is absent");
inline constexpr Code duplicateFile = error("duplicate-file",
    "The pack has two versions of one file, such as `game.yaml` and `game.yml`");
inline constexpr Code unusedFile = warning("unused-file",
    "The file is not read, because its language is not in `languages`, or its name is misspelt");
inline constexpr Code leftOut = note("left-out",
    "Some lines of a file that an option names, such as a word list, were left out or guessed at");
inline constexpr Code badEncoding = error("bad-encoding",
    "The file is not UTF-8 or UTF-16 text");
inline constexpr Code emptyFile = error("empty-file",
    "A required file has no content");
inline constexpr Code mergeConflict = error("merge-conflict",
    "The file has conflict markers");
inline constexpr Code yamlSyntax = error("yaml-syntax",
    "The file is not one valid YAML document");
inline constexpr Code limitExceeded = error("limit-exceeded",
    "The file is past one of the limits on size");
inline constexpr Code newerFormat = error("newer-format",
    "The file needs a newer mangala");

// clang-format on

} // namespace codes
} // namespace mangala
