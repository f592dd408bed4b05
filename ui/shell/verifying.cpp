#include "ui/shell/verifying.h"

#include "course/lesson/scene_page.h"
#include "ui/ladder/verify_dialog.h"
#include "ui/panels/side_panel.h"
#include "ui/shell/main_window.h"

namespace impulse {
namespace {

Lesson lessonOfRung(const Rung& rung, const char* wayBack) {
  Page page = pageAbout(setupOfScene(rung.scene), false);
  page.blocks.insert(page.blocks.begin(), {plainProse("New here: " + rung.adds + ". " + rung.check),
                                           readProse(wayBack, {})});
  return {.id = "", .title = "Rung " + named(rung.name), .summary = "", .pages = {page}};
}

void openRung(MainWindow& window, const Rung& rung, const RungVerdict& verdict,
              const char* wayBack) {
  const auto showStep = [&window, step = verdict.step](bool attached) {
    if (!attached) return;
    window.sidePanel().bringUp(Panel::Log);
    if (step) window.session().player.seek({*step});
  };
  window.course().open(lessonOfRung(rung, wayBack), 0, [&window, log = verdict.log, showStep] {
    if (log != nullptr)
      window.session().editor.attachLog(AttachedLogs({{"your engine", log}}), showStep);
  });
}

VerifyDialog* makeVerifyDialog(MainWindow& window, const char* wayBack) {
  auto* dialog = new VerifyDialog(window.course().builtIn(), &window);
  // It would cover what it opens. Hidden, it goes on with a climb.
  QObject::connect(dialog, &VerifyDialog::lessonWanted, &window,
                   [&window, dialog](const std::string& id) {
                     dialog->hide();
                     window.course().lookUp(window.course().indexOf(id));
                   });
  QObject::connect(dialog, &VerifyDialog::rungWanted, &window,
                   [&window, dialog, wayBack](const Rung& rung, const RungVerdict& verdict) {
                     dialog->hide();
                     openRung(window, rung, verdict, wayBack);
                   });
  return dialog;
}

void bringForward(QDialog& dialog) {
  dialog.show();
  dialog.raise();
  dialog.activateWindow();
}

}  // namespace

void showVerifyDialog(MainWindow& window) {
  auto* dialog = window.findChild<VerifyDialog*>("verify");
  if (dialog == nullptr)
    dialog = makeVerifyDialog(window, "**Ctrl+Shift+L** goes back to the ladder.");
  bringForward(*dialog);
}

void climbWithLearnersEngine(MainWindow& window) {
  auto* dialog = window.findChild<VerifyDialog*>("climb");
  if (dialog == nullptr) {
    dialog = makeVerifyDialog(window, "**Run › Climb the ladder with my engine** tries again.");
    dialog->setObjectName("climb");
    dialog->setWindowTitle("Climb the ladder");
    dialog->useEngine(
        "This is the engine of your exercises. Ours stands in for any function before step that "
        "does not pass yet.",
        [&window] { return window.workshop().engine.rungTrial(); });
  }
  dialog->run();
  bringForward(*dialog);
}

}  // namespace impulse
