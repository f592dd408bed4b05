#pragma once

#include <QObject>

#include "course/lesson/progress.h"

namespace impulse {

/// The built-in lessons and any opened from disk, which page is open, and the learner's progress.
class Course : public QObject {
  Q_OBJECT

 public:
  /// A lesson's index and a page's.
  using Stop = std::pair<int, int>;

  /// With an empty path, progress lasts only as long as this does.
  explicit Course(const std::string& progressPath = {});

  const std::vector<Lesson>& lessons() const { return lessons_; }
  std::span<const Lesson> builtIn() const { return std::span(lessons_).first(builtInCount_); }
  /// Of a built-in lesson's id or number. Throws `InputError`.
  int indexOf(const std::string& name) const;
  bool atHome() const { return atHome_; }
  int lessonIndex() const { return lesson_; }
  int pageIndex() const { return page_; }
  const Lesson& lesson() const { return lessons_[lesson_]; }
  const Page& page() const { return lesson().pages[page_]; }

  void goHome();
  void goTo(int lesson, int page);
  /// Goes to the start of a lesson, and remembers the way back.
  void lookUp(int lesson);
  const std::optional<Stop>& wayBack() const { return wayBack_; }
  /// Goes home from a last page.
  void finish();
  /// Beside the built-in lessons there is room for one piece of work and one other thing. This
  /// takes the place of its kind, and goes to a page of it; false if the user would rather keep
  /// their work.
  bool open(Lesson lesson, int page = 0);
  /// Of that other thing, or null.
  const Lesson* opened() const { return other_ != none ? &lessons_[other_] : nullptr; }
  /// A new version of it, which keeps the reader's place.
  void reload(Lesson lesson);

  int workIndex() const { return work_; }
  /// Whether the session holds the work, also behind the home screen.
  bool atWork() const { return lesson_ == work_; }
  /// How to record the work when it is left, and whether it may be replaced.
  void guardWork(std::function<Page()> record, std::function<bool()> mayReplace);
  /// The page after (+1) or before (−1); the built-in lessons run on into each other.
  std::optional<Stop> neighbor(int direction) const;
  void turn(int direction);

  const Progress& progress() const { return file_.progress(); }
  void changeProgress(const std::function<void(Progress&)>& change);
  void noteRecent(const std::string& path);
  /// The built-in page that was open last.
  std::optional<Stop> lastStop() const;
  /// The first page that is not done, or the first of a finished lesson.
  int firstOpenPage(int lesson) const;

  /// In a lecture, saved answers are neither shown nor changed.
  bool lecturing() const { return lecturing_; }
  void setLecturing(bool lecturing);

  std::optional<int> answer() const;
  ChallengeState challengeState() const;
  void recordAnswer(int answer);
  /// A challenge that was solved stays so.
  void recordChallenge(ChallengeState state);
  /// Opens the page afresh, with its prediction unanswered.
  void resetPage();

 signals:
  /// The open page is about to be left, or opened again.
  void leaving();
  /// To another page, or home.
  void moved();
  void otherOpened();
  void workOpened();
  void finished();
  void progressChanged();
  void lecturingChanged();
  void problem(const QString& message);

 private:
  void leave();
  void arrive(int lesson, int page);
  Progress::PageName pageName() const;
  void record(const std::function<void(Progress::Record&)>& change);
  void report(const std::optional<std::string>& trouble);

  std::vector<Lesson> lessons_;
  int builtInCount_ = 0;
  int work_ = none;
  int other_ = none;
  std::function<Page()> recordWork_;
  std::function<bool()> mayReplaceWork_;
  int lesson_ = 0;
  int page_ = 0;
  bool atHome_ = true;
  bool lecturing_ = false;
  std::optional<Stop> wayBack_;
  ProgressFile file_;
};

}  // namespace impulse
