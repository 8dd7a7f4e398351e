#pragma once

#include "check/replay/laws.h"
#include "check/tutorial/text_slots.h"
#include "pack/text/translator.h"

namespace mangala {

/// One language's texts, parsed, with their placeholders still in them.
struct Wording {
  const Catalog* catalog = nullptr;
  std::map<std::string, Message> messages;
  /// The stale texts of a draft. They are not checked, and no client gets them.
  std::set<std::string> withheld{};
  /// Of each key with its text, sorted, since every two languages are compared.
  std::vector<std::uint64_t> digests{};
};

/// A pack replayed through its engine: what the checks judge and the emitters write out.
/// Only one without errors is whole.
struct Tutorial {
  /// Everything else here points into it.
  std::unique_ptr<const Pack> pack;
  std::vector<PlayedRule> rules;
  std::vector<PlayedLesson> puzzles;
  LawTrials laws;
  TextSlots slots;
  /// In the order of the pack's languages.
  std::vector<Wording> wordings;
  /// What translations are held against: the first wording, with any built-in word that they have.
  Wording source;
  /// What the texts were last accepted against. Absent if the pack has no texts.lock.
  std::optional<Lock> lock;

  const Game& game() const { return *pack->setup.game; }
  const Workers& workers() const { return pack->setup.workers; }
  /// The rules' lessons and practice, then the puzzles.
  std::vector<const PlayedLesson*> allLessons() const;
};

/// Plays every board, and tries the laws.
Tutorial replayPack(Pack loaded, Diagnostics& diagnostics);

} // namespace mangala
