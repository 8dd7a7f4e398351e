#include "base/system/node/bridge.h"

#include <future>

namespace mangala {
namespace {

struct Request {
  std::string text;
  std::string bytes;
  std::promise<void> answered;
};

} // namespace

// These functions run on Node's main thread. bridge.js defines `mangalaPost`, and main.ts calls the
// other two.
extern "C" {

void mangalaPost(void* request, const char* text, std::size_t textSize, const char* bytes,
                 std::size_t bytesSize);

/// Allocates the buffer for the reply's text or bytes, and returns its address.
char* mangalaRoom(void* request, bool isForBytes, std::size_t size) {
  std::string& part =
      static_cast<Request*>(request)->*(isForBytes ? &Request::bytes : &Request::text);
  part.resize(size);
  return part.data();
}

void mangalaAnswer(void* request) {
  // Move the promise out first, because the waiting thread destroys the request when it wakes.
  std::promise(std::move(static_cast<Request*>(request)->answered)).set_value();
}
}

NodeReply askNode(const std::string& name, const Json& arguments, std::string_view bytes) {
  const std::string text = compactJson(Json::array({name, arguments}));
  Request request;
  const auto answered = request.answered.get_future();
  mangalaPost(&request, text.data(), text.size(), bytes.data(), bytes.size());
  answered.wait();
  return {Json::parse(request.text), std::move(request.bytes)};
}

} // namespace mangala
