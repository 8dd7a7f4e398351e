#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <variant>

namespace mangala {

/// Why some input was rejected: a lower-case message, and optionally how to fix the input.
struct Failure {
  std::string message;
  std::string help{};
  /// A text drawing of the problem on a board, for reports that can show several lines.
  std::string drawing{};
  /// The offending word of the input, if any, and how many times the word occurs earlier.
  std::string word{};
  std::size_t earlierCopies = 0;
};

/// A failure that ends the command with exit code 2.
class Refusal : public std::runtime_error {
public:
  explicit Refusal(const std::string& message) : std::runtime_error(message) {}
  explicit Refusal(const Failure& failure)
      : std::runtime_error(failure.help.empty() ? failure.message
                                                : failure.message + "; " + failure.help),
        drawing_(failure.drawing) {}

  const std::string& drawing() const { return drawing_; }

private:
  std::string drawing_;
};

/// A value, or the reason why there is none.
template <class T> class [[nodiscard]] Result {
public:
  Result(T value) : state_(std::move(value)) {}
  Result(Failure failure) : state_(std::move(failure)) {}

  explicit operator bool() const { return state_.index() == 0; }
  const T& operator*() const { return std::get<0>(state_); }
  T& operator*() { return std::get<0>(state_); }
  const T* operator->() const { return &std::get<0>(state_); }
  const Failure& failure() const { return std::get<1>(state_); }

  T orRefuse() && {
    if (!*this) {
      throw Refusal(failure());
    }
    return std::get<0>(std::move(state_));
  }

private:
  std::variant<T, Failure> state_;
};

} // namespace mangala
