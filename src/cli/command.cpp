#include "cli/command.h"

#include "core/result.h"

#include <cstdlib>
#include <fmt/format.h>
#include <unistd.h>

namespace mangala {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

} // namespace

std::optional<int> Invocation::number(const std::string& name, int least, int most) const {
  if (!has(name)) {
    return std::nullopt;
  }
  const auto value = parseInteger(text(name));
  if (!value || *value < least || *value > most) {
    throw Refusal(fmt::format("{} must be a whole number from {} to {}, not {}", name, least, most,
                              quote(text(name))));
  }
  return value;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      initCommand(),    checkCommand(),     acceptCommand(),  generateCommand(), verifyCommand(),
      playCommand(),    outcomeCommand(),   pictureCommand(), movesCommand(),    planCommand(),
      perftCommand(),   solveCommand(),     findCommand(),    gamesCommand(),    schemasCommand(),
      upgradeCommand(), completionCommand()};
  return all;
}

bool takesEscapes(std::FILE* stream) {
  return isatty(fileno(stream)) == 1 && variable("TERM") != "dumb";
}

Palette paletteFor(std::FILE* stream) {
  return {takesEscapes(stream) && variable("NO_COLOR").empty()};
}

} // namespace mangala
