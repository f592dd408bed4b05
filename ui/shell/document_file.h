#pragma once

#include <QDateTime>
#include <QFileInfo>
#include <QLockFile>
#include <QTimer>
#include <memory>

#include "course/lesson/document.h"

namespace impulse {

class MainWindow;

/// The file of the course's document: saving it, asking before changes are lost, and keeping a
/// copy to recover after a crash.
class DocumentFile : public QObject {
  Q_OBJECT

 public:
  /// With an empty folder there are no copies.
  DocumentFile(MainWindow& window, QString recoveryFolder);
  ~DocumentFile() override;

  /// Makes a sandbox of it.
  void editOpenPage();
  bool isUnsaved() const;
  /// Each asks what it must, and returns false if the user backs out or it fails. Away from the
  /// document, `save` saves the open page as an experiment.
  bool save();
  bool saveAs(bool experiment);
  bool mayDrop();
  /// Offers the work of a program that did not end by itself.
  void offerRecovery();

 private:
  const Workspace& workspace() const;
  std::string state() const;
  bool write(const Workspace& saved, const QString& path, bool experiment);
  bool chooseAndWrite(const Workspace& saved, bool experiment, bool isDocument);
  bool saveDocument();
  void noteSaved();
  void adopt();
  /// False if there is unsaved work and no copy of it.
  bool keepCopy();
  void mendCopy();
  void recover(const QFileInfo& file, const std::shared_ptr<QLockFile>& lock);

  MainWindow& window_;
  QString path_;
  /// The scene file that the sandbox was made from. It is only offered, as it may hold comments.
  QString source_;
  bool isExperiment_ = false;
  std::string saved_;  ///< The `state` that is in the file.
  QDateTime savedAt_;
  QString folder_, copy_;
  std::unique_ptr<QLockFile> lock_;  ///< Tells other programs that the copy is still ours.
  bool copyFailed_ = false;
  QTimer timer_, mender_;
};

}  // namespace impulse
