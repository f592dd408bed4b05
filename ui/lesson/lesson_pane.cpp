#include "ui/lesson/lesson_pane.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

#include "ui/lesson/formula_watch.h"
#include "ui/lesson/page_view.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

class PageDot final : public QAbstractButton {
 public:
  PageDot() {
    setMinimumWidth(2);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
    setCheckable(true);
  }
  QSize sizeHint() const override { return {magnified(16), magnified(24)}; }

 private:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(Theme::current()["ink"]) : QPen(Qt::NoPen));
    painter.setBrush(Theme::current()[isChecked() ? "accent" : "faint"]);
    const double radius = std::min(magnification(), width() / 10.0) * (isChecked() ? 5 : 3);
    painter.drawEllipse(QRectF(rect()).center(), radius, radius);
  }
};

constexpr auto nextLessonText = "Next lesson ›";

// As wide as its longest text, so that the dots beside it stay where they are.
class NextButton final : public QPushButton {
 public:
  QSize sizeHint() const override {
    const auto widthOf = [this](const QString& words) {
      return fontMetrics().size(Qt::TextShowMnemonic, words).width();
    };
    return QPushButton::sizeHint() + QSize(widthOf(nextLessonText) - widthOf(text()), 0);
  }
};

// A lesson is listed by its place in its course or the number that its id starts with, then its
// title.
QString entryFor(const Course& course, int index) {
  const Lesson& lesson = course.lessons()[index];
  const QString number = lesson.course.empty() ? toQt(lesson.id).section('-', 0, 0)
                                               : QString::number(course.numberOf(index));
  return (number.toInt() > 0 ? number + "  " : "") + toQt(lesson.title);
}

}  // namespace

LessonPane::LessonPane(Course& course, Session& session, Workshop& workshop, ProseContext& context)
    : course_(course),
      session_(session),
      workshop_(workshop),
      context_(context),
      chooser_(new QComboBox),
      header_(new QHBoxLayout),
      dots_(new QHBoxLayout),
      scroll_(new QScrollArea),
      wayBack_(new QPushButton),
      back_(new QPushButton("‹ Back")),
      next_(new NextButton) {
  setMinimumWidth(290);
  chooser_->setObjectName("lessonChooser");
  chooser_->setAccessibleName("Lesson");
  chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  chooser_->setMaxVisibleItems(30);
  back_->setObjectName("previousPage");
  back_->setToolTip("Page Up");
  next_->setObjectName("nextPage");
  next_->setToolTip("Page Down");
  next_->setProperty("look", "primary");
  scroll_->setObjectName("pageScroll");
  scroll_->setWidgetResizable(true);
  scroll_->setBackgroundRole(QPalette::Base);
  scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  dots_->setSpacing(0);

  scroll_->setAccessibleName("Page");
  wayBack_->setObjectName("wayBack");
  wayBack_->setProperty("look", "link");
  layOut();

  connect(wayBack_, &QPushButton::clicked, this, [this] {
    if (const std::optional<Course::Stop> stop = course_.wayBack())
      course_.goTo(stop->first, stop->second);
  });
  connect(chooser_, &QComboBox::activated, this, [this](int index) {
    chooser_->setCurrentIndex(chooser_->findData(course_.lessonIndex()));  // Until it has opened.
    course_.goTo(chooser_->itemData(index).toInt(), 0);
  });
  connect(back_, &QPushButton::clicked, this, [this] { course_.turn(-1); });
  connect(next_, &QPushButton::clicked, this, [this] {
    if (course_.neighbor(1)) return course_.turn(1);
    course_.finish();
  });
  // First, so that it forgets timeouts before the page asks for its formulas.
  new FormulaWatch(course, context.typesetter, this);
  connect(&course, &Course::moved, this, &LessonPane::showPage);
  // Its live numbers name quantities that the next workspace may not have.
  connect(&session.model, &WorkspaceModel::closing, this, [this] { delete scroll_->takeWidget(); });
  connect(&course, &Course::leaving, this, [this] {
    if (!course_.atHome()) course_.notes().scrolled = scroll_->verticalScrollBar()->value();
  });
}

