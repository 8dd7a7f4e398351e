#include "cli/opened_pack.h"
#include "cli/translated_pack.h"
#include "exchange/units.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit runExport(const Invocation& invocation) {
  const std::string typed = parseLanguage(invocation.text("--lang")).orRefuse();
  const CheckedPack checked = checkPack(openPack(invocation, invocation.text("pack")));
  if (showTranslatorsObstacles(checked, typed)) {
    std::cerr << "Nothing was exported: mend these first.\n";
    return Exit::wrong;
  }
  const Catalog* catalog = translationInto(*checked.tutorial.pack, typed);
  if (catalog == nullptr) {
    std::cerr << fmt::format("`{}` is new to this pack. Before you import it, {}.\n", typed,
                             howToAdd(typed));
  }
  std::cout << xliffText(
      exportedFile(checked.tutorial, catalog != nullptr ? catalog->language : typed));
  return Exit::fine;
}

} // namespace

Command exportCommand() {
  return {"export",
          "Print a language's texts as XLIFF 1.2, for a translator's tool",
          {{"pack", Parameter::Kind::required, "A pack's folder, or a built-in game"},
           {"--lang", Parameter::Kind::required, "The language to translate into", "CODE"},
           runEngineParameter()},
          {"export my-game --lang de > de.xlf"},
          runExport};
}

} // namespace mangala
