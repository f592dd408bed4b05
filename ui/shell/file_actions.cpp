#include "ui/shell/file_actions.h"

#include <QFileDialog>
#include <QRegularExpression>

#include "lab/experiment/experiment.h"
#include "ui/shell/main_window.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QString filterFor(const QString& ending) {
  const QString kind = ending == toQt(experimentEnding) ? "With charts, forks and view"
                       : ending == "json"               ? "Plain scene"
                                                        : ending.toUpper();
  return QString("%1 (*.%2)").arg(kind, ending);
}

}  // namespace

QString suggestedName(const std::string& title) {
  static const QRegularExpression gaps("[^\\p{L}\\p{N}]+");
  static const QRegularExpression ending("(\\.scene)?\\.json$");
  const QString name =
      toQt(title).toLower().remove(ending).split(gaps, Qt::SkipEmptyParts).join('-').left(60);
  return name.isEmpty() ? "chart" : name;
}

QString startFolder(MainWindow& window) {
  QStringList files{window.documentFile().shownPath()};
  for (const std::string& path : window.course().progress().recent) files << toQt(path);
  for (const QString& file : files) {
    if (!file.isEmpty() && QFileInfo(file).dir().exists()) return QFileInfo(file).absolutePath();
  }
  return QDir::currentPath();
}

QString askWhereToSave(MainWindow& window, const QString& heading, const QString& offered,
                       const QStringList& endings) {
  const QFileInfo file(QDir(startFolder(window)), offered);
  const QStringList choices = endings.empty() ? QStringList{file.suffix()} : endings;
  QStringList filters;
  for (const QString& ending : choices) filters << filterFor(ending);
  window.session().player.setPlaying(false);
  QFileDialog dialog(&window, heading, file.absolutePath());
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.selectNameFilter(filterFor(file.suffix().toLower()));
  dialog.setDefaultSuffix(file.suffix());
  QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& filter) {
    dialog.setDefaultSuffix(choices.value(filters.indexOf(filter), file.suffix()));
  });
  dialog.selectFile(file.fileName());
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

QString askForPlace(MainWindow& window, const QString& heading, const QString& offered) {
  window.session().player.setPlaying(false);
  QFileDialog dialog(&window, heading, startFolder(window));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setOption(QFileDialog::DontConfirmOverwrite);
  dialog.selectFile(offered);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().front() : QString();
}

}  // namespace impulse
