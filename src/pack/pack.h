#pragma once

#include "base/embedded.h"
#include "base/proof_store.h"
#include "base/workers.h"
#include "engine/external/calls.h"
#include "engine/game.h"
#include "pack/generation.h"
#include "pack/lock.h"
#include "pack/online.h"
#include "pack/rules_lock.h"
#include "pack/yaml/reader.h"

namespace mangala {

/// Stands in for an external engine that the user has not allowed to run. Every call throws.
std::shared_ptr<Calls> unstartedEngine(const std::string& root, const EngineSource& source);

/// The bytes of a pack's files, by path within the pack.
struct PackFiles {
  /// The folder, as reports should name it.
  std::string root;
  Files files;
  /// Connects to the pack's external engine, if it has one.
  std::function<std::shared_ptr<Calls>(const std::string& root, const EngineSource&)> connect =
      unstartedEngine;
  /// Reads a file that an option or the look names, and that is not among `files`. It may throw a
  /// `Refusal`.
  std::function<std::string(const std::string& name)> readOther{};
  /// Whether a path still leads into the pack's folder once its symbolic links are followed.
  std::function<bool(const std::string& name)> isInside{};
  std::shared_ptr<const TableStore> cache{};
  std::shared_ptr<const ProofStore> proofs{};
  Workers workers{};

  std::string pathOf(const std::string& file) const;
  /// Returns a span at the start of a file that is not parsed. The text is loaded, so that a
  /// comment on the first line can silence the diagnostic.
  Span startOf(const std::string& file) const;
};

/// An entry of `ignore` in game.yaml, which silences warnings that the team has reviewed.
struct Ignore {
  Located<std::string> code;
  /// The text keys, rule ids, puzzle ids or options to silence. Empty means the whole pack.
  Names places;
  /// Limits the entry to the texts of one language. Empty means all languages.
  std::string language;
};

/// The `engine` map of game.yaml, which declares an external engine.
struct ExternalEngine {
  EngineSource source;
  Span span;
  /// The built-in engine named by `like`, or null.
  std::shared_ptr<const Engine> like{};
  /// The name of the built-in engine whose look is the base of this pack's look, if any.
  std::string drawnLike{};
  /// Where game.yaml declares each of its `facts`.
  std::map<std::string, Span, std::less<>> factSpans{};
  /// Where game.yaml has `teams`, or else `span`.
  Span teamsSpan{};
};

/// The contents of game.yaml.
struct Setup {
  std::string id;
  /// Where diagnostics about the pack as a whole are reported.
  Span idSpan;
  std::shared_ptr<const Engine> engine;
  std::optional<ExternalEngine> external;
  Values options;
  std::optional<int> clockSeconds;
  std::optional<int> proofNodes;
  std::optional<int> lawMoves;
  std::optional<Online> online;
  std::vector<Ignore> ignores;
  /// Where each option, and `clockSeconds`, is set.
  std::map<std::string, Span, std::less<>> spans;
  /// The first is the source language.
  std::vector<Located<std::string>> languages;
  /// The languages listed under `draft`, spelt as in `languages`.
  Names unfinishedLanguages;
  /// False if `languages`, or one of its items, could not be read.
  bool hasAllLanguages = false;
  /// Null if the engine or an option is invalid.
  std::shared_ptr<const Game> game;
  /// `proofs` and `workers` come from `PackFiles`, and affect only speed. An external engine gets
  /// no proof cache, because its code may have changed.
  std::shared_ptr<const ProofStore> proofs;
  Workers workers;

