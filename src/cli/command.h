#pragma once

#include "base/palette.h"
#include "base/strings.h"

#include <cstdio>
#include <map>

namespace mangala {

/// `failed` means that the content is wrong. `refused` means bad usage, or a file that cannot be
/// read or written.
enum class Exit { ok = 0, failed = 1, refused = 2 };

/// How many values a parameter takes. `rest` takes everything after `--`, untouched, and
/// `optionalRest` may also be left out.
enum class Arity { flag, optional, required, repeated, rest, optionalRest };

/// A positional argument such as `board`, or an option such as `--json`.
struct Parameter {
  std::string name;
  Arity arity = Arity::flag;
  std::string help;
  /// The name of the value in the help, as in `--threads N`.
  std::string valueName{};
  /// Values that shell completion offers.
  Names suggestions{};
};

/// The arguments that the user typed, by parameter name.
class Invocation {
public:
  explicit Invocation(std::map<std::string, Names> values) : values_(std::move(values)) {}

  bool has(const std::string& name) const { return values_.contains(name); }
  Names all(const std::string& name) const { return has(name) ? values_.at(name) : Names(); }
  std::string text(const std::string& name, std::string_view fallback = "") const {
    return has(name) ? values_.at(name).back() : std::string(fallback);
  }
  /// Throws a `Refusal` unless the value is a whole number within the bounds.
  std::optional<int> number(const std::string& name, int least, int most) const;

private:
  std::map<std::string, Names> values_;
};

/// A command is plain data, so that only main.cpp has to compile CLI11, which is slow. Each command
/// is one file in commands/, declared below and listed in `commands()`.
struct Command {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  Names examples;
  std::function<Exit(const Invocation&)> run;
};

const std::vector<Command>& commands();

Command checkCommand();
Command generateCommand();
Command initCommand();
Command suggestCommand();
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
Command perftCommand();
Command gamesCommand();
/// The commands that engines add through `Extras::commands`.
std::vector<Command> gameCommands();

/// Runs `work`. If it throws, or if stdout cannot be written, prints the reason on stderr and
/// returns `Exit::refused`.
Exit reportingRefusals(const std::function<Exit()>& work);

/// Empty if the variable is not set.
std::string_view environmentVariable(const char* name);

/// Whether the stream is a terminal that understands ANSI escape codes.
bool supportsAnsi(std::FILE* stream);

/// Uses colour if the stream supports it and NO_COLOR is not set.
Palette paletteFor(std::FILE* stream);

} // namespace mangala
