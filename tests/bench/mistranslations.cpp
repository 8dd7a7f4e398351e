// Each line of input is `{"language": "tr", "texts": [[source, translation], …]}`. For each line,
// prints what is wrong with those translations.
#include "pack/text/mistranslations.h"

#include "base/json.h"
#include "pack/text/damage.h"

#include <array>
#include <deque>
#include <iostream>
#include <nlohmann/json.hpp>

int main() {
  using namespace mangala;
  constexpr std::array kinds{"script", "letter", "misplaced", "shared", "dropped"};
  for (std::string line; std::getline(std::cin, line);) {
    const Json pack = Json::parse(line);
    const auto language = pack["language"].get<std::string>();
    std::deque<Message> messages;
    const auto parsed = [&](const Json& pattern) {
      return &messages.emplace_back(*parseMessage(composed(pattern.get<std::string>())));
    };
    std::vector<TextPair> pairs;
    Json found = Json::array();
    for (const auto& text : pack["texts"]) {
      const auto damage = damageIn(text[1].get<std::string>(), language);
      if (damage && damage->message.find("UTF-8") != std::string::npos) {
        found.push_back({{"kind", "garbled"}, {"text", pairs.size()}});
      }
      pairs.push_back({parsed(text[0]), parsed(text[1])});
    }
    for (const auto& fault : findMistranslations(pairs, language)) {
      found.push_back({{"kind", kinds.at(static_cast<std::size_t>(fault.kind))},
                       {"text", fault.text},
                       {"other", fault.other ? Json(*fault.other) : Json()}});
    }
    std::cout << compactJson(found) << '\n';
  }
}
