#pragma once

#include <QObject>
#include <QTimer>

#include "course/curriculum/curriculum.h"
#include "course/lesson/document.h"
#include "course/lesson/progress.h"
#include "ui/models/kept_pages.h"

namespace impulse {

struct Session;

/// Where the user is: at home, on a page, or in their own document. It holds the built-in lessons,
/// one more or a course of them from disk, that document, and the learner's progress. A page opens
/// on the worker, and if that is canceled, nothing has moved. A page that is left keeps its state
/// until it is reset.
class Course : public QObject {
  Q_OBJECT

 public:
  /// A lesson's index and a page's. The document has the index `none`.
  using Stop = std::pair<int, int>;
  using Then = std::function<void()>;

  /// With an empty path, progress lasts only as long as this does.
  explicit Course(Session& session, const std::string& progressPath = {});
  ~Course() override;

  const std::vector<Lesson>& lessons() const { return lessons_; }
  std::span<const Lesson> builtIn() const { return std::span(lessons_).first(builtInCount_); }
  /// Of a built-in lesson's id or number. Throws `InputError`.
  int indexOf(const std::string& name) const;
  /// Of the lesson in a folder, the open course's first; or `none`.
  int indexOfFolder(const std::string& folder) const;
  /// What a lesson is listed as: its place in its course, or the number that its id starts with.
  int numberOf(int lesson) const;
  const std::string& titleOf(int lesson) const;
  /// The lesson from disk that is of no course, or null.
  const Lesson* opened() const {
    return std::ssize(lessons_) > builtInCount_ && !curriculum_ ? &lessons_.back() : nullptr;
  }
  /// The open course, or null. Its lessons follow the built-in ones.
  const Curriculum* curriculum() const { return curriculum_ ? &*curriculum_ : nullptr; }
  /// Or null. While it is on show, its workspace is not here but in the session.
  const Document* document() const { return document_ ? &*document_ : nullptr; }
  const Workspace& documentWorkspace() const;

  // Where the user is.

  /// Whether no page is on show, but the home screen or a course's map.
  bool atHome() const { return atHome_; }
  bool atMap() const { return atHome_ && atMap_; }
  /// Whether the session holds the document, also behind the home screen.
  bool atDocument() const { return lesson_ == none; }
  /// Whether it is a written lesson, and not something opened by itself.
  bool inLesson() const { return !atDocument() && !lesson()->id.empty(); }
  bool inCurriculum() const { return curriculum_ && lesson_ >= builtInCount_; }
  int lessonIndex() const { return lesson_; }
  int pageIndex() const { return page_; }
  /// Null in the document.
  const Lesson* lesson() const { return atDocument() ? nullptr : &lessons_[lesson_]; }
  /// Null in a sandbox.
  const Page* page() const;
  /// That of the page on show, or null.
  const Exercise* exercise() const;
  /// Those that do what a region of the engine's source does: the open lesson's, or else the
  /// built-in ones.
  std::vector<const Exercise*> exercisesFor(const std::string& region) const;
  /// Of the page on show.
  PageNotes& notes() { return kept_.notesOf(key_); }
  const KeptPages& kept() const { return kept_; }
  /// In a lecture, saved answers are neither shown nor changed.
  bool lecturing() const { return lecturing_; }
  void setLecturing(bool lecturing);

  // Going elsewhere.

  void goHome();
  void goToMap();
  void goTo(int lesson, int page);
  void resumeCurriculum();
  /// The page after (+1) or before (−1); the lessons of a series run on into each other.
  std::optional<Stop> neighbor(int direction) const;
  void turn(int direction);
  /// Goes to the start of a lesson, and remembers the way back.
  void lookUp(int lesson);
  const std::optional<Stop>& wayBack() const { return wayBack_; }
  /// Goes home from a last page, or to its course's map.
  void finish();
  /// Opens the page afresh, with its prediction unanswered unless that is homework.
  void resetPage();
  /// Every page will next open as its author wrote it.
  void resetPages();

  // Opening, in course_opening.cpp.

  /// Takes the place of the last lesson or document that was opened. Nothing happens if the user
  /// would rather keep their document.
  void open(LessonOrDocument opened, int page = 0, const Then& then = {});
  /// Takes the place of the last lesson or course that was opened, and shows its map.
  void open(Curriculum curriculum);
  /// Each takes a new version of what was opened, and keeps the reader's place.
  void reload(const Lesson& lesson, const Then& then);
  void reload(const Curriculum& curriculum, const Then& then);
  void nameDocument(std::string name) { document_.value().name = std::move(name); }
  void guardDocument(std::function<bool()> mayReplace) { mayReplace_ = std::move(mayReplace); }

