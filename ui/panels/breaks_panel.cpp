#include "ui/panels/breaks_panel.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "formats/scene/quantity_names.h"
#include "formats/text/table.h"
#include "formats/text/words.h"
#include "ui/panels/removable_list.h"
#include "ui/theme/theme.h"

namespace impulse {

using Kind = Breakpoint::Kind;

BreaksPanel::BreaksPanel(DebugModel& debugger)
    : debugger_(debugger),
      kind_(new QComboBox),
      subject_(new QLineEdit),
      value_(new QLineEdit),
      list_(new RemovableList) {
  kind_->setObjectName("breakKind");
  kind_->setAccessibleName("Break when");
  for (const Kind kind : {Kind::ContactBegins, Kind::ContactEnds, Kind::ContactLosesId, Kind::Clamp,
                          Kind::RopeTaut, Kind::RopeSlack, Kind::Crossing})
    kind_->addItem("Break when " + toQt(describe(Breakpoint{kind})), static_cast<int>(kind));
  subject_->setObjectName("breakSubject");
  subject_->setAccessibleName("Body, joint, contact or quantity");
  value_->setObjectName("breakValue");
  value_->setAccessibleName("Value to cross");
  value_->setPlaceholderText("value");
  QPushButton* addButton = smallButton("Add", "addBreak", {});
  QPushButton* back = smallButton("‹ Run back to a break", "breakBack", "Shift+C");
  QPushButton* on = smallButton("Run on to a break ›", "breakOn", "C");
  QLabel* hint = plainLabel(
      "Playing stops at these too. A click on a line number in the code also breaks there.",
      "muted");
  hint->setWordWrap(true);

  auto* details = new QHBoxLayout;
  details->addWidget(subject_, 3);
  details->addWidget(value_, 1);
  details->addWidget(addButton);
  auto* runs = new QHBoxLayout;
  runs->addWidget(back);
  runs->addWidget(on);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(kind_);
  layout->addLayout(details);
  layout->addWidget(hint);
  layout->addWidget(list_);
  layout->addStretch();
  layout->addLayout(runs);

  connect(addButton, &QPushButton::clicked, this, &BreaksPanel::add);
  for (QLineEdit* field : {subject_, value_})
    connect(field, &QLineEdit::returnPressed, this, &BreaksPanel::add);
  for (QPushButton* button : {back, on}) {
    connect(button, &QPushButton::clicked, this,
            [this, direction = button == on ? 1 : -1] { debugger_.runToBreak(direction); });
  }
  connect(list_, &RemovableList::removeWanted, this,
          [this](int index) { debugger_.toggle(debugger_.state().breakpoints()[index]); });
  connect(kind_, &QComboBox::activated, this, &BreaksPanel::refresh);
}

bool BreaksPanel::wantsCrossing() const {
  return kind_->currentData() == static_cast<int>(Kind::Crossing);
}

void BreaksPanel::add() {
  try {
    Breakpoint breakpoint{static_cast<Kind>(kind_->currentData().toInt()),
                          subject_->text().trimmed().toStdString()};
    const World& world = scene().timeline().history().lookupWorld();
    if (wantsCrossing()) {
      probeNamed(world, breakpoint.subject, {});
      const std::optional<double> value =
          numberIn(value_->text().trimmed().replace("−", "-").toStdString());
      if (!value)
        throw InputError("the value to cross must be a number, not " +
                         inQuotes(value_->text().toStdString()));
      breakpoint.value = *value;
    } else if (!breakpoint.subject.empty() && !findOwner(world, breakpoint.subject)) {
      throw InputError("there is no body, joint or contact " + inQuotes(breakpoint.subject));
    }
    if (std::ranges::count(debugger_.state().breakpoints(), breakpoint) == 0)
      debugger_.toggle(breakpoint);
    subject_->clearFocus();
    value_->clearFocus();
  } catch (const InputError& error) {
    emit problem(error.what());
  }
}

void BreaksPanel::refresh() {
  value_->setVisible(wantsCrossing());
  subject_->setPlaceholderText(wantsCrossing() ? "a quantity or expression, such as box.y"
                                               : "anywhere, or on this id");
  const Breakpoint* hit = debugger_.state().hitAt(scene().timeline().cursor());
  std::vector<RemovableList::Item> items;
  for (const Breakpoint& each : debugger_.state().breakpoints()) {
    const bool here = hit != nullptr && *hit == each;
    items.push_back(
        {(here ? "● " : "○ ") + toQt(describe(each)), Theme::current()[here ? "bad" : "ink"]});
  }
  list_->present(items);
}

}  // namespace impulse
