#include "ui/manual/manual_dialog.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QShortcut>
#include <QToolButton>
#include <QTreeWidget>

#include "ui/manual/manual.h"
#include "ui/manual/manual_view.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QTreeWidgetItem* entryFor(const ManualSection& section, const QString& text) {
  auto* item = new QTreeWidgetItem({text});
  item->setToolTip(0, text);
  item->setData(0, Qt::UserRole, section.address);
  return item;
}

}  // namespace

ManualDialog::ManualDialog(QWidget* parent)
    : QDialog(parent), search_(new QLineEdit), list_(new QTreeWidget), view_(new ManualView) {
  setObjectName("manual");
  setWindowTitle("Manual");
  search_->setObjectName("manualSearch");
  search_->setAccessibleName("Search the manual");
  search_->setPlaceholderText("Search the manual");
  list_->setObjectName("manualList");
  list_->setAccessibleName("Contents");
  list_->setHeaderHidden(true);
  list_->setIndentation(14);
  auto* back = new QToolButton;
  back->setObjectName("manualBack");
  back->setIcon(themedIcon("back"));
  back->setAccessibleName("Back");
  back->setToolTip("Back (Alt+Left)");
  back->setShortcut(QKeySequence("Alt+Left"));
  back->setEnabled(false);

  auto* index = new QFrame;
  index->setObjectName("manualIndex");
  index->setFixedWidth(magnified(260));
  auto* cells = new QGridLayout(index);
  cells->addWidget(back, 0, 0);
  cells->addWidget(search_, 0, 1);
  cells->addWidget(list_, 1, 0, 1, 2);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  layout->addWidget(index);
  layout->addWidget(view_, 1);
  resize(QSize(magnified(1020), magnified(640)).boundedTo(screen()->availableSize()));
  fillList();

  connect(back, &QToolButton::clicked, view_, &QTextBrowser::backward);
  connect(view_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
  connect(view_, &QTextBrowser::sourceChanged, this, &ManualDialog::followPage);
  connect(list_, &QTreeWidget::currentItemChanged, this, &ManualDialog::choose);
  connect(search_, &QLineEdit::textChanged, this, &ManualDialog::fillList);
  connect(search_, &QLineEdit::returnPressed, this, [this] {
    if (words().isEmpty()) return;
    choose(list_->topLevelItem(0));
    list_->setFocus();
  });
  connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
    search_->setFocus();
    search_->selectAll();
  });
}

ManualDialog& ManualDialog::of(QWidget& window) {
  auto* manual = window.findChild<ManualDialog*>({}, Qt::FindDirectChildrenOnly);
  return manual != nullptr ? *manual : *new ManualDialog(&window);
}

void ManualDialog::showLink(const QString& link) {
  search_->clear();
  show();
  raise();
  activateWindow();
  search_->setFocus();
  view_->setSource(manualAddress(link));
}

QStringList ManualDialog::words() const {
  return search_->text().split(' ', Qt::SkipEmptyParts);
}

void ManualDialog::fillList() {
  const QSignalBlocker quiet(list_);
  list_->clear();
  list_->setRootIsDecorated(words().isEmpty());
  if (words().isEmpty()) {
    for (const ManualSection& section : manualSections()) {
      QTreeWidgetItem* item = entryFor(section, section.heading);
      section.level == 1 ? list_->addTopLevelItem(item)
                         : list_->topLevelItem(list_->topLevelItemCount() - 1)->addChild(item);
    }
    view_->mark({});
    return followPage();
  }
  for (const ManualSection* section : searchManual(search_->text())) {
    list_->addTopLevelItem(entryFor(
        *section, section->level == 1 ? section->page : section->heading + " — " + section->page));
  }
  if (list_->topLevelItemCount() == 0)
    (new QTreeWidgetItem(list_, QStringList{"No section has all those words."}))->setDisabled(true);
}

void ManualDialog::choose(const QTreeWidgetItem* item) {
  if (item == nullptr || item->isDisabled()) return;
  view_->setSource(item->data(0, Qt::UserRole).toUrl());
  view_->mark(words());
}

void ManualDialog::followPage() {
  const QSignalBlocker quiet(list_);
  list_->setCurrentItem(nullptr);
  for (QTreeWidgetItemIterator item(list_); *item != nullptr; ++item) {
    if ((*item)->data(0, Qt::UserRole) != view_->address()) continue;
    list_->setCurrentItem(*item);
    list_->scrollToItem(*item);
    (*item)->setExpanded(true);
  }
}

}  // namespace impulse