void LessonPane::layOut() {
  header_->addWidget(chooser_, 1);
  QPushButton* home =
      smallButton("Home", "homeButton", "All lessons, the gallery and search (Ctrl+H)");
  header_->addWidget(home);
  connect(home, &QPushButton::clicked, this,
          [this] { course_.inCurriculum() ? course_.goToMap() : course_.goHome(); });
  connect(&course_, &Course::moved, home, [this, home, usualTip = home->toolTip()] {
    home->setText(course_.inCurriculum() ? "Course" : "Home");
    home->setToolTip(course_.inCurriculum() ? "Its lessons and homework" : usualTip);
  });
  auto* returning = new QHBoxLayout;
  returning->setContentsMargins(19, 0, 12, 0);
  returning->addWidget(wayBack_, 0, Qt::AlignLeft);
  auto* footer = new QFrame;
  footer->setObjectName("lessonFooter");
  auto* buttons = new QHBoxLayout(footer);
  buttons->setSpacing(3);
  buttons->addWidget(back_);
  buttons->addStretch();
  buttons->addLayout(dots_);
  buttons->addStretch();
  buttons->addWidget(next_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addLayout(header_);
  layout->addLayout(returning);
  layout->addWidget(scroll_, 1);
  layout->addWidget(footer);
  setMargins();
}

void LessonPane::setMargins() {
  // Lines of about 80 letters.
  const int column = magnified(660);
  const bool alone = !session_.model.workspace().hasSubject;
  const int spare = alone ? std::max(width() - usualWidth_, 0) : 0;
  header_->setContentsMargins(19, 8, 12 + spare, 0);
  back_->parentWidget()->layout()->setContentsMargins(14, 8, 12 + spare, 8);
  if (auto* view = qobject_cast<PageView*>(scroll_->widget()); view != nullptr && alone) {
    const int side = std::max((width() - column) / 2, 0);
    view->setContentsMargins(side, side > 0 ? magnified(16) : 0, side, magnified(16));
  }
}

void LessonPane::setUsualWidth(int width) {
  if (std::exchange(usualWidth_, width) != width) setMargins();
}

void LessonPane::resizeEvent(QResizeEvent* /*event*/) {
  setMargins();
}

void LessonPane::focusText() {
  scroll_->setFocus();
}

bool LessonPane::showMore() {
  QScrollBar& bar = *scroll_->verticalScrollBar();
  if (session_.model.view().locked) {
    qobject_cast<PageView*>(scroll_->widget())->reveal();
    return true;
  }
  // Less than a line is only the margin.
  if (!isVisible() || bar.maximum() - bar.value() < magnified(12)) return false;
  bar.setValue(bar.value() + bar.pageStep() * 3 / 4);
  return true;
}

void LessonPane::answer(int index) {
  qobject_cast<PageView*>(scroll_->widget())->answer(index);
}

void LessonPane::prefetch(const Page& page) {
  for (const Insert* formula : formulasOf(page))
    context_.typesetter.prefetch(formula->tex, formula->kind == Insert::Kind::DisplayMath);
}

// A new widget would come last in the window, after all the panels.
void LessonPane::putInTabOrder(QWidget& view) {
  QWidget* previous = scroll_;
  const std::function<void(const QLayout&)> visit = [&](const QLayout& layout) {
    for (int i = 0; i < layout.count(); ++i) {
      QWidget* widget = layout.itemAt(i)->widget();
      if (widget != nullptr && widget->focusPolicy() != Qt::NoFocus)
        setTabOrder(std::exchange(previous, widget), widget);
      if (const QLayout* inner = widget != nullptr ? widget->layout() : layout.itemAt(i)->layout())
        visit(*inner);
    }
  };
  visit(*view.layout());
}

void LessonPane::showPage() {
  if (course_.atHome() || course_.page() == nullptr) return;
  prefetch(*course_.page());
  const int scrolled = course_.notes().scrolled;
  const Overrides inputs = course_.inputsToRestore();
  auto* view = new PageView(*course_.page(), session_, workshop_, context_);
  scroll_->setWidget(view);
  setMargins();
  if (const std::optional<int> given = course_.answer()) view->answer(*given);
  view->resumeQuestion(course_.typed());
  view->resumeChallenge(course_.challengeState(), course_.notes().hintsShown);
  if (scrolled > 0)
    QTimer::singleShot(0, view,
                       [this, scrolled] { scroll_->verticalScrollBar()->setValue(scrolled); });
  connect(view, &PageView::answered, &course_, &Course::recordAnswer);
  connect(view, &PageView::challengeReached, &course_, &Course::recordChallenge);
  connect(view, &PageView::numberTyped, &course_, &Course::recordTyped);
  connect(view, &PageView::challengeTried, &course_, &Course::recordInputs);
  connect(view, &PageView::hinted, this,
          [this](std::size_t count) { course_.notes().hintsShown = count; });
  if (!inputs.empty()) session_.editor.set(inputs);
  putInTabOrder(*view);
  connect(view, &PageView::wantsSeen, this, [this](QWidget* part) {
    // Once the layouts have made room for it.
    QTimer::singleShot(30, part, [this, part] { scroll_->ensureWidgetVisible(part, 0, 16); });
  });
  showNavigation();
  if (const auto next = course_.neighbor(1))
    prefetch(course_.lessons()[next->first].pages[next->second]);
}

void LessonPane::showNavigation() {
  chooser_->clear();
  for (int i = 0; i < std::ssize(course_.lessons()); ++i) {
    const Lesson& lesson = course_.lessons()[i];
    if (lesson.course.empty() == course_.inCurriculum()) continue;
    chooser_->addItem(entryFor(course_, i), i);
    chooser_->setItemData(chooser_->count() - 1, "<p>" + toQt(lesson.summary).toHtmlEscaped(),
                          Qt::ToolTipRole);
  }
  if (course_.document() != nullptr) chooser_->addItem(toQt(course_.titleOf(none)), none);
  chooser_->setCurrentIndex(chooser_->findData(course_.lessonIndex()));

  const std::span<const Page> pages =
      course_.atDocument() ? std::span<const Page>{} : course_.lesson()->pages;
  for (int i = dots_->count(); i < std::ssize(pages); ++i) {
    auto* dot = new PageDot;
    dot->setObjectName(QString("pageDot%1").arg(i + 1));
    dots_->addWidget(dot);
    connect(dot, &PageDot::clicked, this, [this, dot, i] {
      dot->setChecked(i == course_.pageIndex());  // Until it has opened.
      course_.goTo(course_.lessonIndex(), i);
    });
  }
  for (int i = 0; i < dots_->count(); ++i) {
    auto* dot = qobject_cast<QAbstractButton*>(dots_->itemAt(i)->widget());
    dot->setVisible(i < std::ssize(pages));
    if (i >= std::ssize(pages)) continue;
    dot->setChecked(i == course_.pageIndex());
    dot->setAccessibleName(toQt(pages[i].title));
    dot->setToolTip("<nobr>" + toQt(pages[i].title).toHtmlEscaped());
  }

  const auto next = course_.neighbor(1);
  back_->setEnabled(course_.neighbor(-1).has_value());
  next_->setText(!next                                  ? "Finish"
                 : next->first != course_.lessonIndex() ? nextLessonText
                                                        : "Next ›");
  back_->parentWidget()->setVisible(back_->isEnabled() || next);
  wayBack_->setVisible(course_.wayBack().has_value());
  if (const std::optional<Course::Stop>& stop = course_.wayBack())
    wayBack_->setText("‹ Return to " +
                      toQt(course_.titleOf(stop->first)).left(30).replace("&", "&&"));
}

}  // namespace impulse
