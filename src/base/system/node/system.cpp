#include "base/system/system.h"

#include "base/result.h"
#include "base/system/node/bridge.h"

#include <atomic>
#include <iostream>
#include <map>
#include <mutex>
#include <unicode/udata.h>

namespace mangala {
namespace {

std::atomic<bool> isAskedByNode = false;

/// Writes through Node's streams, which handle full pipes and the Windows console. Emscripten's
/// streams handle neither.
class NodeOutput : public std::streambuf {
public:
  explicit NodeOutput(std::FILE* stream)
      : descriptor_(fileno(stream)), isShown_(isTerminal(stream)) {}

private:
  int overflow(int byte) override {
    const char character = static_cast<char>(byte);
    return xsputn(&character, 1) == 1 ? byte : EOF;
  }

  std::streamsize xsputn(const char* bytes, std::streamsize count) override {
    constexpr std::size_t mostHeld = std::size_t{64} << 10;
    const std::scoped_lock held(guard_);
    unsent_.append(bytes, count);
    return (isShown_ || unsent_.size() > mostHeld) && sync() != 0 ? 0 : count;
  }

  int sync() override {
    const std::scoped_lock held(guard_);
    const std::string bytes = std::exchange(unsent_, "");
    return bytes.empty() || askNode("write", Json::array({descriptor_}), bytes).value == true ? 0
                                                                                              : -1;
  }

  int descriptor_;
  bool isShown_;
  std::string unsent_;
  std::recursive_mutex guard_;
};

class NodeInput : public std::streambuf {
  int underflow() override {
    chunk_ = askNode("read").bytes;
    setg(chunk_.data(), chunk_.data(), chunk_.data() + chunk_.size());
    return chunk_.empty() ? EOF : traits_type::to_int_type(chunk_[0]);
  }

  std::string chunk_;
};

/// Returns constant facts about the machine, which are fetched from Node once.
const Json& machine() {
  static const Json facts = askNode("machine").value;
  return facts;
}

void loadIcuPart(const std::string& name) {
  // Never freed, because ICU keeps pointers into the data.
  static auto& parts = *new std::map<std::string, std::string>;
  if (!parts.contains(name)) {
    UErrorCode status = U_ZERO_ERROR;
    udata_setCommonData((parts[name] = askNode("icuData", Json::array({name})).bytes).data(),
                        &status);
    if (U_FAILURE(status)) {
      throw Refusal(Failure{"the package's language data is damaged", "install it again"});
    }
  }
}

} // namespace

extern "C" void mangalaAskStop() {
  isAskedByNode = true;
}

void startSystem() {
  // Never freed, because the streams are flushed after static objects are destroyed.
  std::cout.rdbuf(new NodeOutput(stdout));
  std::cerr.rdbuf(new NodeOutput(stderr));
  std::cin.rdbuf(new NodeInput);
  loadIcuPart("core");
}

void needIcuData(IcuData part) {
  loadIcuPart(part == IcuData::languageNames ? "names" : "encodings");
}

bool isTerminal(std::FILE* stream) {
  return machine()["terminals"][fileno(stream)];
}

Memory memoryHere() {
  // WebAssembly has 4 GiB of address space, and one allocation cannot exceed half of it.
  constexpr double mostForTables = 1.9 * (1 << 30);
  const double bytes = machine()["memory"];
  return {bytes, std::min(0.9 * bytes, mostForTables)};
}

std::filesystem::path fromSystemPath(const std::string& typed) {
  return askNode("fromSystemPath", Json::array({typed})).value.get<std::string>();
}

std::string toSystemPath(const std::filesystem::path& path) {
  return askNode("toSystemPath", Json::array({path.string()})).value;
}

Names nodeCommand() {
  return machine()["node"];
}

std::string packagedEsbuild() {
  return machine()["esbuild"];
}

void catchStop(bool isForAnySignal) {
  askNode("catchStop", Json::array({isForAnySignal}));
}

// Nothing to do: Node's main thread receives all signals.
bool isStopAsked() {
  return isAskedByNode;
}

bool takeStop() {
  return isAskedByNode.exchange(false);
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : handle_(askNode("lock", Json::array({folder.string(), waitingNotice(folder)})).value) {}

FolderLock::~FolderLock() {
  askNode("unlock", Json::array({handle_}));
}

} // namespace mangala
