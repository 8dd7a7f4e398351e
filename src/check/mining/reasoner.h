#pragma once

#include "engine/game.h"

#include <map>

namespace mangala {

/// Decides whether some statements about a move's facts imply another. It follows chains of
/// consequences and never splits into cases, so it can miss an implication, but it never invents
/// one.
class Reasoner {
public:
  /// Starts with what holds in any game: the ranges of the facts, and the definitions of `result`
  /// and of the measured facts.
  explicit Reasoner(const Game& game);

  /// Takes it that every move that meets `when` meets `then`.
  void learn(const Condition& when, const Condition& then);
  bool implies(const Condition& when, const Condition& then);

private:
  /// A condition whose negations have been pushed down to its comparisons.
  struct Formula {
    enum class Kind { all, any, among, difference };

    Kind kind = Kind::all;
    std::vector<Formula> parts{};
    /// `among`: the choice `one` has a value in `values`. `difference`: number `one` less number
    /// `other` is at most `most`. Number 0 is always zero.
    std::size_t one = 0;
    std::size_t other = 0;
    std::uint64_t values = 0;
    std::int64_t most = 0;
  };
  class Knowledge;

  Formula formulaOf(const Condition& condition, bool wanted);
  Formula comparisonOf(const Condition& comparison, bool wanted);
  std::size_t numberNamed(std::string_view fact);
  std::size_t choiceNamed(std::string_view name, std::size_t values);

  const Game* game_;
  std::vector<Formula> known_;
  std::map<std::string, std::size_t, std::less<>> numberIds_;
  std::map<std::string, std::size_t, std::less<>> choiceIds_;
  /// The range of each number, and the possible values of each choice, before anything is assumed.
  std::vector<std::pair<std::int64_t, std::int64_t>> ranges_{{0, 0}};
  std::vector<std::uint64_t> choices_;
};

/// What holds by the definitions of the game's measured facts, whatever the engine does.
std::vector<Condition> measuredTruisms(const Game& game);

} // namespace mangala
