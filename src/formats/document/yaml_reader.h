#pragma once

#include "formats/document/node.h"

namespace impulse {

/// One document that a person wrote. `origin` is where the text's first line stands, and `key` what
/// messages call the whole. Empty text is an empty map. Throws `InputError`, also where YAML would
/// silently drop or change a part of the text.
Node readYaml(const std::string& text, const Origin& origin, const std::string& key);

/// Every document that is not empty. Throws `InputError`.
std::vector<Node> readYamlDocuments(const std::string& text, const Origin& origin, int mostValues);

}  // namespace impulse
