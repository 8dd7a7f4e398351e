#include "pack/survey/declaration.h"

#include "engine/measured/facts.h"
#include "pack/external_engine.h"
#include "pack/yaml/limits.h"
#include "pack/yaml/writing.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// 9, 99, 999 and so on, with room to spare, since play may not have reached the largest value.
int roomyBound(std::int64_t seen) {
  constexpr int largest = 1'000'000'000;
  std::int64_t bound = 9;
  while (bound < 2 * seen) {
    bound = bound * 10 + 9;
  }
  return static_cast<int>(std::min<std::int64_t>(bound, largest));
}

/// These fields have a meaning of their own in the contract.
bool isOfContract(std::string_view name) {
  static const Names names{"path",   "steps",   "publicMove", "awaitsChance", "byChance",
                           "weight", "sampled", "odds",       "oddsOutOf",    "move",
                           "mover",  "score",   "endsGame"};
  return std::ranges::count(names, name) > 0;
}

Result<Field> fieldFor(const std::string& name, const SeenField& seen, std::size_t moves) {
  const std::size_t count = seen.flags + seen.numbers + seen.words + seen.others;
  if (!canBeName(name) || name == "earlier" || name == "previous") {
    return Failure{"a fact cannot have this name"};
  }
  if (std::max({seen.flags, seen.numbers, seen.words}) < count) {
    return Failure{"it is not always a flag, always a whole number or always a word"};
  }
  if (seen.choices.size() > mostChoices) {
    return Failure{"it has too many different values"};
  }
  if (!std::ranges::all_of(seen.choices,
                           [](auto& word) { return !word.empty() && canBeChoice(word); })) {
    return Failure{"a choice may have only ASCII letters, digits and _"};
  }
  if (seen.words > 0) {
    std::vector<Interned> choices;
    if (count < moves || seen.choices.contains("none")) {
      choices.emplace_back(none);
    }
    std::ranges::remove_copy(seen.choices, std::back_inserter(choices), none);
    return choiceField(name, std::move(choices), name);
  }
  const int bound = roomyBound(std::max<std::int64_t>(seen.most, -std::int64_t{seen.least}));
  if (seen.most > bound || seen.least < -bound) {
    return Failure{"its values are too large"};
  }
  Field field = seen.flags > 0 ? flagField(name, name)
                               : numberField(name, seen.least < 0 ? -bound : 0, bound, name);
  field.isOptional = count < moves;
  return field;
}

bool canMeasure(const Survey& survey, std::string_view fact) {
  if (isReadOffPieces(fact)) {
    const auto isPlain = [](auto& kind) {
      return kind.first.find_first_of(" \t{}'#?,") == std::string::npos;
    };
    return !survey.cells.empty() &&
           (!fact.ends_with("Kind") || std::ranges::all_of(survey.kinds, isPlain));
  }
  if (fact == "scoreGain" || fact == "lead") {
    return survey.hasScore;
  }
  // Another player's moves depend on their secrets.
  if (fact == "opponentStuck") {
    return survey.players == 2 && !survey.mindsTheTurn && !survey.hasChance && !survey.hasSecrets;
  }
  return fact != "replies" || !survey.hasSecrets;
}

Json typeAsWritten(const Field& field) {
  if (field.kind == Field::Kind::choice) {
    return field.choices;
  }
  Json type = field.kind == Field::Kind::flag ? Json{{"type", "flag"}}
                                              : Json{{"from", field.least}, {"to", field.most}};
  if (field.isOptional) {
    type["optional"] = true;
  }
  return type.size() == 1 ? Json("flag") : type;
}

std::string factLines(const Survey& survey) {
  std::string lines;
  std::string_view advice;
  for (const Field& fact : factsOf(survey)) {
    lines += fmt::format("  {}: {}\n", flowYaml(fact.name), flowYaml(typeAsWritten(fact)));
    if (fact.kind == Field::Kind::number) {
      advice = " The ranges are guesses, so narrow them.";
    }
  }
  lines = lines.empty()
              ? "# `applyMove` gives no facts. Each field that it gives can be declared "
                "under `facts`.\n"
              : fmt::format("# What `applyMove` says of each move.{}\nfacts:\n{}", advice, lines);
  for (const auto& [name, seen] : survey.fields) {
    if (const auto field = fieldFor(name, seen, survey.moves); !field && !isOfContract(name)) {
      lines +=
          fmt::format("# The field {} is not a fact: {}.\n", quote(name), field.failure().message);
    }
  }
  return lines;
}

/// The players who won together are a team, and so are the players who never won with anyone.
/// Shared wins that overlap are ties and not teams, so the game reports them.
std::string teamsLine(const Survey& survey) {
  std::vector<std::vector<Player>> members;
  std::multiset<Player> listed;
  for (const auto& team : survey.sharedWins) {
    members.emplace_back(team.begin(), team.end());
    listed.insert(team.begin(), team.end());
  }
  std::vector<Player> others;
  for (Player player = 1; player <= survey.players; ++player) {
    if (listed.count(player) > 1) {
      return "";
    }
    if (!listed.contains(player)) {
      others.push_back(player);
    }
  }
  if (!others.empty()) {
    members.push_back(others);
  }
  return members.size() < 2
             ? ""
             : fmt::format("# A guess from the lists that `winner` gave.\nteams: {}\n",
                           Teams(members).text());
}

} // namespace

std::vector<Field> factsOf(const Survey& survey) {
  std::vector<Field> facts;
  for (const auto& [name, seen] : survey.fields) {
    if (const auto field = fieldFor(name, seen, survey.moves);
        field && !isOfContract(name) && facts.size() < limits::declared) {
      facts.push_back(*field);
    }
  }
  return facts;
}

Names measurableIn(const Survey& survey) {
  Names names;
  for (const Field& fact : measurableFacts({})) {
    // A measured fact would hide the engine's field of that name from clients.
    if (canMeasure(survey, fact.name) && !survey.fields.contains(std::string(fact.name))) {
      names.emplace_back(fact.name);
    }
  }
  return names;
}

std::string gameYaml(const Survey& survey, const Declaration& declaration) {
  const auto& [id, source, measured, explanations] = declaration;
  const Json engine =
      source.command.empty() ? Json{{"module", source.module}} : Json{{"command", source.command}};
  std::string text = fmt::format("# yaml-language-server: $schema=.schemas/game.schema.json\n"
                                 "format: 2\nid: {}\nengine: {}\nlanguages: [en]\n"
                                 "generate: {{ out: out }}\n",
                                 flowYaml(id), flowYaml(engine));
  text += survey.players != 2 ? fmt::format("players: {}\n", survey.players) : "";
  text += teamsLine(survey);
  text += survey.hasChance ? "chance: true\n" : "";
  text += survey.hasSecrets
              ? "# If a fact tells a secret, list it here: `secrets: [card]`.\nsecrets: true\n"
              : "";
  text += factLines(survey);
  if (!measured.empty()) {
    text += "# What mangala reads off the boards itself.\nmeasured: " + flowYaml(measured) + "\n";
  }
  if (!explanations.empty()) {
    text +=
        "# After a move, the site shows MoveExplainYou… or MoveExplainBot… for each that holds.\n"
        "explanations:\n";
  }
  for (const auto& [name, condition] : explanations) {
    text += fmt::format("  {}: {}\n", flowYaml(name), flowYaml(condition));
  }
  return text;
}

} // namespace mangala
