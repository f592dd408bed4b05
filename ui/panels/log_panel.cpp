#include "ui/panels/log_panel.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "formats/text/table.h"
#include "formats/text/words.h"
#include "ui/theme/theme.h"

namespace impulse {

LogPanel::LogPanel(Player& player, ChartSet& charts, Editor& editor, Worker& worker)
    : player_(player),
      charts_(charts),
      editor_(editor),
      worker_(worker),
      report_(plainLabel()),
      yDown_(new QCheckBox("Its y points down")),
      pixels_(new QLineEdit),
      tolerance_(new QLineEdit),
      goTo_(smallButton("Go there", "goToDeparture",
                        "Put the cursor on the first difference, and chart that quantity")),
      tryCause_(smallButton("Make ours do the same", "tryCause",
                            "Change our run as the report says, and see the ghost fall on it")) {
  setAccessibleName("Log");
  report_->setObjectName("logReport");
  report_->setWordWrap(true);
  report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  yDown_->setObjectName("logYDown");
  pixels_->setObjectName("logPixels");
  tolerance_->setPlaceholderText("as single precision needs");
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(goTo_);
  buttons->addWidget(tryCause_);
  auto* form = new QFormLayout(this);
  form->setContentsMargins(16, 12, 16, 8);
  form->addRow(report_);
  form->addRow(buttons);
  form->addRow(yDown_);
  form->addRow("Pixels per meter", pixels_);
  form->addRow("Tolerance", tolerance_);

  connect(goTo_, &QPushButton::clicked, this, &LogPanel::goToDeparture);
  connect(tryCause_, &QPushButton::clicked, this, &LogPanel::tryCause);
  connect(yDown_, &QCheckBox::clicked, this,
          [this](bool on) { editor_.set({{"log.y_down", Node::ofFlag(on)}}); });
  connect(tolerance_, &QLineEdit::editingFinished, this, [this] {
    outdate();
    if (isVisible()) refresh();
  });
  connect(pixels_, &QLineEdit::editingFinished, this, [this] {
    const std::string text = pixels_->text().trimmed().toStdString();
    Node value = numberIn(text) ? Node::of(numberIn(text).value_or(1)) : Node::ofText(text);
    value.key = "pixels per meter";
    if (isVisible()) editor_.set({{"log.pixels_per_meter", value}});
  });
}

void LogPanel::refresh() {
  const AttachedLogs& logs = scene().logs();
  if (logs.empty() || std::exchange(current_, true)) return;
  yDown_->setChecked(logs.reading.yDown);
  pixels_->setText(toQt(exactNumber(logs.reading.pixelsPerMeter)));
  worker_.run(
      "Comparing the log…", this,
      [logs, document = scene().startDocument(),
       typed = tolerance_->text().trimmed().toStdString()] {
        const std::optional<double> tolerance = numberIn(typed);
        if (!typed.empty() && tolerance.value_or(-1) < 0)
          throw InputError("The tolerance " + inQuotes(typed) + " is not a number from 0 up.");
        return compare(document, *logs.shown().log, logs.reading, tolerance);
      },
      [this](Comparison comparison) { present(std::move(comparison)); },
      [this](const InputError& error) {
        Comparison failure;
        failure.reportWithoutFlags = error.what();
        present(std::move(failure));
      });
}

void LogPanel::present(Comparison comparison) {
  comparison_ = std::move(comparison);
  // The button does what the lines about flags say.
  report_->setText(toQt(comparison_.reportWithoutFlags).trimmed().replace("\n", "\n\n"));
  goTo_->setVisible(comparison_.departure.has_value());
  tryCause_->setVisible(comparison_.remedy.has_value());
}

void LogPanel::goToDeparture() {
  const std::optional<Departure> departure = comparison_.departure;
  if (!departure) return;
  if (departure->quantity != "time") charts_.showLogged(departure->quantity);
  player_.scrubTo(departure->step);
}

void LogPanel::tryCause() {
  if (!comparison_.remedy) return;
  const Suspect& cause = *comparison_.remedy;
  Overrides changes = cause.changes;
  for (const Override& key : keysOf(cause.reading))
    changes.push_back({"log." + key.key, key.value});
  editor_.set(changes);
}

}  // namespace impulse
