#pragma once

#include <QFileInfo>
#include <QLockFile>
#include <functional>
#include <memory>

namespace impulse {

class MainWindow;
class Workspace;

/// A copy of unsaved work, to recover after a crash.
class RecoveryCopy {
 public:
  /// With an empty folder there are no copies.
  RecoveryCopy(MainWindow& window, QString folder) : window_(window), folder_(std::move(folder)) {}
  RecoveryCopy(const RecoveryCopy&) = delete;
  RecoveryCopy& operator=(const RecoveryCopy&) = delete;
  ~RecoveryCopy();

  /// False if there is no copy of it now.
  bool keep(const Workspace& workspace);
  void drop();
  /// Its folder may have been away, or another computer may have taken this window for dead.
  bool isLost() const;
  /// Offers the work of a program that did not end by itself. Once that is open, `adopt` says
  /// whether it has a new copy.
  void offer(const std::function<bool()>& adopt);

 private:
  void recover(const QFileInfo& file, const std::shared_ptr<QLockFile>& lock,
               const std::function<bool()>& adopt);

  MainWindow& window_;
  QString folder_, copy_;
  std::unique_ptr<QLockFile> lock_;  ///< Tells other programs that the copy is still ours.
  bool failed_ = false;
};

}  // namespace impulse
