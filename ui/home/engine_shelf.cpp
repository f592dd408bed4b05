#include "ui/home/engine_shelf.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>
#include <QStyle>

#include "ui/exercise/cards.h"
#include "ui/exercise/folder_menu.h"
#include "ui/theme/theme.h"

namespace impulse {

EngineShelf::EngineShelf(Course& course, LearnerFiles& files)
    : course_(course),
      files_(files),
      tally_(plainLabel({}, "muted")),
      folder_(plainLabel({}, "muted")) {
  tally_->setObjectName("engineTally");
  folder_->setObjectName("folderOfEngine");
  folder_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  folder_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* menu = new QPushButton("Folder ▾");
  menu->setObjectName("engineFolderMenu");
  menu->setMenu(makeFolderMenu(files, this));
  auto* heading = new QHBoxLayout;
  heading->setSpacing(12);
  heading->addWidget(plainLabel("Your engine", "title"));
  heading->addWidget(tally_);
  heading->addWidget(folder_, 1);
  heading->addWidget(menu);
  auto* grid = new QGridLayout;
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(6, 0, 6, 16);
  column->addLayout(heading);
  column->addLayout(grid);

  constexpr int columns = 8;
  for (int lesson = 0; lesson < std::ssize(course.builtIn()); ++lesson) {
    const std::vector<Page>& pages = course.lessons()[lesson].pages;
    for (int page = 0; page < std::ssize(pages); ++page) {
      const auto* exercise = pages[page].find<Exercise>();
      if (exercise == nullptr) continue;
      auto* button = new QPushButton;
      button->setObjectName("part_" + toQt(exercise->name));
      button->setProperty("look", "part");
      button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
      const int index = static_cast<int>(parts_.size());
      grid->addWidget(button, index / columns, index % columns);
      parts_.push_back({{lesson, page}, button});
      connect(button, &QPushButton::clicked, this,
              [this, lesson, page] { course_.goTo(lesson, page); });
    }
  }
  for (int i = 0; i < columns; ++i) grid->setColumnStretch(i, 1);
}

Progress::Work EngineShelf::workOn(const Part& part) const {
  const auto [lesson, page] = part.stop;
  return course_.progress().workOn(course_.nameOf(lesson, course_.lessons()[lesson].pages[page]));
}

QString EngineShelf::tally() const {
  return QString("%1 of %2")
      .arg(
          std::ranges::count_if(parts_, [this](const Part& part) { return workOn(part).passes(); }))
      .arg(parts_.size());
}

QWidget* EngineShelf::nextPart() const {
  const auto open =
      std::ranges::find_if(parts_, [this](const Part& part) { return !workOn(part).passes(); });
  return open != parts_.end() ? open->button : parts_.empty() ? nullptr : parts_.back().button;
}

void EngineShelf::refresh() {
  tally_->setText(tally() + " parts pass");
  folder_->setText(QDir::toNativeSeparators(toQt(files_.folder())));
  for (const Part& part : parts_) {
    const Lesson& lesson = course_.lessons()[part.stop.first];
    const Progress::Work work = workOn(part);
    const QString standing = standingOf(work);
    const QString about = QString("Lesson %1, ").arg(lesson.number()) + toQt(lesson.title) +
                          (standing.isEmpty() ? "" : ": " + standing);
    part.button->setText((work.passes() ? "✓ " : "") +
                         toQt(lesson.pages[part.stop.second].find<Exercise>()->name));
    part.button->setToolTip("<p>" + about.toHtmlEscaped());
    part.button->setAccessibleDescription(about);
    part.button->setProperty("standing", work.passes()        ? "passed"
                                         : standing.isEmpty() ? "open"
                                                              : "begun");
    part.button->style()->polish(part.button);
  }
}

}  // namespace impulse
