#pragma once

#include "core/json.h"
#include "tutorial/final_texts.h"

namespace mangala {

/// `LanguageData` of src/client/api/types.ts: the texts, and all that a client would ask of `Intl`.
Json languageData(const FinalTexts& texts);

} // namespace mangala
