#pragma once

#include "base/embedded.h"
#include "base/proof_store.h"
#include "base/workers.h"
#include "engine/external/calls.h"
#include "engine/game.h"
#include "pack/generation.h"
#include "pack/lock.h"
#include "pack/yaml/reader.h"

namespace mangala {

/// In place of an engine that the user has not allowed to run. Any call is refused.
AskEngine unstartedEngine(const std::string& root, const EngineSource& source);

/// The bytes of a pack's files, by path within the pack.
struct PackFiles {
  /// The folder, as reports should name it.
  std::string root;
  Files files;
  /// How to reach the pack's own engine, if it names one.
  std::function<AskEngine(const std::string& root, const EngineSource&)> connect = unstartedEngine;
  /// Reads a file that an option names, and that is not among `files`. It may throw a `Refusal`.
  std::function<std::string(const std::string& name)> readOther{};
  std::shared_ptr<const TableStore> cache{};
  std::shared_ptr<const ProofStore> proofs{};
  Workers workers{};

  std::string pathOf(const std::string& file) const;
  /// The start of a file that is not parsed, with its first line for a comment to silence.
  Span startOf(const std::string& file) const;
};

/// An entry of `ignore`: warnings that the team has looked at, and wants no more.
struct Ignore {
  Located<std::string> code;
  /// Keys of texts, ids of rules and puzzles, or options. With none, the whole pack.
  Names places;
  /// Of those texts; empty for all.
  std::string language;
};

/// `engine` of game.yaml, where that is the team's own.
struct ExternalEngine {
  EngineSource source;
  Span span;
  /// The built-in engine that it is `like`, or null.
  std::shared_ptr<const Engine> like{};
  /// The one whose look it starts from, if any.
  std::string drawnLike{};
};

/// game.yaml.
struct Setup {
  std::string id;
  /// Where findings about the pack as a whole are shown.
  Span idSpan;
  std::shared_ptr<const Engine> engine;
  std::optional<ExternalEngine> external;
  Values options;
  std::optional<int> clockSeconds;
  std::optional<int> proofNodes;
  std::optional<int> lawMoves;
  std::vector<Ignore> ignores;
  /// Where each option, and `clockSeconds`, is set.
  std::map<std::string, Span, std::less<>> spans;
  /// The first is the source language.
  std::vector<Located<std::string>> languages;
  /// Those that are unfinished, as `languages` has them.
  Names unfinishedLanguages;
  /// False if the list, or an item of it, could not be read.
  bool hasAllLanguages = false;
  /// Null if the engine or an option is wrong.
  std::shared_ptr<const Game> game;
  /// These two come with the files, and change no result. Nothing tells that a team's engine is
  /// unchanged, so it has no proofs. It is one process, so it has one thread.
  std::shared_ptr<const ProofStore> proofs;
  Workers workers;

  /// The pack, and no built-in engine, says what the boards, facts and pieces are.
  bool declaresItsGame() const { return external && !external->like; }
  bool namesFile(std::string_view option) const {
    const Field* field = engine ? findNamed(engine->options, option) : nullptr;
    return field != nullptr && field->kind == Field::Kind::file;
  }
  /// No client can run the engine.
  bool isCommand() const { return external && !external->source.command.empty(); }
};

struct Task {
  std::string name;
  /// Completes `LessonTask…` and `LessonMiss…`.
  std::string textId;
  /// Absent if it is written wrongly, which has been reported.
  std::optional<Condition> condition;
  /// It is written in a lesson, and no other asks for it.
  bool isInline = false;
};

/// A task where it is asked for.
using TaskUse = Located<std::shared_ptr<const Task>>;

/// A board as typed. Only a game can read it, and checks replay it under other options too.
struct BoardText {
  std::string text;
  Span span;
  std::optional<Player> player;
};

/// In examples and lessons, a part that is written wrongly is absent, and has been reported.
struct Example {
  std::optional<BoardText> board;
  std::optional<Located<std::string>> move;
  std::optional<TaskUse> shows;
  /// Where it is written, if it has no `shows` at all, or no `ban` in a game with several.
  std::optional<Span> unproved{};
  /// Of a forbidden move: the rule that should forbid it.
  std::optional<Located<std::string>> ban{};
};

/// What a rule says of every move. `never: X` and `always: X` have a `when` that always holds.
struct Law {
  Condition when;
  Condition then;
  Span span;
};

inline constexpr int mostLessonMoves = 20;

/// One move of a scripted lesson, and the opponent's answer to it.
struct Step {
  TaskUse task;
  std::vector<Located<std::string>> replies;
  Span span;
};

struct Lesson {
  /// That of its rule for a first lesson, and otherwise its own.
  std::string id;
  std::optional<BoardText> board;
  /// With steps, that of the first.
  std::optional<TaskUse> task;
  std::vector<Step> steps;
  std::optional<Located<int>> within;
  /// All that is written of it.
  Span whole{};

