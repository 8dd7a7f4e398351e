#include "base/checksum.h"
#include "base/system/system.h"
#include "cli/disk/user_files.h"
#include "cli/open_pack.h"
#include "cli/translation_commands.h"
#include "output/xliff/units.h"

#include <fmt/format.h>
#include <iostream>

namespace mangala {
namespace {

Exit runExport(const Invocation& invocation) {
  const std::string typed = parseLanguage(invocation.text("--lang")).orRefuse();
  const CheckedPack checked = checkPack(openPack(invocation, invocation.text("pack")));
  if (showTranslationBlockers(checked, typed)) {
    std::cerr << "Nothing was exported: mend these first.\n";
    return Exit::failed;
  }
  const Catalog* catalog = translationInto(*checked.tutorial.pack, typed);
  if (catalog == nullptr) {
    std::cerr << fmt::format("`{}` is new to this pack. Before you import it, {}.\n", typed,
                             howToAdd(typed));
  }
  const std::string xliff =
      xliffText(exportedFile(checked.tutorial, catalog != nullptr ? catalog->language : typed));
  if (invocation.has("--out")) {
    const Path path = fromSystemPath(invocation.text("--out"));
    requireReplaceable(path, [&](std::string_view old) {
      return invocation.has("--overwrite") || isUnedited(old);
    });
    rewriteFile(path, xliff);
  } else {
    std::cout << xliff;
  }
  return Exit::ok;
}

} // namespace

Command exportCommand() {
  return {"export",
          "Print a language's texts as XLIFF 1.2, for a translator's tool",
          {{"pack", Parameter::Kind::required, "A pack's folder, or a built-in game"},
           {"--lang", Parameter::Kind::required, "The language to translate into", "CODE"},
           {"--out", Parameter::Kind::optional, "Write this file, in place of printing", "FILE"},
           {"--overwrite", Parameter::Kind::flag, "Replace FILE even if it has been edited"},
           runEngineParameter()},
          {"export my-game --lang de --out de.xlf"},
          runExport};
}

} // namespace mangala
