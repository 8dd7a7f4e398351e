#pragma once

#include <string_view>

namespace mangala {

enum class Severity { error, warning };

/// A kind of problem. Its name is a promise to users, and has a fixture and a row in the docs.
struct Code {
  std::string_view name;
  Severity severity = Severity::error;
};

namespace codes {

// Files
inline constexpr Code missingFile{"missing-file"};
inline constexpr Code duplicateFile{"duplicate-file"};
inline constexpr Code unusedFile{"unused-file", Severity::warning};
inline constexpr Code badEncoding{"bad-encoding"};
inline constexpr Code emptyFile{"empty-file"};
inline constexpr Code mergeConflict{"merge-conflict"};
inline constexpr Code yamlSyntax{"yaml-syntax"};
inline constexpr Code limitExceeded{"limit-exceeded"};
inline constexpr Code newerFormat{"newer-format"};

// Structure
inline constexpr Code duplicateKey{"duplicate-key"};
inline constexpr Code unknownKey{"unknown-key"};
inline constexpr Code missingKey{"missing-key"};
inline constexpr Code badValue{"bad-value"};
inline constexpr Code duplicateId{"duplicate-id"};
inline constexpr Code unknownTask{"unknown-task"};

// Boards
inline constexpr Code badBoard{"bad-board"};
inline constexpr Code stoneCount{"stone-count"};
inline constexpr Code illegalMove{"illegal-move"};
inline constexpr Code exampleMismatch{"example-mismatch"};
inline constexpr Code taskUnsolvable{"task-unsolvable"};
inline constexpr Code taskTrivial{"task-trivial"};
inline constexpr Code stepAfterEnd{"step-after-end"};
inline constexpr Code missingReply{"missing-reply"};
inline constexpr Code proofBudget{"proof-budget"};

// Texts
inline constexpr Code missingText{"missing-text"};
inline constexpr Code unusedText{"unused-text", Severity::warning};
inline constexpr Code unquotedText{"unquoted-text"};
inline constexpr Code badMessage{"bad-message"};
inline constexpr Code placeholderMismatch{"placeholder-mismatch"};
inline constexpr Code quotedPlaceholder{"quoted-placeholder", Severity::warning};
inline constexpr Code missingPlural{"missing-plural", Severity::warning};

// Drift
inline constexpr Code staleText{"stale-text"};
inline constexpr Code badLock{"bad-lock"};
inline constexpr Code missingLock{"missing-lock", Severity::warning};
inline constexpr Code outdatedLock{"outdated-lock", Severity::warning};
inline constexpr Code untaughtOption{"untaught-option", Severity::warning};
inline constexpr Code unshownOption{"unshown-option", Severity::warning};
inline constexpr Code literalNumber{"literal-number", Severity::warning};

} // namespace codes
} // namespace mangala
