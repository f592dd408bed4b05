#pragma once

namespace impulse {

class MainWindow;

/// The dialog keeps its command and its verdicts for as long as the window lives.
void showVerifyDialog(MainWindow& window);
/// A second such dialog, for the engine of the exercises. It sets out at once.
void climbWithLearnersEngine(MainWindow& window);

}  // namespace impulse
