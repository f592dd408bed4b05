#include "ui/shell/authoring.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <limits>

#include "course/lesson/lesson_reader.h"
#include "course/lesson/lesson_writer.h"
#include "lab/explain/explanation.h"
#include "ui/canvas/canvas.h"
#include "ui/lesson/lesson_files.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr int lastPage = std::numeric_limits<int>::max();

// At that page, or at its last if it has fewer.
void openToEdit(MainWindow& window, const QString& file, int page) {
  loadInBackground(window, file, [&window, file, page](LessonOrDocument loaded) {
    const int last = static_cast<int>(std::get<Lesson>(loaded).pages.size()) - 1;
    window.course().open(std::move(loaded), std::min(page, last), [&window, file] {
      window.course().noteRecent(QFileInfo(file).absoluteFilePath().toStdString());
      window.notices().announce("Edit " + file + " in any editor. The window follows each save.");
    });
  });
}

// Shows the page that a message such as "FILE:12: cause" is about.
void goToProblem(Course& course, const std::string& file, const QString& message) {
  if (!message.startsWith(toQt(file) + ':')) return;
  const int line = message.mid(toQt(file).size()).section(':', 1, 1).toInt();
  const auto lesson = std::ranges::find(course.lessons(), file, &Lesson::path);
  if (lesson == course.lessons().end()) return;
  const auto started = std::ranges::count_if(
      lesson->pages, [&](const Page& page) { return page.origin.line <= line; });
  if (started > 0)
    course.goTo(static_cast<int>(lesson - course.lessons().begin()), static_cast<int>(started) - 1);
}

void checkFile(MainWindow& window, const std::string& file);

void listProblems(MainWindow& window, const std::string& file,
                  const std::vector<std::string>& problems) {
  auto* dialog = new QDialog(&window);
  dialog->setObjectName("lessonCheck");
  dialog->setWindowTitle("Check the lesson");
  auto* list = new QListWidget;
  list->setObjectName("lessonProblems");
  list->setAccessibleName("Problems");
  list->setWordWrap(true);
  list->setSpacing(4);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  const QString folder = QFileInfo(toQt(file)).path() + '/';
  for (const std::string& problem : problems)
    (new QListWidgetItem(toQt(problem).remove(folder), list))->setData(Qt::UserRole, toQt(problem));
  QLabel* heading =
      plainLabel(QString("%1 in %2. Choose one to see its page.")
                     .arg(toQt(counted(problems.size(), "problem")), folder.chopped(1)));
  heading->setWordWrap(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QPushButton* again = buttons->addButton("Check &again", QDialogButtonBox::ActionRole);
  again->setObjectName("checkAgain");
  auto* layout = new QVBoxLayout(dialog);
  layout->addWidget(heading);
  layout->addWidget(list);
  layout->addWidget(buttons);
  QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
  QObject::connect(again, &QPushButton::clicked, dialog,
                   [&window, file] { checkFile(window, file); });
  QObject::connect(list, &QListWidget::itemSelectionChanged, dialog, [&window, file, list] {
    for (const QListWidgetItem* item : list->selectedItems())
      goToProblem(window.course(), file, item->data(Qt::UserRole).toString());
  });
  dialog->resize(magnified(620), magnified(320));
  dialog->show();
}

// Its exercises may call those of the lessons before it in its course.
std::vector<Lesson> lessonsBefore(const Course& course, const std::string& file) {
  const auto lesson = std::ranges::find(course.lessons(), file, &Lesson::path);
  std::vector<Lesson> before;
  if (lesson == course.lessons().end() || lesson->course.empty()) return before;
  std::copy_if(course.lessons().begin(), lesson, std::back_inserter(before),
               [&](const Lesson& each) { return each.course == lesson->course; });
  return before;
}

void checkFile(MainWindow& window, const std::string& file) {
  const auto report = [&window, file](const std::vector<std::string>& problems) {
    for (QDialog* old : window.findChildren<QDialog*>("lessonCheck")) old->reject();
    problems.empty() ? window.notices().confirm("The lesson passes its check.")
                     : listProblems(window, file, problems);
  };
  window.session().player.setPlaying(false);
  window.session().worker.run(
      "Checking the lesson…", &window,
      [file, before = lessonsBefore(window.course(), file)] {
        Syllabus syllabus = builtInSyllabus();
        for (const Lesson& each : before) syllabus = syllabusWith(each, std::move(syllabus));
        Typesetter typesetter;  // The window's belongs to its own thread.
        return checkLesson(loadLesson(file), formulaCheck(typesetter), syllabus);
      },
      report,
      [report](const InputError& error) {
        if (dynamic_cast<const Canceled*>(&error) == nullptr) report({error.what()});
      });
}

}  // namespace

void chooseAndStartLesson(MainWindow& window) {
  const QString folder = askForPlace(window, "Name a new folder for the lesson", "my-lesson");
  if (folder.isEmpty()) return;
  try {
    openToEdit(window, toQt(writeNewLesson(folder.toStdString())), 0);
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void chooseAndCopyLesson(MainWindow& window) {
  const Lesson lesson = *window.course().lesson();  // It may be reloaded while the dialog is open.
  const QString folder =
      askForPlace(window, "Name a new folder for the copy", "my-" + suggestedName(lesson.title));
  if (folder.isEmpty()) return;
  try {
    copyLesson(lesson, folder.toStdString());
    openToEdit(window, QDir(folder).filePath(QFileInfo(toQt(lesson.path)).fileName()),
               window.course().pageIndex());
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

void chooseAndAddPage(MainWindow& window) {
  window.gestures().finish();
  window.canvas().keepCamera();
  const Lesson* last = window.course().opened();
  const bool editable = last != nullptr && !last->id.empty() && last->course.empty();
  const QString path =
      askForPlace(window, "Choose the lesson.md to add the page to, or name a new folder",
                  editable ? QFileInfo(toQt(last->path)).absoluteFilePath() : "my-lesson");
  if (path.isEmpty()) return;
  window.session().worker.run(
      "Adding the page…", &window,
      [path, shown = window.session().model.workspace()] {
        return addPageTo(path.toStdString(), shown);
      },
      [&window](const std::string& file) { openToEdit(window, toQt(file), lastPage); });
}

void checkShownLesson(MainWindow& window) {
  checkFile(window, window.course().lesson()->path);
}

}  // namespace impulse
