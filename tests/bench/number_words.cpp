// For each line of input, prints the numbers that are spelt out in it, in the language named.
#include "base/json.h"
#include "pack/text/typed_numbers.h"

#include <iostream>
#include <nlohmann/json.hpp>

int main(int argc, char** argv) {
  using namespace mangala;
  const NumberFinder finder(argc > 1 ? argv[1] : "en");
  for (std::string line; std::getline(std::cin, line);) {
    Json found = Json::array();
    for (const auto& number : finder.in(line)) {
      if (number.form != TypedNumber::Form::digits && number.value > 1) {
        found.push_back({{"spelling", number.spelling},
                         {"value", number.value},
                         {"isDoubtful", number.isDoubtful}});
      }
    }
    std::cout << compactJson(found) << '\n';
  }
}
