#include "ui/shell/verifying.h"

#include "course/lesson/scene_page.h"
#include "ui/ladder/verify_dialog.h"
#include "ui/panels/side_panel.h"
#include "ui/shell/main_window.h"

namespace impulse {
namespace {

Lesson lessonOfRung(const Rung& rung) {
  Page page = pageAbout(setupOfScene(rung.scene), false);
  page.blocks.insert(page.blocks.begin(),
                     {plainProse("New here: " + rung.adds + ". " + rung.check),
                      readProse("**Ctrl+Shift+L** goes back to the ladder.", {})});
  return {.id = "", .title = "Rung " + named(rung.name), .summary = "", .pages = {page}};
}

void openRung(MainWindow& window, const Rung& rung, const RungVerdict& verdict) {
  const auto showStep = [&window, step = verdict.step](bool attached) {
    if (!attached) return;
    window.sidePanel().bringUp(Panel::Log);
    if (step) window.session().player.seek({*step});
  };
  window.course().open(lessonOfRung(rung), 0, [&window, log = verdict.log, showStep] {
    if (log != nullptr)
      window.session().editor.attachLog(AttachedLogs({{"your engine", log}}), showStep);
  });
}

VerifyDialog* makeVerifyDialog(MainWindow& window) {
  auto* dialog = new VerifyDialog(window.course().builtIn(), &window);
  // It would cover what it opens. Hidden, it goes on with a climb.
  QObject::connect(dialog, &VerifyDialog::lessonWanted, &window,
                   [&window, dialog](const std::string& id) {
                     dialog->hide();
                     window.course().lookUp(window.course().indexOf(id));
                   });
  QObject::connect(dialog, &VerifyDialog::rungWanted, &window,
                   [&window, dialog](const Rung& rung, const RungVerdict& verdict) {
                     dialog->hide();
                     openRung(window, rung, verdict);
                   });
  return dialog;
}

}  // namespace

void showVerifyDialog(MainWindow& window) {
  auto* dialog = window.findChild<VerifyDialog*>();
  if (dialog == nullptr) dialog = makeVerifyDialog(window);
  dialog->show();
  dialog->raise();
  dialog->activateWindow();
}

}  // namespace impulse
