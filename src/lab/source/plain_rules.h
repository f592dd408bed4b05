#pragma once

// The rules that turn the engine's source into what it would be for one double at a time, with
// nobody watching. They hide nothing that changes a result.

#include "lab/source/code_tokens.h"

namespace impulse {

/// Such as `Row` for `BasicRow`, and `min` for `smaller`.
std::string plainName(const std::string& name);

/// Takes out the template lines and the lane type, and writes `choose` as ?:.
void hideLanes(CodeTokens& code);

/// Takes out the tracer, and whatever was there only for it.
void hideTracing(CodeTokens& code);

}  // namespace impulse
