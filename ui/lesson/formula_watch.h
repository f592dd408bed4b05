#pragma once

#include <QTimer>
#include <deque>

#include "ui/formula/typesetter.h"
#include "ui/models/course.h"

namespace impulse {

/// Finds the first formula that cannot be drawn, without holding up the window: of the whole lesson
/// when one from disk is entered or reloaded, and otherwise of the page that is turned to. The
/// course reports it as a problem.
class FormulaWatch final : public QObject {
 public:
  FormulaWatch(Course& course, Typesetter& typesetter, QObject* parent);

 private:
  void follow();
  void check();

  Course& course_;
  Typesetter& typesetter_;
  const Page* pages_ = nullptr;  ///< Tells one lesson, or version of it, from the next.
  std::deque<Insert> unchecked_;
  QTimer timer_;
};

}  // namespace impulse
