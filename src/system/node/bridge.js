// Linked in by Emscripten, which runs this on Node's own thread whichever thread calls it.
addToLibrary({
  mangalaPost__proxy: "async",
  mangalaPost__sig: "vppppp",
  mangalaPost: (request, text, textSize, bytes, bytesSize) =>
    Module.onRequest(request, text, textSize, bytes, bytesSize),
});
