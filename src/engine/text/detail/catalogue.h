#pragma once

#include "engine/text/message.h"

// The catalogue of English templates is the messages.h of each domain. lupdate reads these
// two macros as aliases of Qt's own, so their arguments must be plain string literals.
#define ALEA_TEXT(context, english) (::alea::Template{context, english, nullptr})
#define ALEA_PLURAL(context, english, singular) (::alea::Template{context, english, singular})