  /// The same as `Game::isDeclaredByPack`, but also known while `game` is null.
  bool isDeclaredByPack() const { return external && !external->like; }
  bool namesFile(std::string_view option) const {
    const Field* field = engine ? findNamed(engine->options, option) : nullptr;
    return field != nullptr && field->kind == Field::Kind::file;
  }
  /// Whether the engine is an external command, which clients cannot run.
  bool isCommand() const { return external && !external->source.command.empty(); }
  bool isModule() const { return external && !isCommand(); }
};

struct Task {
  std::string name;
  /// The suffix of the task's text keys, `LessonTask…` and `LessonMiss…`.
  std::string textId;
  /// Absent if the condition is invalid, which has been reported.
  std::optional<Condition> condition;
  /// True for a task that is written inside one lesson, and is not listed under `tasks`.
  bool isInline = false;
};

/// A task, and the place that refers to it.
using TaskUse = Located<std::shared_ptr<const Task>>;

/// A board as typed. It stays text because only a game can parse it, and because some checks parse
/// it again under other options.
struct BoardText {
  std::string text;
  Span span;
  std::optional<Player> player;
};

/// In examples and lessons, an invalid field is absent, and has been reported.
struct Example {
  std::optional<BoardText> board;
  std::optional<Located<std::string>> move;
  std::optional<TaskUse> shows;
  /// The example's span, set only if it lacks `shows`, or lacks `ban` in a game with several bans.
  std::optional<Span> unproved{};
  /// For a forbidden move: the name of the ban that should forbid it.
  std::optional<Located<std::string>> ban{};
};

/// An `earlier` or a `previous` in a law. The law tests it as a flag with this name.
struct Recollection {
  Interned name;
  Condition of;
  bool isPrevious = false;
};

Recollection recollectionOf(const Condition& of, bool isPrevious);

/// A claim about the moves that meet `when`. For a law without an `if`, `when` is always true.
struct Law {
  /// `everyMove` is `then`, `always` or `never`. The others are named after their keys.
  enum class Kind { everyMove, compulsory, optional, possible };

  Condition when;
  Condition then;
  Span span;
  Kind kind = Kind::everyMove;
  /// A recollection comes after the recollections that its condition uses.
  std::vector<Recollection> recollections{};

  /// The condition `when`, and also the given one.
  Condition whenAnd(const Condition& other) const {
    return when == Condition() ? other : allOf({when, other});
  }
  /// The law says that something happens, so it is false until a move has shown it.
  bool needsWitness() const { return kind == Kind::optional || kind == Kind::possible; }
};

/// The key in rules.yaml, or an empty string for `everyMove`.
inline std::string_view lawKeyOf(Law::Kind kind) {
  return std::array{"", "compulsory", "optional", "possible"}.at(static_cast<std::size_t>(kind));
}

inline constexpr int mostLessonMoves = 20;

/// One move of a scripted lesson, and the opponent's answer to it.
struct Step {
  TaskUse task;
  std::vector<Located<std::string>> replies;
  Span span;
};

struct Lesson {
  /// The rule's id for a rule's `lesson`. An exercise or a puzzle has its own id.
  std::string id;
  std::optional<BoardText> board;
  /// For a lesson with `steps`, the first step's task.
  std::optional<TaskUse> task;
  std::vector<Step> steps;
  std::optional<Located<int>> within;
  /// The span of the whole lesson.
  Span fullSpan{};

  /// The task after the learner has made `depth` moves.
  const TaskUse& taskAt(std::size_t depth) const {
    return steps.empty() ? task.value() : steps.at(depth).task;
  }
  std::vector<const TaskUse*> tasks() const;
  /// The most moves that the learner makes.
  std::size_t moves() const {
    return within ? within->value : std::max<std::size_t>(steps.size(), 1);
  }
};

struct Rule {
  std::string id;
  Span span;
  std::vector<Located<std::string>> teaches;
  std::vector<Example> examples;
  /// Examples of moves that the rule forbids.
  std::vector<Example> forbidden;
  std::optional<Lesson> lesson;
  std::vector<Law> laws{};
  /// The span of the whole rule.
  Span fullSpan{};
  /// Further exercises, after the lesson.
  std::vector<Lesson> practice{};

  /// The lesson, then the practice.
  std::vector<const Lesson*> lessons() const;
};

/// The contents of rules.yaml and puzzles.yaml.
struct Course {
  std::vector<std::shared_ptr<const Task>> tasks;
  std::vector<Rule> rules;
  std::vector<Lesson> puzzles;
};

struct Text {
  /// The text in ICU MessageFormat. Absent if the text is invalid, which has been reported.
  std::optional<std::string> pattern;
  Span key;
  Span value;
};

/// The contents of texts/<language>.yaml.
struct Catalog {
  std::string language;
  Span file;
  std::map<std::string, Text> texts;
  bool isReadable = false;
  bool isUnfinished = false;
  /// The file's path within the pack. Empty if there is no such file.
  std::string path{};

