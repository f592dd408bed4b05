#pragma once

namespace impulse {

class MainWindow;

/// The dialog keeps its command and its verdicts for as long as the window lives.
void showVerifyDialog(MainWindow& window);

}  // namespace impulse
