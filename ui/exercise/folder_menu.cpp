#include "ui/exercise/folder_menu.h"

#include <QFileDialog>

#include "ui/exercise/learner_files.h"
#include "ui/shell/menu_entries.h"
#include "ui/theme/theme.h"

namespace impulse {

QMenu* makeFolderMenu(LearnerFiles& files, QWidget* parent) {
  auto* menu = new QMenu(parent);
  add(*menu, "&Open the folder", {}, [&files] { files.showFolder(); });
  add(*menu, "&Use another folder…", {}, [&files, parent] {
    const QString chosen = QFileDialog::getExistingDirectory(
        parent->window(), "The folder of your engine", QFileInfo(toQt(files.folder())).path());
    if (!chosen.isEmpty()) files.setFolder(QDir::cleanPath(chosen).toStdString());
  });
  return menu;
}

}  // namespace impulse
