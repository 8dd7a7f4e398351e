#pragma once

#include "pack/yaml/reader.h"

namespace mangala {

struct Setup;

/// A STUN or TURN server, as WebRTC describes one.
struct IceServer {
  Names urls;
  std::string username;
  std::string credential;
};

/// The `online` settings of game.yaml. They are the only hosts that a site ever contacts.
struct Online {
  std::string broker;
  std::vector<IceServer> iceServers;
  /// Empty if it is not given.
  std::string dealer;
};

/// Returns nothing for a null node. `setup` must already have its engine and its game.
std::optional<Online> readOnline(const Node* node, const Setup& setup, const Reader& read);

} // namespace mangala
