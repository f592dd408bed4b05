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

// Whether the cursor has anywhere to go in a direction of ±1.
bool canMove(const WorkspaceModel& model, int direction) {
  if (model.view().locked) return false;
  if (direction > 0) return !model.activity().atEnd();
  return model.activity().position() > 0 ||
         (model.scene() != nullptr && model.scene()->timeline().cursor().insideFrame());
}

void addMove(QMenu& menu, MainWindow& window, const QString& text, const QKeySequence& keys,
             int direction, const std::function<void()>& move) {
  enableWhen(add(menu, text, keys, move), window,
             [&window, direction] { return canMove(window.session().model, direction); });
}

void addStrides(QMenu& menu, MainWindow& window) {
  const std::tuple<QString, QString, Stride> strides[] = {
      {"frame", "F", Stride::Frame},     {"substep", "U", Stride::Substep},
      {"phase", "P", Stride::Phase},     {"iteration", "I", Stride::Iteration},
      {"impulse", "J", Stride::Impulse}, {"stage", "S", Stride::Event}};
  Player& player = window.session().player;
  for (const auto& [name, key, size] : strides) {
    addMove(menu, window, "Next " + name, key, 1,
            [&player, stride = size] { player.step(stride, 1); });
    addMove(menu, window, "Previous " + name, "Shift+" + key, -1,
            [&player, stride = size] { player.step(stride, -1); });
  }
}

void addLearnerEntries(QMenu& menu, MainWindow& window) {
  Workshop& workshop = window.workshop();
  QAction* code = add(menu, "Run my &code", {}, [&] { workshop.exercise.run(); });
  code->setShortcuts({{"Ctrl+Return"}, {"Ctrl+Enter"}});
  enableOnPages(code, window, [&] { return window.course().exercise() != nullptr; });
  enableWhen(add(menu, "Run &my engine on this scene", {}, [&] { workshop.engine.run(); }), window,
             [&] { return hasUnlockedScene(window.session().model); });
  add(menu, "Climb the &ladder with my engine…", {}, [&] { emit workshop.engine.ladderWanted(); });
}

}  // namespace

void addRunMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Run");
  window.gestures().allowDuringDrag(menu);
  Player& player = window.session().player;
  const WorkspaceModel& model = window.session().model;
  enableWhen(add(menu, "&Play or pause", {"Space"}, [&] { player.setPlaying(!player.playing()); }),
             window, [&] { return canMove(model, 1) || canMove(model, -1); });
  enableWhen(add(menu, "Slower", {"["}, [&] { changeSpeed(player, false); }), window,
             [&] { return player.speed() > std::ranges::min(Player::speeds); });
  enableWhen(add(menu, "Faster", {"]"}, [&] { changeSpeed(player, true); }), window,
             [&] { return player.speed() < std::ranges::max(Player::speeds); });
  addMove(menu, window, "&Rewind", {"Home"}, -1, [&] { player.scrubTo(0); });
  addMove(menu, window, "Go to the &end", {"End"}, 1,
          [&] { player.scrubTo(model.activity().lastPosition()); });
  menu.addSeparator();
  addMove(menu, window, "Step &forward", {"Right"}, 1, [&] { player.stepOnce(1); });
  addMove(menu, window, "Step &back", {"Left"}, -1, [&] { player.stepOnce(-1); });
  menu.addSeparator();
  addStrides(menu, window);
  menu.addSeparator();
  addLearnerEntries(menu, window);
}

void addDebugMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Debug");
  window.gestures().allowDuringDrag(menu);
  Session& session = window.session();
  const auto addForScenes = [&](const char* text, const QKeySequence& keys,
                                const std::function<void()>& act) {
    enableWhen(add(menu, text, keys, act), window,
               [&session] { return hasUnlockedScene(session.model); });
  };
  addMove(menu, window, "Step &into", {"F11"}, 1, [&] { session.player.step(Stride::Event, 1); });
  addForScenes("Step &over", {"F10"}, [&] { session.debugger.stepGroup(false); });
  addForScenes("Step o&ut", {"Shift+F11"}, [&] { session.debugger.stepGroup(true); });
  addSwitch(
      menu, session, "&Follow this constraint", "W",
      [&] { return !session.debugger.state().followed().empty(); },
      [&] { session.debugger.toggleFollowed(); });
  menu.addSeparator();
  addForScenes("Run on to a &breakpoint", {"C"}, [&] { session.debugger.runToBreak(1); });
  addForScenes("Run bac&k to a breakpoint", {"Shift+C"}, [&] { session.debugger.runToBreak(-1); });
}

}  // namespace impulse
