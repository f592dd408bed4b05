#pragma once

// What a lesson's page decides about the caption and the inspector.

#include <set>
#include <string>
#include <vector>

#include "formats/document/node.h"

namespace impulse {

/// "[[rope.error*1000:1]]": a quantity or an expression at the cursor, with that many decimals.
struct LiveNumber {
  std::string quantity;
  int decimals = -1;  ///< Negative for about four figures.
};

/// What a page says under the canvas while no event is under the cursor.
struct PageCaption {
  std::string title;
  std::vector<std::string> pieces;  ///< Of its sentence: one before each number, and one after all.
  std::vector<LiveNumber> numbers;
};

/// A part of a row that formulas can do without, until a lesson has taught it.
enum class RowSymbol { Jacobian, Bias, Bounds, Beta, Gamma };
using RowSymbols = std::set<RowSymbol>;

inline constexpr Named<RowSymbol> rowSymbolNames[] = {{"J", RowSymbol::Jacobian},
                                                      {"b", RowSymbol::Bias},
                                                      {"bounds", RowSymbol::Bounds},
                                                      {"beta", RowSymbol::Beta},
                                                      {"gamma", RowSymbol::Gamma}};

}  // namespace impulse
