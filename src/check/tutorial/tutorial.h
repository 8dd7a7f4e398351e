#pragma once

#include "check/changes/rule_change.h"
#include "check/laws/trials.h"
#include "check/tutorial/text_slots.h"
#include "pack/text/translator.h"

namespace mangala {

/// One language's texts after parsing. Their placeholders are not filled in yet.
struct Wording {
  const Catalog* catalog = nullptr;
  std::map<std::string, Message> messages;
  /// The stale texts of an unfinished language. They are not checked, and no client gets them.
  std::set<std::string> withheld{};
  /// A hash of each key with its text, sorted. They make it quick to compare every pair of
  /// languages.
  std::vector<std::uint64_t> hashes{};
};

struct LockDifferences {
  /// Each stale text, with a description of each change that made it stale.
  std::map<TextId, Names> stale;
  /// The other texts that `accept` would record, because they are new or were edited, or because
  /// their rule has gained something.
  std::set<TextId> unrecorded;
};

/// The pack's rules.lock, compared with the engine.
struct RecordedPlay {
  /// A lock is `outdated` if its games were chosen for other boards, laws or facts than the pack's.
  enum class State { missing, damaged, outdated, current };

  State state = State::missing;
  std::optional<RulesLock> lock{};
  std::vector<RuleChange> changes{};
};

/// A pack after it was replayed through its engine. The checks read it, and so do the output
/// targets. It has gaps wherever an error was reported.
struct Tutorial {
  /// The other members point into this pack.
  std::unique_ptr<Pack> pack;
  std::vector<PlayedRule> rules;
  std::vector<PlayedLesson> puzzles;
  /// These point into `rules` and `puzzles`.
  std::vector<PackBoard> boards;
  RecordedPlay recorded;
  LawTrials laws;
  /// The findings of loading and playing the pack, which no text can change.
  Diagnostics findingsOfPlay;
  /// A call has crashed or hung an external engine, so the steps that play moves are skipped.
  bool isEngineDown = false;
  bool hasContinuations = false;

  // `readTexts` and `checkPack` fill in the other members, and may do so again with new texts.

  TextSlots slots;
  /// The placeholders that every text may use.
  Arguments constants;
  /// In the order of the pack's languages.
  std::vector<Wording> wordings;
  /// The texts that translations are compared with: the first language, plus each built-in screen
  /// word that any language overrides.
  Wording source;
  /// What each text described when it was last accepted. Absent if the pack has no texts.lock.
  std::optional<Lock> lock;
  /// What `accept` would record for each text now. Absent if the rules could not be read, or
  /// if the engine failed while the records were computed.
  std::optional<Lock> currentRecords;
  /// How `currentRecords` differs from `lock`. An output target must read this instead of those
  /// two, because `generate` frees them first.
  LockDifferences lockDifferences;

  const Game& game() const { return *pack->setup.game; }
  const Workers& workers() const { return pack->setup.workers; }
  /// Whether the tutorial has a use for this optional text, and the source language has the text.
  bool hasText(const std::string& key) const {
    return slots.contains(key) && wordings.front().messages.contains(key);
  }
  /// The lessons and practice exercises of the rules, followed by the puzzles.
  std::vector<const PlayedLesson*> allLessons() const { return lessonsIn(*this); }
};

/// Plays every board and the recorded games, and tests the laws.
Tutorial replayPack(Pack loaded, Diagnostics& diagnostics, RecordedPlay recorded = {});

/// Parses the pack's texts, and works out which texts its boards call for.
void readTexts(Tutorial& tutorial, Diagnostics& diagnostics);

/// Runs a step that plays moves, unless the engine is down. If the engine fails, this reports that,
/// so that the other steps still run.
void unlessEngineFails(Tutorial& tutorial, Diagnostics& diagnostics,
                       const std::function<void()>& step);

/// The last step of `replayPack`. It fills in `laws`, and `recorded` apart from its `lock`.
/// `earlier` is for `replayGames`.
void playRecordedGamesAndLaws(Tutorial& tutorial, std::optional<ReplayedGames> earlier = {});

/// Whether the text says what its rule is, unlike a title, which only names the rule.
bool describesRule(const std::string& key, const TextSlot& slot);

/// The keys of the texts that the change may have made false.
Names textsAbout(const Tutorial& tutorial, const RuleChange& change);

} // namespace mangala
