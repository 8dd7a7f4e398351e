#pragma once

#include "games/sowing/rules.h"

#include <bit>
#include <cstdint>

/// A second, faster implementation of the rules. A row is one integer with a byte per pit, so a
/// sowing is two additions. There are no stores, because banked stones do not affect later play.
namespace mangala::sowing {

using NarrowRow = std::uint64_t;
__extension__ using WideRow = unsigned __int128;

template <class Row> inline constexpr Row everyPit = ~Row{0} / 255;

template <class Row> int stonesAt(Row row, int pit) {
  return static_cast<int>(row >> 8 * pit) & 255;
}

/// Byte i of the result is the sum of pits 0 to i. No board has enough stones to overflow a byte.
template <class Row> Row runningTotals(Row row) {
  return row * everyPit<Row>;
}

/// Sets the top bit of each pit that holds stones. Looping over these bits saves a branch per pit.
template <class Row> Row filledPits(Row row) {
  constexpr Row low = everyPit<Row> * 127;
  return (((row & low) + low) | row) & ~low;
}

/// Counts the pits in a set from `filledPits`.
template <class Row> int countOfPits(Row pits) {
  return stonesAt(runningTotals(pits >> 7), sizeof(Row) - 1);
}

/// Removes the last pit from a set that `filledPits` gave, and returns it.
template <class Row> int takeLastPit(Row& pits) {
  const auto high = static_cast<std::uint64_t>(pits >> 32 >> 32);
  const int bit = high != 0 ? 127 - std::countl_zero(high)
                            : 63 - std::countl_zero(static_cast<std::uint64_t>(pits));
  pits ^= Row{1} << bit;
  return bit / 8;
}

template <class Row> struct Packed {
  Row mover = 0;
  Row waiter = 0;
  int stones = 0;

  bool isOver() const { return mover == 0 || waiter == 0; }
};

template <class Row> struct Child {
  Packed<Row> position;
  /// Stones banked for the mover, minus stones banked for the opponent. Excludes the sweep.
  int gain = 0;
  /// Whether the same player moves again. Always false once the game is over.
  bool again = false;

  int valueFrom(int rest) const { return again ? gain + rest : gain - rest; }
};

/// The precomputed effect of sowing a given number of stones from a given pit, on any board.
template <class Row> struct alignas(64) Sowing {
  Row own = 0;
  Row other = 0;
  /// A 1 in the mover's pit that captures if the last stone is alone in it.
  Row lone = 0;
  Row loneMask = 0;
  /// A 1 in the opponent's pit that is captured if it is even.
  Row even = 0;
  /// A byte mask of the opponent's pit that either capture takes. It starts at bit `preyShift`.
  Row prey = 0;
  /// The masked `lone` and `even` pits equal this value on a capture. The default never matches.
  Row capturesAt = 2;
  std::uint8_t preyShift = 0;
  std::uint8_t banked = 0;
  std::int16_t gain = 0;
  bool again = false;
};

template <class Row> class PackedRules {
public:
  explicit PackedRules(const Rules& rules)
      : rules_(rules), sowings_(std::size_t{256} * rules.pits) {
    for (int pit = 0; pit < rules.pits; ++pit) {
      for (int count = 1; count <= mostStones; ++count) {
        sowings_[256 * pit + count] =
            count <= lap() + 2 ? tabulate(pit, count) : withAnotherLap(pit, count - lap());
      }
    }
  }

  int pits() const { return rules_.pits; }
  bool banksLoneStone() const { return rules_.emptyPitCapture == EmptyPitCapture::always; }
  const Sowing<Row>& sowing(int pit, int count) const { return sowings_[256 * pit + count]; }

  Packed<Row> pack(const Position& position) const {
    Packed<Row> packed;
    for (int pit = 0; pit < pits(); ++pit) {
      const int own = position.state[rules_.firstPit(position.mover) + pit];
      const int other = position.state[rules_.firstPit(opponent(position.mover)) + pit];
      packed.mover |= one(pit) * own;
      packed.waiter |= one(pit) * other;
      packed.stones += own + other;
    }
    return packed;
  }

  /// The pit must hold stones.
  [[gnu::always_inline]] Child<Row> play(const Packed<Row>& from, int pit) const {
    const Sowing<Row>& s = sowing(pit, stonesAt(from.mover, pit));
    Row own = from.mover + s.own;
    Row other = from.waiter + s.other;
    int stones = from.stones - s.banked;
    int gain = s.gain;
    if (((own & s.loneMask) | (other & s.even)) == s.capturesAt) [[unlikely]] {
      if (const Row prey = other & s.prey; prey != 0 || banksLoneStone()) {
        const int captured = static_cast<int>(prey >> s.preyShift) + (s.lone != 0 ? 1 : 0);
        own -= s.lone;
        other -= prey;
        stones -= captured;
        gain += captured;
      }
    }
    if (s.again && own != 0) [[unlikely]] {
      return {{own, other, stones}, gain, true};
    }
    return {{other, own, stones}, gain, false};
  }

  /// The net gain from a finished game's sweep, for the player who did not make the last move.
  int sweepValue(const Packed<Row>& position) const {
    switch (rules_.remainder) {
    case Remainder::emptySide: return position.mover == 0 ? position.stones : -position.stones;
    case Remainder::owner: return position.mover == 0 ? -position.stones : position.stones;
    case Remainder::mover: return -position.stones;
    default: return 0;
    }
  }

private:
  static Row one(int pit) { return Row{1} << 8 * pit; }

  int lap() const { return rules_.cells() - (rules_.skipOpponentStore ? 1 : 0); }

  /// One more lap adds the same stones to any sowing, and ends in the same cell.
  Sowing<Row> withAnotherLap(int pit, int count) const {
    const Sowing<Row>& without = sowing(pit, 2);
    const Sowing<Row>& with = sowing(pit, 2 + lap());
    Sowing<Row> s = sowing(pit, count);
    s.own += with.own - without.own;
    s.other += with.other - without.other;
    s.banked = static_cast<std::uint8_t>(s.banked + with.banked - without.banked);
    s.gain = static_cast<std::int16_t>(s.gain + with.gain - without.gain);
    return s;
  }

  /// Derives a sowing from `sowingPath`, so that both implementations of the rules agree.
  Sowing<Row> tabulate(int pit, int count) const {
    const auto path = sowingPath(rules_, pit, count);
    Sowing<Row> s;
    s.own -= one(pit) * count;
    for (const int cell : path) {
      if (rules_.isStore(cell)) {
        ++s.banked;
        s.gain = static_cast<std::int16_t>(s.gain + (rules_.owner(cell) == 1 ? 1 : -1));
      } else {
        (rules_.owner(cell) == 1 ? s.own : s.other) += one(rules_.pitNumber(cell) - 1);
      }
    }
    const int last = path.back();
    const bool isOwn = rules_.owner(last) == 1;
    s.again = rules_.extraTurn && last == rules_.store(1);
    if (!rules_.isStore(last) &&
        (isOwn ? rules_.emptyPitCapture != EmptyPitCapture::never : rules_.evenCapture)) {
      const int preyPit = rules_.pitNumber(isOwn ? rules_.opposite(last) : last) - 1;
      s.lone = isOwn ? one(last) : 0;
      s.loneMask = s.lone * 255;
      s.capturesAt = s.lone;
      s.even = isOwn ? 0 : one(preyPit);
      s.prey = one(preyPit) * 255;
      s.preyShift = static_cast<std::uint8_t>(8 * preyPit);
    }
    return s;
  }

  Rules rules_;
  std::vector<Sowing<Row>> sowings_;
};

} // namespace mangala::sowing
