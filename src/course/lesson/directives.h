#pragma once

// The fenced blocks of a lesson, from YAML into parts of a page. All throw `InputError`.

#include "course/lesson/lesson.h"
#include "lab/workspace/setup_reader.h"

namespace impulse {

void readPolygonBlock(const Node& node, Page& page);
/// The scene's file must lie in `folder`.
void readSceneBlock(const Node& node, const std::string& folder, Page& page);

Slider readSlider(const Node& node);
Choice readChoice(const Node& node);
Prediction readPrediction(const Node& node);
Question readQuestion(const Node& node);
Challenge readChallenge(const Node& node);
/// "**Title.** One sentence, with live numbers."
void readCaption(std::string_view text, const Origin& origin, Page& page);
RowSymbols readUntaught(const Node& node);
void readFacts(const Node& node, Page& page);
/// The keys `points` and `withheld`. A task that is withheld has none of its `answerKeys`.
Grading readGrading(const Node& node, std::initializer_list<std::string_view> answerKeys);

}  // namespace impulse
