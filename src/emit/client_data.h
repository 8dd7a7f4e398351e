#pragma once

#include "emit/targets.h"

/// The tutorial's data, in the shapes that src/client/api/types.ts declares.
namespace mangala {

/// `Pack`, without its `languages`.
Json packData(const Tutorial& tutorial);

/// `LanguageData`.
Json languageData(const FinalTexts& texts);

// The pieces that tutorial.json shares.
Json setupData(const Tutorial& tutorial);
Json ruleData(const Tutorial& tutorial, const PlayedRule& rule);
Json lessonData(const Tutorial& tutorial, const PlayedLesson& lesson);

} // namespace mangala