  /// After the learner has made so many moves.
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
  /// All that is written of it.
  Span whole{};
  /// Further exercises, after the lesson.
  std::vector<Lesson> practice{};

  /// The lesson, then the practice.
  std::vector<const Lesson*> lessons() const;
};

/// rules.yaml and puzzles.yaml.
struct Course {
  std::vector<std::shared_ptr<const Task>> tasks;
  std::vector<Rule> rules;
  std::vector<Lesson> puzzles;
};

struct Text {
  /// ICU MessageFormat. Absent if it is written wrongly, which has been reported.
  std::optional<std::string> pattern;
  Span key;
  Span value;
};

/// texts/<language>.yaml.
struct Catalog {
  std::string language;
  Span file;
  std::map<std::string, Text> texts;
  bool isReadable = false;
  bool isUnfinished = false;
  /// Its path within the pack. Empty if there is no such file.
  std::string path{};

  /// For what is missing, empty or stale, which fails nothing in a draft.
  Code unfinished(Code code) const {
    if (isUnfinished) {
      code.severity = Severity::note;
    }
    return code;
  }
};

struct Pack {
  std::string root;
  Setup setup;
  Course course;
  /// In the order of `languages`.
  std::vector<Catalog> catalogs;
  /// Null if the engine is not known.
  std::shared_ptr<const Json> look;
  /// False if game.yaml or rules.yaml has a part that could not be read, so that what the texts
  /// rest on is not known.
  bool hasWholeRules = false;
  bool hasWholeLook = false;
};

/// Reads as much as can be read, and adds a diagnostic for everything else.
Pack loadPack(const PackFiles& files, Diagnostics& diagnostics);

/// The parts of `loadPack` that a command on one position needs.
Setup loadSetup(const PackFiles& files, Diagnostics& diagnostics);
std::vector<Catalog> loadCatalogs(const PackFiles& files, const Setup& setup,
                                  Diagnostics& diagnostics);

/// texts.lock, with today's keys. Absent if the pack has none.
std::optional<Lock> loadLock(const PackFiles& files, Diagnostics& diagnostics);

/// `generate` of game.yaml, with nothing else loaded. Absent if that cannot be read.
std::optional<Generation> loadGeneration(const PackFiles& files);

/// The built-in packs that use a built-in engine.
std::vector<PackFiles> builtInPacksOf(std::string_view engine);

/// The one that the node names. Null for no node, and for a name that it has reported.
std::shared_ptr<const Engine> builtInEngine(const PackFiles& files, const Node* node,
                                            const Reader& read);

Course loadCourse(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics);

/// How the game is drawn, as `Look` of src/client/api/scene_types.ts: the shared look, with the
/// engine's laid over it, and the pack's look.yaml over that. The engine must be known.
Json loadLook(const PackFiles& files, const Setup& setup, Diagnostics& diagnostics);

/// schemas/look.schema.json, with only what a pack may change of this look.
Json lookSchemaFor(const Json& look);

/// The texts that a look names for screen readers and prompts, each with its placeholders.
std::map<std::string, std::vector<Field>> labelsOf(const Json& look);

/// The files of schemas/, narrowed to the pack's engine: its options, facts and look. They go in
/// the pack's `.schemas/`, which is part of each path. The game must be valid.
Files schemasFor(const Setup& setup);

} // namespace mangala
