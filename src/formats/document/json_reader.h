#pragma once

#include "formats/document/node.h"

namespace impulse {

/// Comments are allowed; a repeated key is not. `mostKeys` is for each object. Throws `InputError`.
Node readJson(std::string_view text, const Origin& origin, std::size_t mostKeys = limits::keys);

/// Whether the syntax is that of JSON, with comments allowed.
bool isJson(std::string_view text);

}  // namespace impulse
