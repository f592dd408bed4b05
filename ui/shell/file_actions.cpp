#include "ui/shell/file_actions.h"

#include <QFileDialog>
#include <QRegularExpression>

#include "course/lesson/lesson_reader.h"
#include "ui/shell/main_window.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

namespace impulse {

QString suggestedName(const std::string& title) {
  static const QRegularExpression gaps("[^\\p{L}\\p{N}]+");
  static const QRegularExpression ending("(\\.scene)?\\.json$");
  const QString name =
      toQt(title).toLower().remove(ending).split(gaps, Qt::SkipEmptyParts).join('-').left(60);
  return name.isEmpty() ? "chart" : name;
}

QString askWhereToSave(MainWindow& window, const QString& heading, const QString& offered) {
  const QString ending = QFileInfo(offered).suffix();
  window.session().player.setPlaying(false);
  QFileDialog dialog(&window, heading, {}, QString("%1 (*.%2)").arg(ending.toUpper(), ending));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setDefaultSuffix(ending);
  dialog.selectFile(offered);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

void chooseAndCopyLesson(MainWindow& window) {
  window.session().player.setPlaying(false);
  const Lesson lesson = *window.course().lesson();  // It may be reloaded while the dialog is open.
  QFileDialog dialog(&window, "Name a new folder for the copy");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  dialog.selectFile("my-" + suggestedName(lesson.title));
  if (dialog.exec() != QDialog::Accepted) return;
  const QString folder = dialog.selectedFiles().front();
  try {
    copyLesson(lesson, folder.toStdString());
    const QString copy = QDir(folder).filePath(QFileInfo(toQt(lesson.path)).fileName());
    loadInBackground(window, copy,
                     [&window, copy, page = window.course().pageIndex()](LessonOrDocument loaded) {
                       window.course().open(std::move(loaded), page, [&window, copy] {
                         window.notices().warn("This is your copy. Edit " + copy +
                                               "; the window follows each save.");
                       });
                     });
  } catch (const InputError& error) {
    window.notices().warn(error.what());
  }
}

}  // namespace impulse
