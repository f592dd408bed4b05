#include "ui/home/course_screen.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "course/homework/standing.h"
#include "ui/home/lesson_map.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QPushButton* namedButton(const QString& text, const QString& name, const char* look) {
  auto* button = new QPushButton(text);
  button->setObjectName(name);
  button->setProperty("look", look);
  return button;
}

QLabel* wrappedLabel(const std::string& text, const char* look) {
  QLabel* label = plainLabel(toQt(text), look);
  label->setWordWrap(true);
  label->setMinimumWidth(1);
  return label;
}

}  // namespace

CourseScreen::CourseScreen(Course& course, LearnerFiles& files, Worker& worker)
    : course_(course), files_(files), worker_(worker) {
  setObjectName("courseScreen");
  setAccessibleName("Course");
  setFocusPolicy(Qt::NoFocus);
  setWidgetResizable(true);
  setBackgroundRole(QPalette::Base);
  connect(&painter_, &QTimer::timeout, this, &CourseScreen::drawNextTile);
  connect(&course, &Course::curriculumChanged, this, &CourseScreen::build);
  connect(&course, &Course::progressChanged, this, &CourseScreen::refresh);
  connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
    if (now != nullptr && widget() != nullptr && widget()->isAncestorOf(now))
      ensureWidgetVisible(now, 0, 0);
  });
}

void CourseScreen::build() {
  painter_.stop();
  map_ = nullptr;
  standings_.clear();
  // Later, since one of its buttons may be in the middle of its click.
  if (QWidget* old = takeWidget()) old->deleteLater();
  if (course_.curriculum() == nullptr) return;
  auto* content = new QWidget;
  auto* column = new QVBoxLayout(content);
  column->setContentsMargins(30, 14, 26, 16);
  column->setSpacing(12);
  column->addLayout(makeHeader());
  map_ = new LessonMap(course_, static_cast<int>(course_.builtIn().size()),
                       static_cast<int>(course_.curriculum()->lessons.size()));
  column->addWidget(map_);
  tally_ = plainLabel({}, "muted");
  tally_->setObjectName("tally");
  QPushButton* reset = namedButton("Reset progress…", "resetProgress", "link");
  connect(reset, &QPushButton::clicked, this, &CourseScreen::resetWanted);
  auto* progress = new QHBoxLayout;
  progress->setContentsMargins(6, 0, 6, 0);
  progress->addStretch();
  progress->addWidget(tally_);
  progress->addWidget(reset);
  column->addLayout(progress);
  addTasks(*column);
  column->addStretch(1);
  setWidget(content);
  refresh();
}

QLayout* CourseScreen::makeHeader() {
  const Curriculum& curriculum = *course_.curriculum();
  QPushButton* home = namedButton("‹ Home", "leaveCourse", "link");
  connect(home, &QPushButton::clicked, &course_, &Course::goHome);
  start_ = namedButton({}, "start", "primary");
  start_->setAutoDefault(true);  // For Return.
  connect(start_, &QPushButton::clicked, &course_, &Course::resumeCurriculum);
  QLabel* title = wrappedLabel(curriculum.title, "banner");
  title->setObjectName("courseTitle");
  auto* header = new QGridLayout;
  header->setContentsMargins(6, 0, 6, 0);
  header->setVerticalSpacing(0);
  header->setColumnStretch(0, 1);
  header->addWidget(home, 0, 0, Qt::AlignLeft);
  header->addWidget(title, 1, 0);
  if (!curriculum.summary.empty())
    header->addWidget(wrappedLabel(curriculum.summary, "lead"), 2, 0);
  header->addWidget(start_, 1, 1, 2, 1, Qt::AlignVCenter);
  return header;
}

void CourseScreen::addTasks(QLayout& column) {
  const Curriculum& curriculum = *course_.curriculum();
  const std::vector<Task> tasks = tasksOf(curriculum);
  if (tasks.empty()) return;
  auto* list = new QWidget;
  column.addWidget(list);
  auto* grid = new QGridLayout(list);
  grid->setContentsMargins(6, 0, 6, 0);
  grid->setHorizontalSpacing(24);
  grid->setVerticalSpacing(2);
  grid->setColumnStretch(3, 1);
  QPushButton* handIn = namedButton("Hand in…", "handIn", "");
  handIn->setToolTip("Save your answers and code as one file for your instructor");
  connect(handIn, &QPushButton::clicked, this, &CourseScreen::handInWanted);
  auto* heading = new QHBoxLayout;
  heading->setContentsMargins(0, 0, 0, 6);
  heading->setSpacing(16);
  heading->addWidget(plainLabel("Homework", "title"));
  heading->addWidget(handIn);
  heading->addStretch();
  grid->addLayout(heading, 0, 0, 1, 4);
  for (const Task& task : tasks) {
    const int row = static_cast<int>(standings_.size()) + 1;
    const int lesson = static_cast<int>(task.lesson - curriculum.lessons.data());
    const QString name = QString("%1 › ").arg(lesson + 1) + toQt(task.page->title);
    QPushButton* link = namedButton(
        fontMetrics().elidedText(name, Qt::ElideRight, magnified(300)).replace("&", "&&"),
        QString("task%1").arg(row), "link");
    const Course::Stop stop{std::ssize(course_.builtIn()) + lesson,
                            task.page - task.lesson->pages.data()};
    connect(link, &QPushButton::clicked, this,
            [this, stop] { course_.goTo(stop.first, stop.second); });
    standings_.push_back(wrappedLabel({}, "muted"));
    standings_.back()->setObjectName(QString("standing%1").arg(row));
    grid->addWidget(link, row, 0, Qt::AlignLeft);
    grid->addWidget(plainLabel(toQt(task.kind()), "muted"), row, 1);
    grid->addWidget(plainLabel(toQt(task.worth()), "muted"), row, 2);
    grid->addWidget(standings_.back(), row, 3);
  }
}

void CourseScreen::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void CourseScreen::refresh() {
  if (!isVisible() || map_ == nullptr) return;
  const std::optional<Course::Stop> last = course_.lastStopInCurriculum();
  tally_->setText(map_->refresh(last));
  start_->setText(last ? QString("Continue lesson %1, page %2 ›")
                             .arg(course_.numberOf(last->first))
                             .arg(last->second + 1)
                       : "Start the first lesson ›");
  painter_.start(0);
  // Not from within the change of progress or of place that has led here.
  if (!standings_.empty()) QTimer::singleShot(0, map_, [this] { refreshTasks(); });
}

void CourseScreen::refreshTasks() {
  if (!isVisible() || map_ == nullptr) return;
  try {
    worker_.run(
        "Going through your homework…", map_,
        [curriculum = *course_.curriculum(), handIn = files_.handIn(),
         progress = course_.progress()] { return standingsOf(curriculum, handIn, progress); },
        [labels = standings_](const std::vector<Standing>& standings) {
          for (std::size_t i = 0; i < labels.size(); ++i) {
            labels[i]->setText(toQt(standings[i].words));
            setLook(*labels[i], standings[i].ready ? "good" : "");
          }
        });
  } catch (const InputError& error) {
    worker_.report(error);
  }
}

void CourseScreen::drawNextTile() {
  if (!isVisible() || !map_->drawNextTile()) painter_.stop();
}

void CourseScreen::drawAllTiles() {
  while (painter_.isActive()) drawNextTile();
}

void CourseScreen::focusStart() {
  start_->setFocus();
}

}  // namespace impulse