  /// Lowers the code to a note in an unfinished language. Used for missing, empty and stale texts.
  Code noteIfUnfinished(Code code) const {
    if (isUnfinished) {
      code.severity = Severity::note;
    }
    return code;
  }
};

/// The look, with the places in the pack's look.yaml that chose its colours.
struct TracedLook {
  /// A shape may have an `origin`, which is a key of `origins`. Null if the pack has no look.yaml.
  std::shared_ptr<const Json> look;
  /// A named colour has a key such as `colours ink`, and a colour of the page one such as `dark
  /// ink`.
  std::map<std::string, Span> origins;
};

struct Pack {
  std::string root;
  Setup setup;
  Course course;
  /// In the order of `languages`.
  std::vector<Catalog> catalogs;
  /// Null if the engine is not known.
  std::shared_ptr<const Json> look;
  TracedLook tracedLook;
  /// False if part of game.yaml or rules.yaml could not be read, so the texts' context is unknown.
  bool areRulesValid = false;
  bool isLookValid = false;
};

/// Loads as much of the pack as can be read, and adds a diagnostic for everything else.
Pack loadPack(const PackFiles& files, Diagnostics& diagnostics);

/// The two halves of `loadPack`. `loadTexts` replaces the pack's catalogs, and may be repeated.
Pack loadAllButTexts(const PackFiles& files, Diagnostics& diagnostics);
void loadTexts(const PackFiles& files, Pack& pack, Diagnostics& diagnostics);

/// The parts of `loadPack` that a command on one position needs.
Setup loadSetup(const PackFiles& files, Diagnostics& diagnostics);
std::vector<Catalog> loadCatalogs(const PackFiles& files, const Setup& setup,
                                  Diagnostics& diagnostics);

/// Loads texts.lock, and renames its old text keys. Returns nothing if the pack has no lock.
std::optional<Lock> loadLock(const PackFiles& files, Diagnostics& diagnostics);

/// Returns nothing if the pack has no rules.lock, or if the file cannot be read.
std::optional<RulesLock> loadRulesLock(const PackFiles& files, Diagnostics& diagnostics);

/// Loads only the `generate` settings of game.yaml. Returns nothing if they cannot be read.
std::optional<Generation> loadGeneration(const PackFiles& files);

/// Returns the built-in packs that use the given built-in engine.
std::vector<PackFiles> builtInPacksOf(std::string_view engine);

/// Returns the built-in engine that the node names. Returns null for a null node, and reports an
/// unknown name and returns null.
std::shared_ptr<const Engine> builtInEngine(const PackFiles& files, const Node* node,
                                            const Reader& read);

Course loadCourse(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics);

/// Loads how the game is drawn, as `Look` of src/client/api/scene_types.ts. It merges the shared
/// look, the engine's look and the pack's look.yaml, in that order. The engine must be known.
/// A look with a logo, an icon, a font or a style sheet has them under `site`, which is not for
/// clients.
Json loadLook(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics,
              TracedLook* traced = nullptr);

/// The kinds of piece that the look has. The setup must know its built-in or its external engine.
std::vector<Interned> pieceKinds(const PackFiles& files, const Setup& setup);

/// Returns schemas/look.schema.json, restricted to the parts of this look that a pack may change.
Json lookSchemaFor(const Json& look);

/// Returns the text keys that a look uses for screen readers and prompts, with their placeholders.
std::map<std::string, std::vector<Field>> labelsOf(const Json& look);

/// Returns the files of schemas/, restricted to the options, facts and look of the pack's engine.
/// Each path starts with `.schemas/`. The game must be valid.
Files schemasFor(const Setup& setup);

/// The value of an option, or of `clockSeconds`, as both locks store it.
std::string optionText(const Setup& setup, const std::string& name);

} // namespace mangala
