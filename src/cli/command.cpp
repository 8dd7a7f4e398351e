#include "cli/command.h"

#include "core/result.h"

#include <cstdlib>
#include <fmt/format.h>
#include <unistd.h>

namespace mangala {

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
      initCommand(),  checkCommand(),   acceptCommand(), generateCommand(),  verifyCommand(),
      playCommand(),  outcomeCommand(), movesCommand(),  planCommand(),      perftCommand(),
      solveCommand(), findCommand(),    gamesCommand(),  completionCommand()};
  return all;
}

Palette paletteFor(std::FILE* stream) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return {isatty(fileno(stream)) == 1 && variable("NO_COLOR").empty() &&
          variable("TERM") != "dumb"};
}

} // namespace mangala
