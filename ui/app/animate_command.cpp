#include <QElapsedTimer>
#include <iostream>

#include "course/lesson/document.h"
#include "course/lesson/lesson_reader.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/words.h"
#include "playback/progress_scope.h"
#include "ui/app/commands.h"
#include "ui/export/animation_file.h"
#include "ui/export/figure_export.h"

namespace impulse {
namespace {

// As a reader has it who has answered its prediction.
Workspace revealedPage(const Lesson& lesson, const Arguments& arguments) {
  const int count = static_cast<int>(lesson.pages.size());
  const auto first = std::ranges::find_if(lesson.pages, &Page::hasSubject);
  const Page& page = arguments.has("page") ? lesson.pages[arguments.integer("page", 1, count) - 1]
                     : first != lesson.pages.end() ? *first
                                                   : lesson.pages.front();
  if (!page.hasSubject())
    throw InputError(page.origin, "this page is text alone, with no scene or polygon to animate");
  const auto* prediction = page.find<Prediction>();
  return prediction != nullptr ? revealed(workspaceOf(page), prediction->reveal)
                               : workspaceOf(page);
}

Workspace subjectOf(const Arguments& arguments) {
  if (arguments.has("lesson") != arguments.operands(1).empty())
    throw InputError("name either a scene file or --lesson ID");
  if (arguments.has("lesson")) {
    const std::string name = arguments.text("lesson");
    Workspace workspace =
        revealedPage(loadLesson(namesPath(name) ? name : builtInLesson(name)), arguments);
    workspace.activity().set(arguments.overrides());
    return workspace;
  }
  if (arguments.has("page")) throw InputError("--page needs --lesson");
  LessonOrDocument loaded = loadFile(arguments.operand("a scene file"), arguments.overrides());
  if (auto* experiment = std::get_if<Document>(&loaded)) return std::move(experiment->workspace);
  if (!std::get<Lesson>(loaded).id.empty()) throw InputError("name a lesson with --lesson");
  if (!arguments.has("steps") && !arguments.has("step"))
    throw InputError("give either --steps N, to show a run, or --step N, to show inside one step");
  Workspace workspace = revealedPage(std::get<Lesson>(loaded), arguments);
  workspace.charts.clear();
  for (const std::string& note : workspace.scene()->scene().notes)
    std::cerr << "impulselab: note: " << note << '\n';
  return workspace;
}

Stride strideOf(const Arguments& arguments, const Workspace& workspace) {
  const Stride own = workspace.view.stride.value_or(Stride::Event);
  if (!arguments.has("by")) {
    if (arguments.has("step") && own == Stride::Frame) return Stride::Impulse;
    return arguments.has("steps") && workspace.scene() != nullptr ? Stride::Frame : own;
  }
  std::vector<std::string> names;
  for (const auto& [name, stride] : strideNames) {
    if (name == arguments.text("by")) return stride;
    names.emplace_back(name);
  }
  throw InputError(Origin("--by"), unknownName("stride", arguments.text("by"), names));
}

AnimationSpan spanAsked(const Arguments& arguments, const Workspace& workspace) {
  AnimationSpan span = usualSpan(workspace, strideOf(arguments, workspace));
  if (arguments.has("step")) {
    if (arguments.has("steps") || arguments.has("from"))
      throw InputError("--step shows one step, and goes with neither --steps nor --from");
    if (workspace.scene() == nullptr) throw InputError("--step is for scenes; this is a polygon");
    if (span.by == Stride::Frame)
      throw InputError("one step is one frame; give --by iteration, impulse or stage");
    span.first = span.last = arguments.integer("step", 1, limits::chartSteps);
  }
  if (arguments.has("steps")) {
    if (workspace.scene() != nullptr) span.first = 0;
    span.last = arguments.integer("steps", 1, limits::chartSteps);
  }
  if (arguments.has("from")) span.first = arguments.integer("from", 0, span.last);
  if (arguments.has("speed"))
    span.speed = arguments.number("speed", animationSpeeds.first, animationSpeeds.second);
  return span;
}

ChartSpec probedChart(const Arguments& arguments, const Workspace& workspace, Stride by) {
  const bool ofScene = workspace.scene() != nullptr;
  ChartSpec spec;
  spec.origin = Origin("--probe");
  spec.by = !ofScene ? "step" : by == Stride::Frame ? "time" : "iteration";
  spec.quantities = arguments.all("probe");
  for (const std::string& name : spec.quantities) {
    if (ofScene)
      probeNamed(workspace.scene()->timeline().history().lookupWorld(), name, spec.origin);
  }
  const std::map<std::string, std::string> labels = probeLabels(arguments);
  const std::vector<LegendName> usual = quantitiesIn(workspace.activity().figure(spec));
  for (const std::string& name : spec.quantities) {
    const auto own = std::ranges::find(usual, name, &LegendName::key);
    spec.labels.push_back(labels.contains(name) ? labels.at(name)
                          : own != usual.end()  ? own->label
                                                : name);
  }
  return spec;
}

// On standard error, and only of work that has gone on for a while.
class ProgressReport {
 public:
  ProgressReport() {
    clock_.start();
    ProgressScope::listener = [this](double share) {
      if (clock_.hasExpired(quietMilliseconds)) {
        std::cerr << "impulselab: " << doing << ", " << static_cast<int>(100 * share) << "%\n";
        clock_.start();
      }
    };
  }
  ProgressReport(const ProgressReport&) = delete;
  ProgressReport& operator=(const ProgressReport&) = delete;
  ~ProgressReport() { ProgressScope::listener = nullptr; }

  const char* doing = "simulating";

 private:
  static constexpr int quietMilliseconds = 3000;
  QElapsedTimer clock_;
};

}  // namespace

int animateCommand(const Arguments& arguments) {
  const std::string out = arguments.text("out");
  checkOutputPath(out, animationEndings());
  if (arguments.has("probe") && arguments.has("no-charts"))
    throw InputError("give either --probe or --no-charts");
  const FrameStyle style{arguments.size(frameSizes).value_or(FrameStyle().size),
                         arguments.wantsDark(), !arguments.has("no-caption"),
                         !arguments.has("no-charts")};
  Workspace workspace = subjectOf(arguments);
  const AnimationSpan span = suitedTo(endingOf(out), spanAsked(arguments, workspace));
  if (arguments.has("probe") || arguments.has("label"))
    workspace.charts = {probedChart(arguments, workspace, span.by)};

  Theme::light().apply();  // For the same fonts as in the window.
  ProgressReport report;
  Storyboard storyboard = storyboardOf(std::move(workspace), span);
  if (const SceneActivity* scene = storyboard.workspace.scene()) {
    if (const auto& instability = scene->timeline().history().instability())
      warnOf(*instability, scene->timeline().world().settings, "");
  }
  AnimationFile file(std::move(storyboard), style, out);
  report.doing = "drawing";
  for (ProgressScope progress(static_cast<double>(file.count())); file.done() < file.count();) {
    progress.next();
    file.addNext();
  }
  return 0;
}

}  // namespace impulse
