#include "ui/home/course_shelf.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

#include "ui/theme/theme.h"

namespace impulse {

CourseShelf::CourseShelf(Course& course, QWidget& before)
    : course_(course), before_(before), rows_(new QGridLayout) {
  setObjectName("courseShelf");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 8, 6, 0);
  column->addWidget(plainLabel("Your courses", "title"));
  column->addLayout(rows_);
  column->addSpacing(12);
  column->addWidget(plainLabel("The built-in lessons", "title"));
  rows_->setHorizontalSpacing(14);
  rows_->setColumnStretch(2, 1);
  hide();
}

void CourseShelf::refresh() {
  decltype(shown_) now;
  for (const Progress::KnownCourse& known : course_.progress().courses)
    now.emplace_back(known, QFileInfo::exists(toQt(known.path)));
  if (now == shown_) return;
  shown_ = std::move(now);
  // Later, since one of them may be in the middle of its click.
  while (const QLayoutItem* item = rows_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();
    delete item;
  }
  for (int row = 0; row < std::ssize(shown_); ++row)
    addRow(row, shown_[row].first, shown_[row].second);
  setVisible(!shown_.empty());
}

void CourseShelf::addRow(int row, const Progress::KnownCourse& known, bool isThere) {
  const QString id = toQt(known.id), title = toQt(known.title);
  const QString path = QDir::toNativeSeparators(toQt(known.path));
  auto* open = new QPushButton(
      fontMetrics().elidedText(title, Qt::ElideRight, magnified(300)).replace("&", "&&") + " ›");
  open->setObjectName("course_" + id);
  QLabel* tally =
      plainLabel(QString("%1 of %2 pages done").arg(known.pagesDone).arg(known.pages), "muted");
  tally->setObjectName("courseTally_" + id);
  QLabel* place = plainLabel(isThere ? path : "No longer at " + path, "muted");
  place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  place->setToolTip("<p>" + path.toHtmlEscaped());
  QWidget* previous = row == 0 ? &before_ : rows_->itemAt(rows_->count() - 1)->widget();
  rows_->addWidget(open, row, 0);
  rows_->addWidget(tally, row, 1);
  rows_->addWidget(place, row, 2);
  const auto choose = [this, id = known.id] { emit chosen(id); };
  connect(open, &QPushButton::clicked, this, choose);

  setTabOrder(std::exchange(previous, open), open);
  const auto addLink = [&](const QString& text, const QString& name, int column) {
    auto* link = new QPushButton(text);
    link->setObjectName(name + id);
    link->setAccessibleDescription(title);
    link->setProperty("look", "link");
    rows_->addWidget(link, row, column);
    setTabOrder(std::exchange(previous, link), link);
    return link;
  };
  if (!isThere) connect(addLink("Find it…", "findCourse_", 3), &QPushButton::clicked, this, choose);
  QPushButton* remove = addLink("Remove", "removeCourse_", 4);
  remove->setToolTip("From this list only. Open it again, and your progress is still there.");
  connect(remove, &QPushButton::clicked, this, [this, id = known.id] {
    course_.changeProgress([&](Progress& progress) {
      std::erase_if(progress.courses, [&](const auto& each) { return each.id == id; });
    });
  });
}

}  // namespace impulse
