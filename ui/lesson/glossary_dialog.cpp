#include "ui/lesson/glossary_dialog.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QStyle>
#include <QTimer>
#include <QToolButton>

#include "course/lesson/glossary.h"
#include "course/lesson/other_names.h"
#include "ui/lesson/prose_view.h"
#include "ui/panels/code_browser.h"
#include "ui/theme/theme.h"

namespace impulse {

GlossaryDialog::GlossaryDialog(ProseContext& context, QWidget* parent)
    : QDialog(parent), context_(context) {
  setObjectName("glossary");
  setWindowTitle("Glossary");
  auto* tabs = new QFrame;
  tabs->setObjectName("tabs");
  auto* tabRow = new QHBoxLayout(tabs);
  tabRow->setContentsMargins(14, 5, 0, 5);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(tabs);
  for (const bool symbols : {false, true}) {
    Table& table = tables_[symbols ? 1 : 0];
    const QString name = symbols ? "Symbols" : "Terms";
    table.tab = tabButton(name, name.toLower() + "Tab");
    table.scroll = new QScrollArea;
    table.scroll->setAccessibleName(name);
    table.scroll->setWidgetResizable(true);
    table.scroll->setBackgroundRole(QPalette::Base);
    tabRow->addWidget(table.tab);
    layout->addWidget(table.scroll);
    connect(table.tab, &QToolButton::clicked, this, [this, symbols] { bringUp(symbols, none); });
  }
  tabRow->addStretch();
  resize(QSize(magnified(700), magnified(440)).boundedTo(parent->size()));
}

void GlossaryDialog::showTerm(int index) {
  bringUp(false, index);
}

void GlossaryDialog::showSymbols() {
  bringUp(true, none);
}

void GlossaryDialog::fill(bool symbols) {
  Table& table = tables_[symbols ? 1 : 0];
  auto* list = new QWidget;
  auto* column = new QVBoxLayout(list);
  column->setSpacing(0);
  for (const Definition& each : symbols ? glossary().symbols : glossary().terms) {
    auto* name = new ProseView(symbols ? each.name : readProse("**" + each.name.source + "**", {}),
                               context_);
    auto* lesson = new QPushButton("Lesson " + toQt(each.lesson));
    lesson->setProperty("look", "link");
    lesson->setAutoDefault(false);
    name->setFixedWidth(magnified(symbols ? 50 : 160));
    auto* row = new QFrame;
    row->setObjectName("definition");
    auto* cells = new QHBoxLayout(row);
    cells->setSpacing(12);
    cells->addWidget(name);
    cells->addWidget(new ProseView(withOtherNames(each.name.source, each.meaning), context_), 1);
    cells->addWidget(lesson, 0, Qt::AlignTop);
    column->addWidget(table.rows.emplace_back(row));
    connect(lesson, &QPushButton::clicked, this, [this, number = each.lesson] {
      hide();
      emit context_.linkChosen({Link::Kind::Lesson, number, {}});
    });
  }
  table.scroll->setWidget(list);
}

void GlossaryDialog::bringUp(bool symbols, int row) {
  const Table& table = tables_[symbols ? 1 : 0];
  if (table.rows.empty()) fill(symbols);
  tables_[symbols ? 0 : 1].scroll->hide();
  table.scroll->show();
  table.scroll->setFocus();
  table.tab->setChecked(true);
  for (int i = 0; i < std::ssize(table.rows); ++i) {
    table.rows[i]->setProperty("lit", i == row);
    style()->polish(table.rows[i]);
    table.rows[i]->update();
  }
  show();
  raise();
  activateWindow();
  if (row == none) return;
  // Once the layouts have placed it.
  QTimer::singleShot(0, this, [&table, row] {
    table.scroll->verticalScrollBar()->setValue(table.rows[row]->y() - table.scroll->height() / 3);
  });
}

}  // namespace impulse
