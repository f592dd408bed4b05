#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QTimer>
#include <memory>

#include "course/lesson/lesson.h"

namespace impulse {

class MainWindow;

/// The open sandbox or experiment as a document: saving it, asking before it is lost, and keeping a
/// copy to recover after a crash.
class Work : public QObject {
  Q_OBJECT

 public:
  /// With an empty folder there are no copies.
  Work(MainWindow& window, QString recoveryFolder);
  ~Work() override;

  /// Makes a sandbox of it.
  void editOpenPage();
  bool isUnsaved() const;
  /// Each asks what it must, and returns false if the user backs out or it fails. Away from the
  /// work, `save` saves the open page as an experiment.
  bool save();
  bool saveAs(bool experiment);
  bool mayDrop();
  /// Offers the work of a program that did not end by itself.
  void offerRecovery();

 private:
  Page page() const;
  std::string state() const;
  bool write(const Page& page, const QString& path, bool experiment);
  bool chooseAndWrite(const Page& page, bool experiment, bool isWork);
  bool saveWork();
  void noteSaved();
  void adopt();
  /// False if there is unsaved work and no copy of it.
  bool keepCopy();
  void mendCopy();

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
