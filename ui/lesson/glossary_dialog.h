#pragma once

#include <QDialog>
#include <array>

#include "ui/lesson/prose_context.h"

class QScrollArea;
class QToolButton;

namespace impulse {

/// The terms and the symbols of the series, beside the lesson rather than over it.
class GlossaryDialog : public QDialog {
  Q_OBJECT

 public:
  GlossaryDialog(ProseContext& context, QWidget* parent);

  /// By its index in the glossary, or `none` for the top.
  void showTerm(int index);
  void showSymbols();

 private:
  struct Table {
    QToolButton* tab = nullptr;
    QScrollArea* scroll = nullptr;
    std::vector<QWidget*> rows;
  };

  void bringUp(bool symbols, int row);
  void fill(bool symbols);

  ProseContext& context_;
  std::array<Table, 2> tables_;
};

}  // namespace impulse
