#include "pack/external_engine.h"

#include "engine/external/engine.h"
#include "games/registry.h"
#include "pack/measured.h"
#include "pack/task_table.h"
#include "pack/yaml/limits.h"

#include <fmt/format.h>

namespace mangala {
namespace {

/// Returns the entries of a map, without the keys that start with `x-`.
std::vector<const Entry*> entriesOf(const Node* node, std::string_view what, const Reader& read) {
  std::vector<const Entry*> entries;
  for (const Entry& entry : read.entries(node, what)) {
    if (entries.size() == limits::declared) {
      read.report({codes::limitExceeded, entry.span,
                   fmt::format("{} has more than {} entries", what, limits::declared),
                   "keep only those that are used"});
      break;
    }
    if (!entry.name.starts_with("x-")) {
      entries.push_back(&entry);
    }
  }
  return entries;
}

EngineSource readSource(const Node& node, const Keys& keys, const Reader& read) {
  EngineSource source;
  if ((keys["module"] == nullptr) == (keys["command"] == nullptr)) {
    read.report({codes::badValue, node.span, "an engine has either a `module` or a `command`",
                 "write `{ module: engine.mjs }` or `{ command: [python3, engine.py] }`"});
  }
  source.module = read.text(keys["module"], "`module`").value_or(Located<std::string>()).value;
  for (const Node& word : read.items(keys["command"], "`command`")) {
    if (read.text(&word, "a word of `command`")) {
      source.command.push_back(word.text);
    }
  }
  if (keys["command"] != nullptr && keys["command"]->kind == Node::Kind::list &&
      keys["command"]->items.empty()) {
    read.report({codes::badValue, keys["command"]->span, "`command` is empty",
                 "list the program and then its arguments"});
  }
  source.timeoutSeconds =
      read.number(keys["timeout"], "timeout", 1, 3600).value_or(source.timeoutSeconds);
  return source;
}

/// Infers an option's type from its value, for an option that `optionTypes` does not list.
std::optional<Field> optionLike(const Entry& option, const Reader& read) {
  const auto typed =
      acceptName(option, read) ? read.text(&option.value, quote(option.name)) : std::nullopt;
  if (!typed) {
    return std::nullopt;
  }
  const std::string word = lowerCase(typed->value);
  if (option.value.isPlain && (word == "true" || word == "false")) {
    return flagField(option.name, option.name);
  }
  if (option.value.isPlain && (parseInteger(word) || jsonOf(option.value).is_number())) {
    return numberField(option.name, -largestDeclared, largestDeclared, option.name);
  }
  return choiceField(option.name, {typed->value}, option.name);
}

std::vector<Field> readOptionFields(const Keys& keys, const Reader& read) {
  std::vector<Field> declared;
  for (const Entry* entry : entriesOf(keys["optionTypes"], "`optionTypes`", read)) {
    if (const auto field = readField(*entry, read)) {
      declared.push_back(*field);
    }
  }
  auto fields = declared;
  for (const Entry* option : entriesOf(keys["options"], "`options`", read)) {
    if (const auto field =
            findNamed(declared, option->name) ? std::nullopt : optionLike(*option, read)) {
      fields.push_back(*field);
    }
  }
  return fields;
}

std::vector<Remark> readRemarks(const Node* node, std::string_view what,
                                const Description& description, const Reader& read) {
  std::vector<Remark> remarks;
  for (const Entry* entry : entriesOf(node, what, read)) {
    const auto when = read.acceptId(entry->name, entry->span)
                          ? readClaim(entry->value, description, what, read)
                          : std::nullopt;
    if (when) {
      remarks.push_back({.name = capitalised(entry->name), .when = *when, .isDeclared = true});
    }
  }
  return remarks;
}

std::optional<Node> copyOf(const Node* node) {
  return node != nullptr ? std::optional(*node) : std::nullopt;
}

/// What the pack adds to the game's description. Explanations and hints are read again for each set
/// of options, because their conditions may refer to an option.
struct Additions {
  std::optional<int> players;
  Teams teams;
  std::vector<Interned> secretFacts;
  std::optional<CellLayout> layout;
  std::vector<Field> facts;
  std::vector<Field> measured;
  std::vector<Interned> bans;
  std::optional<Node> explanations;
  std::optional<Node> hints;

