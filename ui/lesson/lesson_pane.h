#pragma once

#include <QWidget>

#include "ui/lesson/prose_context.h"
#include "ui/models/course.h"
#include "ui/models/session.h"

class QComboBox;
class QHBoxLayout;
class QPushButton;
class QScrollArea;

namespace impulse {

struct Workshop;

/// Shows the course's page, and turns to the next.
class LessonPane : public QWidget {
  Q_OBJECT

 public:
  LessonPane(Course& course, Session& session, Workshop& workshop, ProseContext& context);

  /// Answers the open page's prediction; answers count from 0.
  void answer(int index);

  /// Shows the prediction's answer, or else scrolls on. False if there is no more to show.
  bool showMore();
  /// The arrow keys then scroll it.
  void focusText();
  /// A page of text alone is wider than this, but keeps its buttons where other pages have them.
  void setUsualWidth(int width);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void setMargins();
  void showPage();
  void showNavigation();
  void prefetch(const Page& page);
  void layOut();
  void putInTabOrder(QWidget& view);

  Course& course_;
  Session& session_;
  Workshop& workshop_;
  ProseContext& context_;
  QComboBox* chooser_;
  QHBoxLayout* header_;
  QHBoxLayout* dots_;
  QScrollArea* scroll_;
  QPushButton* wayBack_;
  QPushButton* back_;
  QPushButton* next_;
  int usualWidth_ = 0;
};

}  // namespace impulse
