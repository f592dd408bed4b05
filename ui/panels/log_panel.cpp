#include "ui/panels/log_panel.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "formats/scene/wording.h"
#include "formats/text/table.h"
#include "formats/text/words.h"
#include "ui/theme/theme.h"

namespace impulse {

LogPanel::LogPanel(Player& player, ChartSet& charts, Editor& editor, const Worker& windowsWorker)
    : player_(player),
      charts_(charts),
      editor_(editor),
      windowsWorker_(windowsWorker),
      changes_(plainLabel({}, "value")),
      report_(plainLabel()),
      yDown_(new QCheckBox("Its y points down")),
      clockwise_(new QCheckBox("Its angles run from y toward x")),
      degrees_(new QCheckBox("Its angles are in degrees")),
      pixels_(new QLineEdit),
      origin_(new QLineEdit),
      tolerance_(new QLineEdit),
      goTo_(smallButton("Go there", "goToDeparture",
                        "Put the cursor on the first difference, and chart that quantity")),
      debug_(smallButton("Debug that step", "debugStep",
                         "Open the step in which it begins, to go through it stage by stage")),
      tryCause_(smallButton("Make ours do the same", "tryCause",
                            "Change our run as the report says, and see the ghost fall on it")) {
  setAccessibleName("Log");
  changes_->setObjectName("logChanges");
  changes_->setWordWrap(true);
  report_->setObjectName("logReport");
  report_->setWordWrap(true);
  report_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  yDown_->setObjectName("logYDown");
  pixels_->setObjectName("logPixels");
  degrees_->setObjectName("logDegrees");
  origin_->setObjectName("logOrigin");
  origin_->setToolTip("Where the log's (0, 0) is in our scene: x, y in meters");
  tolerance_->setPlaceholderText("as single precision needs");
  auto* buttons = new QHBoxLayout;
  buttons->addWidget(goTo_);
  buttons->addWidget(debug_);
  buttons->addStretch();
  auto* form = new QFormLayout(this);
  form->setContentsMargins(16, 12, 16, 8);
  form->addRow(buttons);
  form->addRow(changes_);
  form->addRow(report_);
  form->addRow(tryCause_);
  form->setAlignment(tryCause_, Qt::AlignLeft);
  form->addRow(yDown_);
  form->addRow(clockwise_);
  form->addRow(degrees_);
  form->addRow("Pixels per meter", pixels_);
  form->addRow("Its origin (m)", origin_);
  form->addRow("Tolerance", tolerance_);

  connect(goTo_, &QPushButton::clicked, this, &LogPanel::goToDeparture);
  connect(tryCause_, &QPushButton::clicked, this, &LogPanel::tryCause);
  for (const auto& [box, key] :
       {std::pair{yDown_, "log.y_down"}, {clockwise_, "log.clockwise"}, {degrees_, "log.degrees"}})
    connect(box, &QCheckBox::clicked, this,
            [this, name = key](bool on) { editor_.set({{name, Node::ofFlag(on)}}); });
  connect(debug_, &QPushButton::clicked, this, &LogPanel::debugStep);
  connect(origin_, &QLineEdit::editingFinished, this, &LogPanel::setOrigin);
  connect(tolerance_, &QLineEdit::editingFinished, this, [this] {
    outdate();
    if (isVisible()) refresh();
  });
  connect(pixels_, &QLineEdit::editingFinished, this, &LogPanel::setPixelsPerMeter);
}

void LogPanel::outdate() {
  current_ = false;
  comparer_.cancel();
}

void LogPanel::refresh() {
  const AttachedLogs& logs = scene().logs();
  if (logs.empty() || std::exchange(current_, true)) return;
  showChanges();
  yDown_->setChecked(logs.reading.yDown);
  pixels_->setText(toQt(exactNumber(logs.reading.pixelsPerMeter)));
  clockwise_->setChecked(logs.reading.clockwise);
  degrees_->setChecked(logs.reading.degrees);
  origin_->setText(
      toQt(plainNumber(logs.reading.origin.x) + ", " + plainNumber(logs.reading.origin.y)));
  if (windowsWorker_.hasWait()) comparer_.setWait(0);
  comparer_.run(
      {}, this,
      [logs, document = scene().startDocument(),
       typed = tolerance_->text().trimmed().toStdString()] {
        const std::optional<double> tolerance = numberIn(typed);
        if (!typed.empty() && tolerance.value_or(-1) < 0)
          throw InputError("The tolerance " + inQuotes(typed) + " is not a number from 0 up.");
        return compare(document, *logs.shown().log, logs.reading, tolerance);
      },
      [this](Comparison comparison) { present(std::move(comparison)); },
      [this](const InputError& error) {
        if (dynamic_cast<const Canceled*>(&error) == nullptr) presentOnly(error.what());
      });
  if (comparer_.busy()) presentOnly("Comparing the log…");
}

// Or the next log would be blamed for what was changed to match the last.
void LogPanel::showChanges() {
  constexpr std::size_t mostNamed = 4;
  std::vector<std::string> changes;
  for (const Override& change : scene().startingChanges()) {
    if (change.key != "log" && !change.key.starts_with("log.")) changes.push_back(inWords(change));
  }
  if (changes.size() > mostNamed) {
    changes.resize(mostNamed);
    changes.emplace_back("…");
  }
  changes_->setText(toQt("Our run has been changed: " + joined(changes, "; ") + "."));
  changes_->setVisible(!changes.empty());
}

void LogPanel::presentOnly(const std::string& message) {
  Comparison nothing;
  nothing.reportWithoutFlags = message;
  present(std::move(nothing));
}

void LogPanel::present(Comparison comparison) {
  comparison_ = std::move(comparison);
  // The button does what the lines about flags say.
  report_->setText(toQt(reportInWords(comparison_)).trimmed().replace("\n", "\n\n"));
  goTo_->setVisible(comparison_.departure.has_value());
  debug_->setVisible(comparison_.clues.has_value());
  if (comparison_.clues) debug_->setText(QString("Debug step %1").arg(comparison_.clues->step));
  tryCause_->setVisible(comparison_.remedy.has_value());
}

void LogPanel::goToDeparture() {
  const std::optional<Departure> departure = comparison_.departure;
  if (!departure) return;
  if (departure->quantity != "time") charts_.showLogged(departure->quantity);
  player_.scrubTo(departure->step);
}

void LogPanel::debugStep() {
  if (!comparison_.clues) return;
  player_.seek({comparison_.clues->step, 0}, [this, clues = *comparison_.clues](bool done) {
    if (!done) return;
    player_.seek({clues.step, eventToDebug(clues, scene().timeline())});
    player_.setStride(Stride::Event);
    emit debuggerWanted();
  });
}

void LogPanel::setPixelsPerMeter() {
  if (!isVisible()) return;
  const std::string text = pixels_->text().trimmed().toStdString();
  const std::optional<double> number = numberIn(text);
  // Other text is refused by the log's own reader, which calls it by this key.
  Node value = number ? Node::of(*number) : Node::ofText(text);
  value.key = "pixels per meter";
  editor_.set({{"log.pixels_per_meter", value}});
}

void LogPanel::setOrigin() {
  if (!isVisible() || !origin_->isModified()) return;
  origin_->setModified(false);
  const std::string text = origin_->text().remove('(').remove(')').toStdString();
  // In the order that lets "1,5; 2" have a decimal comma.
  for (const char separator : {';', ',', ' '}) {
    const Cells cells = cellsOf(text, separator);
    if (cells.size() != 2 || !numberIn(cells[0]) || !numberIn(cells[1])) continue;
    Node point = Node::of(Vec2{*numberIn(cells[0]), *numberIn(cells[1])});
    point.adopt("origin", {});
    return editor_.set({{"log.origin", point}});
  }
  emit problem(toQt("The origin " + inQuotes(text) + " is not two numbers, such as 0, 12."));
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
