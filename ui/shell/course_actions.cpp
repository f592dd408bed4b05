#include "ui/shell/course_actions.h"

#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

#include "course/homework/standing.h"
#include "lab/explain/explanation.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// The nearest folder above a path that is still there.
QString survivingFolder(const QString& path) {
  QString folder = QFileInfo(path).absolutePath();
  while (!QFileInfo::exists(folder) && QFileInfo(folder).path() != folder)
    folder = QFileInfo(folder).path();
  return folder;
}

QString askWhereCourseIs(MainWindow& window, const Progress::KnownCourse& known) {
  const QString heading = "Where is “" + toQt(known.title) + "” now?";
  const QString from = survivingFolder(toQt(known.path));
  return isPack(QFileInfo(toQt(known.path)))
             ? QFileDialog::getOpenFileName(&window, heading, from, "Courses (*.ilcourse *.zip)")
             : QFileDialog::getExistingDirectory(&window, heading, from);
}

QString tallyOf(const std::vector<Standing>& standings) {
  const auto open = std::ranges::count(standings, false, &Standing::ready);
  if (open == 0) return "Every task is done.";
  return toQt(std::to_string(open) + " of " + counted(standings.size(), "task") +
              (open == 1 ? " is" : " are") + " not done yet. You can hand in all the same.");
}

// Empty if the student backs out.
QString askForName(MainWindow& window, const std::vector<Standing>& standings) {
  QDialog dialog(&window);
  dialog.setWindowTitle("Hand in");
  QLabel* tally = plainLabel(tallyOf(standings), "value");
  tally->setObjectName("handInTally");
  QLabel* about = plainLabel(
      "This saves one file with your name, your answers, your settings for the challenges and your "
      "code. Nothing is sent: give the file to your instructor.");
  about->setWordWrap(true);
  auto* name = new QLineEdit(toQt(window.course().progress().student));
  name->setObjectName("studentName");
  name->setMaxLength(limits::nameLetters);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  QPushButton* save = buttons->addButton("Save…", QDialogButtonBox::AcceptRole);
  save->setProperty("look", "primary");
  save->setDefault(true);
  const auto follow = [save, name] { save->setEnabled(!name->text().trimmed().isEmpty()); };
  follow();
  QObject::connect(name, &QLineEdit::textChanged, save, follow);
  QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  auto* form = new QFormLayout(&dialog);
  form->setContentsMargins(20, 18, 20, 16);
  form->setSpacing(12);
  form->addRow(tally);
  form->addRow(about);
  form->addRow("Your &name", name);
  form->addRow(buttons);
  dialog.setMinimumWidth(magnified(460));
  return dialog.exec() == QDialog::Accepted ? name->text().trimmed() : QString();
}

void askAndSaveHandIn(MainWindow& window, HandIn handIn, const std::vector<Standing>& standings) {
  handIn.name = askForName(window, standings).toStdString();
  if (handIn.name.empty()) return;
  window.course().changeProgress([&](Progress& progress) { progress.student = handIn.name; });
  QString path = askWhereToSave(
      window, "Save your hand-in",
      suggestedName(handIn.name) + '-' + suggestedName(handIn.course) + '.' + toQt(handInEnding));
  if (path.isEmpty()) return;
  // The dialog takes what follows the dot in "A. Student" for an ending.
  if (const QString ending = '.' + toQt(handInEnding);
      !path.endsWith(ending, Qt::CaseInsensitive) && !QFileInfo::exists(path + ending))
    path += ending;
  handIn.saved = QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString();
  try {
    saveHandIn(handIn, path.toStdString());
    window.notices().announce("Saved. Give this file to your instructor: " +
                              QDir::toNativeSeparators(path));
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

}  // namespace

void openCourse(MainWindow& window, const QString& path, const std::function<void()>& then,
                const std::function<void(const InputError&)>& failed) {
  window.session().worker.run(
      "Opening " + QFileInfo(path).fileName() + "…", &window,
      [file = path.toStdString()] { return openCurriculum(file); },
      [&window, then](Curriculum curriculum) {
        window.course().open(std::move(curriculum));
        if (then) then();
      },
      failed);
}

void chooseAndOpenCourseFolder(MainWindow& window) {
  const QString folder =
      QFileDialog::getExistingDirectory(&window, "Open a folder of lessons", startFolder(window));
  if (!folder.isEmpty()) openFile(window, folder);
}

void openKnownCourse(MainWindow& window, const std::string& id, bool resumes) {
  const Progress::KnownCourse* found = window.course().progress().courseWith(id);
  if (found == nullptr) return;
  const Progress::KnownCourse known = *found;
  const QString path =
      QFileInfo::exists(toQt(known.path)) ? toQt(known.path) : askWhereCourseIs(window, known);
  if (path.isEmpty()) return;
  openCourse(window, path, [&window, known, resumes] {
    if (window.course().curriculum()->id != known.id)
      return window.notices().warn("This is another course than “" + toQt(known.title) +
                                   "”, with progress of its own.");
    if (resumes) window.course().resumeCurriculum();
  });
}

void chooseAndHandIn(MainWindow& window) {
  window.gestures().finish();
  window.session().player.setPlaying(false);
  // Once a challenge's last change has been checked.
  window.session().worker.whenIdle([&window] {
    Course& course = window.course();
    if (course.curriculum() == nullptr) return;
    course.saveInputs();
    try {
      const HandIn handIn = window.workshop().files.handIn();
      window.session().worker.run(
          "Going through your homework…", &window,
          [curriculum = *course.curriculum(), handIn, progress = course.progress()] {
            return standingsOf(curriculum, handIn, progress);
          },
          [&window, handIn](const std::vector<Standing>& standings) {
            askAndSaveHandIn(window, handIn, standings);
          });
    } catch (const InputError& error) {
      window.notices().warn(error.what());
    }
  });
}

void askAndResetProgress(MainWindow& window) {
  Course& course = window.course();
  const std::string id = course.atMap() ? course.curriculum()->id : "";
  const QString question =
      QString("Forget every page seen, answer given, challenge solved and exercise passed") +
      (!id.empty()                         ? " in this course?"
       : course.progress().courses.empty() ? "?"
                                           : ", except in your courses?");
  if (QMessageBox::question(&window, "Reset progress",
                            question + " Your code stays in its folder.") != QMessageBox::Yes)
    return;
  course.changeProgress([&](Progress& progress) { progress.forgetPages(id); });
  course.resetPages();
}

}  // namespace impulse
