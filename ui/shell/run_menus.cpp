#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {
namespace {

void changeSpeed(Player& player, bool faster) {
  double chosen = player.speed();
  for (const double speed : Player::speeds) {
    if (faster ? speed > player.speed() && chosen == player.speed() : speed < player.speed())
      chosen = speed;
  }
  player.setSpeed(chosen);
}

void addLearnerEntries(QMenu& menu, MainWindow& window) {
  Workshop& workshop = window.workshop();
  const WorkspaceModel& model = window.session().model;
  QAction* code = add(menu, "Run my &code", {}, [&] { workshop.exercise.run(); });
  code->setShortcuts({{"Ctrl+Return"}, {"Ctrl+Enter"}});
  keepToExercises(code, window.course());
  QAction* engine = add(menu, "Run &my engine on this scene", {}, [&] { workshop.engine.run(); });
  QObject::connect(&model, &WorkspaceModel::opened, engine, [engine, &model] {
    engine->setEnabled(model.scene() != nullptr && !model.view().locked);
  });
  add(menu, "Climb the &ladder with my engine…", {}, [&] { emit workshop.engine.ladderWanted(); });
}

}  // namespace

void addRunMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Run");
  window.gestures().allowDuringDrag(menu);
  Player& player = window.session().player;
  add(menu, "&Play or pause", {"Space"}, [&] { player.setPlaying(!player.playing()); });
  add(menu, "Slower", {"["}, [&] { changeSpeed(player, false); });
  add(menu, "Faster", {"]"}, [&] { changeSpeed(player, true); });
  add(menu, "&Rewind", {"Home"}, [&] { player.scrubTo(0); });
  add(menu, "Go to the &end", {"End"},
      [&] { player.scrubTo(window.session().model.activity().lastPosition()); });
  menu.addSeparator();
  add(menu, "Step &forward", {"Right"}, [&] { player.stepOnce(1); });
  add(menu, "Step &back", {"Left"}, [&] { player.stepOnce(-1); });
  menu.addSeparator();
  const std::tuple<QString, QString, Stride> strides[] = {
      {"frame", "F", Stride::Frame},     {"substep", "U", Stride::Substep},
      {"phase", "P", Stride::Phase},     {"iteration", "I", Stride::Iteration},
      {"impulse", "J", Stride::Impulse}, {"stage", "S", Stride::Event}};
  for (const auto& [name, key, size] : strides) {
    add(menu, "Next " + name, key, [&player, stride = size] { player.step(stride, 1); });
    add(menu, "Previous " + name, "Shift+" + key,
        [&player, stride = size] { player.step(stride, -1); });
  }
  menu.addSeparator();
  addLearnerEntries(menu, window);
}

void addDebugMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Debug");
  window.gestures().allowDuringDrag(menu);
  Session& session = window.session();
  add(menu, "Step &into", {"F11"}, [&] { session.player.step(Stride::Event, 1); });
  add(menu, "Step &over", {"F10"}, [&] { session.debugger.stepGroup(false); });
  add(menu, "Step o&ut", {"Shift+F11"}, [&] { session.debugger.stepGroup(true); });
  addSwitch(
      menu, session, "&Follow this constraint", "W",
      [&] { return !session.debugger.state().followed().empty(); },
      [&] { session.debugger.toggleFollowed(); });
  menu.addSeparator();
  add(menu, "Run on to a &breakpoint", {"C"}, [&] { session.debugger.runToBreak(1); });
  add(menu, "Run bac&k to a breakpoint", {"Shift+C"}, [&] { session.debugger.runToBreak(-1); });
}

}  // namespace impulse
