#pragma once

#include <QDateTime>
#include <QTimer>

#include "course/lesson/document.h"
#include "ui/shell/recovery_copy.h"

namespace impulse {

class MainWindow;

/// The file of what is on show: saving it, naming it in the title bar, following a plain scene as
/// another program changes it, and asking before changes are lost.
class DocumentFile : public QObject {
  Q_OBJECT

 public:
  /// With an empty folder there are no recovery copies.
  DocumentFile(MainWindow& window, QString recoveryFolder);

  /// The file that the page on show was saved to or opened from, or empty.
  QString shownPath() const;
  /// The folder for what plain scene files have no place for.
  std::string companions() const;
  /// Opens a sandbox that was made of the page on show, and saves to that page's file.
  void openAsEditor(Workspace workspace, const std::function<void()>& then);
  bool isUnsaved() const;
  /// Each asks what it must, and returns false if the user backs out or it fails.
  bool save();
  bool saveAs();
  bool mayDrop();
  /// Offers the work of a program that did not end by itself.
  void offerRecovery();

 private:
  /// Where a save goes.
  struct Target {
    QString path{};
    bool isPlain = false;
    QDateTime changedAt{};    ///< When it was last read or written here.
    bool wasWritten = false;  ///< So it holds nothing that a save would lose.
  };
  /// What counts as a change.
  struct State {
    std::string scene, rest;
    bool operator==(const State&) const = default;
  };

  const Workspace& workspace() const;
  Target& shownTarget();
  /// What a save to it writes.
  const Workspace& workspaceFor(const Target& target) const;
  State state() const;
  void readyToSave();
  bool saveTo(Target& target);
  bool chooseAndWrite(Target& target);
  bool write(Target& target, const QString& path, bool plain);
  QString keepCompanion(const QString& path) const;
  void adopt();
  /// False if there is unsaved work and no copy of it.
  bool keepCopy();
  void noteSceneFile(const QString& path);
  void followFile();
  void showTitle();

  MainWindow& window_;
  Target document_;
  Target page_;  ///< Of a page that is not the document, for as long as it is on show.
  std::pair<int, int> pageStop_;
  State saved_;
  bool modified_ = false;
  QDateTime lookedAt_;  ///< Of the last version of the file that `followFile` tried.
  RecoveryCopy recovery_;
  QTimer timer_, watch_;
};

}  // namespace impulse
