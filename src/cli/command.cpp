#include "cli/command.h"

#include "base/result.h"
#include "base/system/system.h"
#include "engine/failure.h"

#include <cstdlib>
#include <fmt/format.h>
#include <iostream>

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
  static const std::vector<Command> all = [] {
    std::vector<Command> list{initCommand(),    checkCommand(),    acceptCommand(),
                              suggestCommand(), generateCommand(), exportCommand(),
                              importCommand(),  verifyCommand(),   playCommand(),
                              outcomeCommand(), pictureCommand(),  movesCommand()};
    std::ranges::move(gameCommands(), std::back_inserter(list));
    list.insert(list.end(), {perftCommand(), solveCommand(), findCommand(), gamesCommand(),
                             schemasCommand(), upgradeCommand(), completionCommand()});
    return list;
  }();
  return all;
}

Exit reportingRefusals(const std::function<Exit()>& work) {
  std::string message;
  std::string drawing;
  try {
    const Exit exit = work();
    if (std::cout.flush()) {
      return exit;
    }
    message = "cannot write the output";
  } catch (const std::filesystem::filesystem_error& error) {
    message = "cannot use `" + error.path1().string() + "`: " + error.code().message();
  } catch (const EngineFailure& failure) {
    message = std::string(failure.report().fact.empty() ? "error[engine-failed]: "
                                                        : "error[bad-fact]: ") +
              failure.what();
    drawing = failure.drawing();
  } catch (const Refusal& refusal) {
    message = refusal.what();
    drawing = refusal.drawing();
  } catch (const std::bad_alloc&) {
    message = "there is not enough memory";
  } catch (const std::exception& error) {
    message = error.what();
  }
  std::cerr << paletteFor(stderr).paint(Ink::red, "mangala: ") << printable(message) << "\n"
            << drawing;
  return Exit::refused;
}

std::string_view environmentVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? trim(value) : "";
}

bool supportsAnsi(std::FILE* stream) {
  return isTerminal(stream) && environmentVariable("TERM") != "dumb";
}

Palette paletteFor(std::FILE* stream) {
  return {supportsAnsi(stream) && environmentVariable("NO_COLOR").empty()};
}

} // namespace mangala