  void operator()(Description& description) const {
    description.players = players.value_or(description.players);
    description.teams = teams;
    description.secretFacts = secretFacts;
    description.layout = layout.value_or(description.layout);
    auto& all = description.facts;
    all.insert(layout ? all.begin() : all.end(), facts.begin(), facts.end());
    all.insert(all.end(), measured.begin(), measured.end());
    description.bans.insert(description.bans.end(), bans.begin(), bans.end());
    Diagnostics reportedElsewhere;
    for (auto [node, remarks] : {std::pair(&explanations, &description.explanations),
                                 std::pair(&hints, &description.hints)}) {
      std::ranges::move(
          readRemarks(*node ? &**node : nullptr, "", description, Reader(reportedElsewhere)),
          std::back_inserter(*remarks));
    }
  }
};

bool listsSecretFacts(const Keys& keys) {
  return keys["secrets"] != nullptr && keys["secrets"]->kind == Node::Kind::list;
}

Features readFeatures(const Keys& keys, const Reader& read) {
  const auto isOn = [&](const char* key) {
    return read.value(keys[key], flagField(key, "")) == Value(true);
  };
  Features features{.hasChance = isOn("chance"),
                    .hasSecrets = listsSecretFacts(keys) || isOn("secrets")};
  features.hasManyMoves = features.hasUnlistedMoves = isOn("unlisted");
  return features;
}

Teams readTeams(const Node* node, int players, const Reader& read) {
  const std::string form = "list each team's players, as in `teams: [[1, 3], [2, 4]]`";
  const std::size_t countBefore = read.diagnosticCount();
  std::vector<std::vector<Player>> members;
  std::set<Player> listed;
  for (const Node& team : read.items(node, "`teams`")) {
    if (team.kind != Node::Kind::list || team.items.empty()) {
      read.report({codes::badValue, team.span, "a team must be a list of players", form});
      return {};
    }
    members.emplace_back();
    for (const Node& member : team.items) {
      const auto player = read.number(&member, "player", 1, limits::players);
      if (player > players) {
        read.report({codes::badValue, member.span, fmt::format("there is no player {}", *player),
                     fmt::format("the game has {}; `players` sets how many there are",
                                 counted(players, "player"))});
      } else if (player && !listed.insert(*player).second) {
        read.report({codes::badValue, member.span,
                     fmt::format("player {} is in `teams` twice", *player),
                     "put each player in one team"});
      }
      members.back().push_back(player.value_or(nobody));
    }
  }
  if (node == nullptr || read.diagnosticCount() > countBefore) {
    return {};
  }
  Player absent = 1;
  while (listed.contains(absent)) {
    ++absent;
  }
  if (absent <= players) {
    read.report({codes::badValue, node->span, fmt::format("player {} is in no team", absent),
                 fmt::format("add them to a team, or add `[{}]` if they play alone", absent)});
  } else if (members.size() < 2) {
    read.report({codes::badValue, node->span, "a game needs at least two teams", form});
  }
  return std::ssize(members) < players ? Teams(std::move(members)) : Teams();
}

Additions readAdditions(const Keys& keys, const Reader& read) {
  Additions additions{.players = read.number(keys["players"], "players", 1, limits::players),
                      .explanations = copyOf(keys["explanations"]),
                      .hints = copyOf(keys["hints"])};
  if (additions.players || keys["players"] == nullptr) {
    additions.teams = readTeams(keys["teams"], additions.players.value_or(2), read);
  }
  for (const Entry* entry : entriesOf(keys["facts"], "`facts`", read)) {
    if (const auto field = readField(*entry, read)) {
      additions.facts.push_back(*field);
    }
  }
  Names facts = namesOf(oneOrMany(keys["measured"]), &Node::text);
  std::ranges::move(namesOf(additions.facts), std::back_inserter(facts));
  for (const Node& item :
       read.items(listsSecretFacts(keys) ? keys["secrets"] : nullptr, "`secrets`")) {
    if (std::ranges::count(facts, item.text) == 0) {
      read.report({codes::badValue, item.span, "there is no fact " + quote(item.text),
                   suggest(item.text, facts, "facts")});
    }
    additions.secretFacts.emplace_back(item.text);
  }
  for (const Node& item : read.items(keys["bans"], "`bans`")) {
    if (const auto ban = read.id(&item, "a ban")) {
      additions.bans.emplace_back(ban->value);
    }
  }
  return additions;
}

} // namespace

void readExternalEngine(const PackFiles& files, const Keys& keys, const Reader& read,
                        Setup& setup) {
  const std::size_t countBefore = read.diagnosticCount();
  const Node& node = *keys["engine"];
  const Keys given = read.keys(&node, "`engine`", {}, {"module", "command", "like", "timeout"});
  setup.external = {readSource(node, given, read), node.span};
  DeclaredGame game{.like = builtInEngine(files, given["like"], read),
                    .features = readFeatures(keys, read),
                    .isModule = given["module"] != nullptr};
  Additions additions = readAdditions(keys, read);
  setup.external->teamsSpan = keys["teams"] != nullptr ? keys["teams"]->span : node.span;
  if (keys["facts"] != nullptr) {
    for (const Entry& fact : keys["facts"]->entries) {
      setup.external->factSpans.emplace(fact.name, fact.span);
    }
  }
  if (game.like) {
    game.options = game.like->options;
    setup.external->like = game.like;
    setup.external->drawnLike = game.like->name;
    for (const char* key : {"players", "teams", "chance", "secrets", "optionTypes"}) {
      if (keys[key] != nullptr) {
        read.report({codes::unknownKey, keys[key]->span, quote(key) + " does not go with `like`",
                     "remove it: the built-in engine has its own"});
      }
    }
  } else if (given["like"] == nullptr) {
    game.options = readOptionFields(keys, read);
    const DeclaredLayout layout =
        readLayout(files, additions.players.value_or(2), read).value_or(DeclaredLayout());
    additions.layout = layout.cells;
    setup.external->drawnLike = layout.engine;
  }
  additions.measured = readMeasured(files, keys["measured"], setup, read);
  if (read.diagnosticCount() == countBefore) {
    game.describe = std::move(additions);
    setup.engine = std::make_shared<Engine>(
        externalEngine(std::move(game), files.connect(files.root, setup.external->source)));
  }
}

void checkDeclared(const Keys& keys, const Game& game, const Reader& read) {
  const Names chanceNames{"awaitsChance", "byChance", "odds", "oddsOutOf", "weight", "sampled"};
  const Description& description = game.description();
  for (const auto& [key, remarks] : {std::pair("explanations", &description.explanations),
                                     std::pair("hints", &description.hints)}) {
    readRemarks(keys[key], quote(key), description, read);
    for (const Entry* entry : entriesOf(keys[key], quote(key), read)) {
      if (std::ranges::count(*remarks, capitalised(entry->name), &Remark::name) > 1) {
        read.report({codes::duplicateId, entry->span,
                     fmt::format("the game has {} among its {} already", quote(entry->name), key),
                     "choose another name"});
      }
    }
  }
  for (const Entry* fact : entriesOf(keys["facts"], "`facts`", read)) {
    if (std::ranges::count(description.facts, fact->name, &Field::name) > 1 ||
        findNamed(description.constants, fact->name) != nullptr ||
        (game.hasChance() && std::ranges::count(chanceNames, fact->name) > 0)) {
      read.report({codes::duplicateId, fact->span,
                   "an option or another fact has the name " + quote(fact->name),
                   "choose another: conditions and texts could not tell the two apart"});
    }
  }
}

} // namespace mangala