  // Progress, in course_progress.cpp.

  const Progress& progress() const { return file_.progress(); }
  void changeProgress(const std::function<void(Progress&)>& change);
  Progress::PageName nameOf(int lesson, const Page& page) const;
  void noteRecent(const std::string& path);
  /// The built-in page that was open last.
  std::optional<Stop> lastStop() const;
  std::optional<Stop> lastStopInCurriculum() const;
  /// The first page that is not done, or the first of a finished lesson.
  int firstOpenPage(int lesson) const;

  // That of the page on show.

  std::optional<int> answer();
  void recordAnswer(int answer);
  /// As the answer to the page's question.
  std::string typed();
  void recordTyped(const std::string& typed);
  ChallengeState challengeState();
  /// A challenge that was solved stays so.
  void recordChallenge(ChallengeState state);
  /// A course remembers the inputs to its challenges. These are the saved ones, the first time that
  /// the page is shown, and after that none.
  Overrides inputsToRestore();
  /// They are saved a moment later, since a drag gives many.
  void recordInputs(const Overrides& inputs, bool met);
  void saveInputs();
  Progress::Work work() const { return saved() != nullptr ? saved()->work : Progress::Work{}; }
  void recordWork(const std::function<void(Progress::Work&)>& change);

 signals:
  /// The open page is about to be left, or opened again.
  void leaving();
  /// To another page, or home.
  void moved();
  /// Or a course.
  void lessonOpened();
  /// To another, a new version or none.
  void curriculumChanged();
  void documentOpened();
  void finished();
  void progressChanged();
  void lecturingChanged();
  void problem(const QString& message);

 private:
  /// The index of the page with that title, or else the nearest to `otherwise`.
  static int pageTitled(const Lesson& lesson, const std::string& title, int otherwise);
  /// A job that opens the page as its author wrote it.
  static std::function<Workspace()> afresh(const Page& page);
  bool isBuiltIn() const { return lesson_ != none && lesson_ < builtInCount_; }
  PageKey keyOf(Stop stop) const;
  /// To a page as it was left. `before` comes just before the arrival, if there is one.
  void travel(Stop stop, const Then& before = {});
  /// To the workspace that a job on the worker makes. `then` comes after the arrival.
  void visit(Stop stop, const std::function<Workspace()>& make, const Then& before,
             const Then& then = {});
  /// Without a workspace, the session keeps the one that it has.
  void arrive(Stop stop, std::optional<Workspace> workspace);
  void leavePages(bool toMap);
  void forget(const std::function<bool(PageKey)>& unwanted);
  void resetDocument();

  void openLesson(const Lesson& lesson, int page, const Then& then);
  void openDocument(Document opened, const Then& then);
  /// To the page on show in a new version of its lesson, which `takePlace` puts at `index`.
  void revisit(int index, const Lesson& lesson, const Then& takePlace, const Then& then);
  void install(Curriculum curriculum);
  /// Before they are replaced, so that those who hear of it find no page open that has gone.
  void leaveOpenedLessons();
  /// Those after the built-in ones.
  void replaceOpened(std::vector<Lesson> lessons);

  void noteVisit();
  void report(const std::optional<std::string>& trouble);
  void tallyCurriculum(Progress& progress) const;
  void followRetitles(int lesson);
  std::optional<Stop> stopNamed(const std::optional<Progress::PageName>& name) const;
  Progress::PageName pageName() const { return nameOf(lesson_, *page()); }
  /// Null if the page on show has no record, or shows none.
  const Progress::Record* saved() const;
  void record(const std::function<void(Progress::Record&)>& change);

  Session& session_;
  std::vector<Lesson> lessons_;
  int builtInCount_ = 0;
  std::optional<Curriculum> curriculum_;
  std::optional<Document> document_;
  std::function<bool()> mayReplace_;
  int lesson_ = 0;
  int page_ = 0;
  bool atHome_ = true;
  bool atMap_ = false;
  bool lecturing_ = false;
  std::optional<Stop> wayBack_;
  ProgressFile file_;
  std::map<Progress::PageName, Overrides> unsavedInputs_;
  QTimer inputsTimer_;
  KeptPages kept_;
  PageKey key_;
  bool holdsPage_ = false;  ///< Whether the session's workspace is the state of that page.
};

}  // namespace impulse
