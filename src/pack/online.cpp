#include "pack/online.h"

#include "pack/pack.h"

#include <algorithm>
#include <fmt/format.h>
#include <libxml/uri.h>

namespace mangala {
namespace {

constexpr int lastPort = 65535;
/// The list of seats must fit into one message. The dealer has the same limit, in requests.ts.
constexpr int mostPlayers = 16;

bool isServerAddress(const std::string& text) {
  const std::unique_ptr<xmlURI, decltype(&xmlFreeURI)> uri(xmlParseURI(text.c_str()), xmlFreeURI);
  return uri && (text.starts_with("https://") || text.starts_with("http://")) &&
         uri->server != nullptr && uri->port <= lastPort && uri->user == nullptr &&
         text.find_first_of("?#") == std::string::npos;
}

std::string readAddress(const Node* node, const std::string& name, const Reader& read) {
  const auto address = read.text(node, quote(name));
  if (address && !isServerAddress(address->value)) {
    read.report({codes::badValue, address->span,
                 quote(address->value) + " is not the address of a server",
                 "write the " + name +
                     " as `https://HOST/PATH` or `http://HOST:PORT/PATH`, with no user name, `?` "
                     "or `#`"});
  }
  return address ? address->value : "";
}

/// `SCHEME:HOST:PORT` is a server's address without its `//`. Only TURN may name a transport.
bool isIceAddress(const std::string& text) {
  const std::string scheme = text.substr(0, text.find(':'));
  std::string rest = text.substr(std::min(text.size(), scheme.size() + 1));
  if (scheme == "turn" || scheme == "turns") {
    rest = replaceAll(replaceAll(rest, "?transport=tcp", ""), "?transport=udp", "");
  } else if (scheme != "stun" && scheme != "stuns") {
    return false;
  }
  return rest.find('/') == std::string::npos && isServerAddress("http://" + rest);
}

/// A server is its address alone, or a map as in WebRTC's `RTCIceServer`.
IceServer readIceServer(const Node& node, const Reader& read) {
  const bool isMap = node.kind == Node::Kind::map;
  const Keys keys =
      read.keys(isMap ? &node : nullptr, "an ICE server", {"urls"}, {"username", "credential"});
  const auto textOf = [&](const std::string& key) {
    const auto text = read.text(keys[key], quote(key));
    return text ? text->value : "";
  };
  IceServer server{{}, textOf("username"), textOf("credential")};
  const auto urls = oneOrMany(isMap ? keys["urls"] : &node);
  if (urls.empty() && keys["urls"] != nullptr) {
    read.report({codes::badValue, keys["urls"]->span, "`urls` is empty",
                 "give the server's address, or take the server out of `iceServers`"});
  }
  for (const Node& item : urls) {
    const auto url = read.text(&item, "the address of an ICE server");
    if (!url) {
      continue;
    }
    const bool isRelay = url->value.starts_with("turn");
    if (!isIceAddress(url->value)) {
      read.report({codes::badValue, url->span,
                   quote(url->value) + " is not the address of a STUN or TURN server",
                   "write `stun:HOST:PORT`, `turn:HOST:PORT` or `turns:HOST:PORT`, with no `//`"});
    } else if (isRelay && (server.username.empty() || server.credential.empty())) {
      read.report({codes::badValue, url->span, "browsers refuse a TURN server that has no login",
                   "write the server as `{ urls: …, username: …, credential: … }`"});
    }
    server.urls.push_back(url->value);
  }
  return server;
}

} // namespace

std::optional<Online> readOnline(const Node* node, const Setup& setup, const Reader& read) {
  if (node == nullptr) {
    return std::nullopt;
  }
  const Keys keys = read.keys(node, "`online`", {"broker"}, {"iceServers", "dealer"});
  Online online{
      readAddress(keys["broker"], "broker", read), {}, readAddress(keys["dealer"], "dealer", read)};
  for (const Node& item : oneOrMany(keys["iceServers"])) {
    online.iceServers.push_back(readIceServer(item, read));
  }
  if (setup.isCommand()) {
    read.report({codes::badValue, node->span,
                 "friends play in their browsers, and this engine is a command",
                 "use an engine that is a `module`, or take `online` out"});
  } else if (setup.game && (setup.game->players() < 2 || setup.game->players() > mostPlayers)) {
    read.report({codes::badValue, node->span,
                 fmt::format("`online` is for games of 2 to {} players, and this game has {}",
                             mostPlayers, setup.game->players()),
                 "take `online` out"});
  } else if (setup.game && setup.game->hasSecrets() && keys["broker"] != nullptr &&
             keys["dealer"] == nullptr) {
    read.report({codes::missingKey, node->span, "a game with secrets needs a `dealer`",
                 "add `dealer: https://HOST/PATH`, the address at which you run the generated "
                 "dealer.mjs"});
  }
  return online;
}

} // namespace mangala
