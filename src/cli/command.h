#pragma once

#include "base/palette.h"
#include "base/strings.h"

#include <cstdio>
#include <map>

namespace mangala {

enum class Exit { fine = 0, wrong = 1, refused = 2 };

/// An argument of a command: `board`, or with dashes, `--json`.
struct Parameter {
  /// `rest` is everything after `--`, untouched.
  enum class Kind { flag, optional, required, repeated, rest };

  std::string name;
  Kind kind = Kind::flag;
  std::string help;
  /// How the help shows its value.
  std::string valueName{};
  /// Words that a shell can offer for it.
  Names suggestions{};
};

/// What was typed, by parameter name.
class Invocation {
public:
  explicit Invocation(std::map<std::string, Names> values) : values_(std::move(values)) {}

  bool has(const std::string& name) const { return values_.contains(name); }
  Names all(const std::string& name) const { return has(name) ? values_.at(name) : Names(); }
  std::string text(const std::string& name, std::string_view fallback = "") const {
    return has(name) ? values_.at(name).back() : std::string(fallback);
  }
  /// Refuses anything but a whole number within the bounds.
  std::optional<int> number(const std::string& name, int least, int most) const;

private:
  std::map<std::string, Names> values_;
};

/// Commands are data, so that one file alone pays for compiling CLI11.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  Names examples;
  Exit (*run)(const Invocation& invocation);
};

const std::vector<Command>& commands();

Command checkCommand();
Command generateCommand();
Command initCommand();
Command findCommand();
Command solveCommand();
Command playCommand();
Command acceptCommand();
Command exportCommand();
Command importCommand();
Command upgradeCommand();
Command verifyCommand();
Command completionCommand();
Command outcomeCommand();
Command pictureCommand();
Command schemasCommand();
Command movesCommand();
Command planCommand();
Command perftCommand();
Command gamesCommand();

/// Does the work. If that throws, or its output cannot be written, says why on stderr.
Exit reportingRefusals(const std::function<Exit()>& work);

/// Of the environment; empty if it is not set.
std::string_view variable(const char* name);

/// Whether the stream is a terminal, and not a dumb one.
bool takesEscapes(std::FILE* stream);

/// Colour on such a terminal, unless NO_COLOR is set.
Palette paletteFor(std::FILE* stream);

} // namespace mangala
