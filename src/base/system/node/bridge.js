// Linked in by Emscripten.
addToLibrary({
  // It runs on Node's own thread, whichever thread calls it.
  mangalaPost__proxy: "async",
  mangalaPost__sig: "vppppp",
  mangalaPost__deps: ["$mangalaFiles"],
  mangalaPost: (request, text, textSize, bytes, bytesSize) =>
    Module.onRequest(request, text, textSize, bytes, bytesSize),

  $mangalaFiles: null,
  $mangalaFiles__deps: ["$FS", "$NODERAWFS"],
  $mangalaFiles__postset: `require("./files.js").translatePaths(FS);
    if (ENVIRONMENT_IS_PTHREAD) FS.createStandardStreams();`,
});

// Passing each file call to Node's thread would take longer than the call. So a thread has its own
// descriptors, and an open file must stay with the thread that opened it.
for (const name of Object.keys(LibraryManager.library))
  if (/^(__syscall|fd)_.*__proxy$/.test(name)) LibraryManager.library[name] = "none";
