#pragma once

// Words and formulas for the event under the cursor. Every number comes from the engine.

#include <QString>
#include <initializer_list>
#include <string>
#include <vector>

#include "engine/world/world.h"
#include "formats/text/words.h"

namespace impulse {

class Activity;
class Workspace;
struct LiveNumber;

struct MathLine {
  std::string tex;  ///< With "#" for each number.
  std::vector<double> numbers{};
};

struct Reading {
  std::string label;
  std::string value;  ///< With its unit.
  std::string color{};
  std::string quantity{};  ///< Its name, if it can be charted.
};

struct Explanation {
  std::string title;
  std::string caption;  ///< One sentence, with its own numbers.
  std::vector<MathLine> math{};
  std::vector<Reading> readings{};
  bool trouble = false;  ///< The caption says why there is no result.
};

Explanation explain(const Workspace& workspace);

/// What stands under the canvas. Between events a lesson's page has its own say, or none: then the
/// title and the caption are empty.
Explanation captionOf(const Workspace& workspace);

/// Its value at the cursor, in the ASCII form that formulas take.
std::string numberAt(const Activity& activity, const LiveNumber& number);

/// Where the cursor is, such as "frame 42 › solve › 3 of 10 › rope".
std::string breadcrumb(const Workspace& workspace);

/// About four figures and no trailing zeros, in the ASCII form that formulas take.
std::string shortNumber(double value);

/// A piece of a sentence.
struct Word {
  // NOLINTBEGIN(google-explicit-constructor): these let `say` take values as they are.
  Word(double value);
  Word(int value) : text(std::to_string(value)) {}
  Word(std::size_t value) : text(std::to_string(value)) {}
  Word(Vec2 point) : text("(" + Word(point.x).text + ",\u00a0" + Word(point.y).text + ")") {}
  Word(std::string value) : text(std::move(value)) {}
  Word(const char* value) : text(value) {}
  // NOLINTEND(google-explicit-constructor)

  std::string text;
};

/// Puts the words in place of each "{}".
std::string say(std::string_view pattern, std::initializer_list<Word> words);

/// So that no line breaks between a number, or a prose mark, and its unit.
QString withUnitsAttached(QString text);

/// An id in quotation marks.
inline std::string named(const std::string& id) {
  return "“" + id + "”";
}

/// A value before and after.
inline Reading change(const std::string& label, const Word& before, const Word& after,
                      const char* unit, const char* color) {
  return {label, say("{} → {} {}", {before, after, unit}), color};
}

/// One of a cycle of color roles, to tell groups or series apart.
std::string_view groupColor(std::size_t index);

/// Which of its constraint's rows a place is about, such as "normal 2".
std::string rowTitle(const World& world, const Place& place);

/// "1 point", "2 points".
std::string counted(std::size_t count, const std::string& noun);
std::string countedBodies(std::size_t count);

/// A letter with a subscript number, such as "v₃".
std::string subscripted(const std::string& letter, int number);

}  // namespace impulse
