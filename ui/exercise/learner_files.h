#pragma once

#include <QTimer>

#include "course/exercise/syllabus.h"
#include "course/exercise/work_file.h"
#include "course/homework/hand_in.h"
#include "ui/models/course.h"

namespace impulse {

/// The folder of the learner's code. It saves the open page's file as it is typed, follows other
/// programs' changes, and keeps progress from claiming a pass for code that has changed.
class LearnerFiles : public QObject {
  Q_OBJECT

 public:
  /// `usualFolder` is used until the learner chooses one. If it is empty, nothing is written.
  LearnerFiles(Course& course, const std::string& usualFolder);
  ~LearnerFiles() override;

  const std::string& folder() const { return folder_; }
  /// The files of the old one stay where they are.
  void setFolder(const std::string& folder);
  /// Saves, fills in what the folder lacks, and hands it to the desktop's file manager.
  void showFolder();

  /// The file of the open page's exercise, or null.
  const WorkFile* open() const { return open_; }
  void edit(const std::string& text);
  /// Saves what is unsaved. Returns why some of it still is, or nothing.
  QString save();
  /// What is written of the built-in exercises. Throws `InputError`.
  LearnerCode builtInCode();
  /// What the open exercise may call, and its own code. Throws `InputError`.
  LearnerCode codeForPage();
  /// All their work on the open course, with the code as it is now. Throws `InputError`.
  HandIn handIn();
  /// Holds each pass against what its file has now.
  void review();

 signals:
  /// The open file's text is now another program's, or another folder's.
  void reloaded();
  /// The folder, or whether the open file is saved.
  void stateChanged();
  void problem(const QString& message);

 private:
  WorkFile& fileOf(const Lesson& lesson, const Exercise& exercise);
  /// In step with the disk. Throws `InputError`.
  const WorkFile& readFileOf(const Lesson& lesson, const Exercise& exercise);
  std::string pathOf(const std::string& name) const;
  /// Of the lesson's exercises, up to the one whose file is `last`.
  void addCode(const Lesson& lesson, const WorkFile* last, LearnerCode& code);
  void openPage();
  void poll();
  void announce(const WorkFile& file, const WorkFile::Outcome& outcome);
  void fillFolder();

  Course& course_;
  std::string folder_;
  std::map<std::string, WorkFile> files_;  ///< By their paths within the folder.
  WorkFile* open_ = nullptr;
  std::string reported_;  ///< The last trouble, which is not told twice running.
  bool filled_ = false;
  QTimer timer_;
};

}  // namespace impulse
