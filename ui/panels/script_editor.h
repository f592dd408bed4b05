#pragma once

#include <QPlainTextEdit>
#include <map>

namespace impulse {

class Theme;

/// JavaScript with colors and line numbers, to write or only to read. It indents new lines, and
/// Tab and Shift+Tab move lines in and out, so Escape is the keyboard's way to leave.
class ScriptEditor : public QPlainTextEdit {
  Q_OBJECT

 public:
  ScriptEditor();

  std::string code() const;
  /// Each key keeps its own history of undoing.
  void open(const std::string& key, const std::string& code);
  /// As one step that can be undone.
  void replace(const std::string& code);
  /// Until the next edit. Lines count from 1, and 0 marks none.
  void markError(int line);
  int errorLine() const { return errorLine_; }

 signals:
  void edited();
  void escaped();

 protected:
  bool event(QEvent* event) override;
  bool eventFilter(QObject* target, QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fit();
  void paintGutter();
  void breakLine();
  void closeBrace();
  void shiftLines(bool inward);

  QWidget* gutter_;
  std::map<std::string, QTextDocument*> documents_;
  std::string known_;  ///< The code at the last signal. Coloring counts as a change too.
  int errorLine_ = 0;
  const Theme* theme_ = nullptr;  ///< That the text was colored in.
};

}  // namespace impulse
