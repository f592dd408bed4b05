#include "ui/polygon/worked_dialog.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>

#include "formats/points/slips.h"
#include "formats/report/worked_report.h"
#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/theme/theme.h"

namespace impulse {

WorkedDialog::WorkedDialog(const WorkspaceModel& model, QWidget* parent)
    : QDialog(parent), model_(model), table_(new QTableWidget), results_(plainLabel()) {
  setObjectName("worked");
  setWindowTitle("Worked table");
  table_->setObjectName("workedRows");
  table_->setAccessibleName("Triangles");
  table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table_->setTabKeyNavigation(false);
  table_->setColumnCount(13);
  table_->setHorizontalHeaderLabels({"e₁ x", "e₁ y", "e₂ x", "e₂ y", "area", "Σ area", "middle x",
                                     "middle y", "Σ area·x", "Σ area·y", "∫x²", "∫y²", "Σ ∫r²"});
  table_->horizontalHeader()->setMinimumSectionSize(70);
  table_->horizontalHeader()->setStretchLastSection(true);
  results_->setWordWrap(true);
  results_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  QPushButton* copy = smallButton("Copy", "copyTable", "For a spreadsheet, at full precision");
  QPushButton* save = smallButton("Export…", "exportTable", "As CSV");
  auto* grid = new QGridLayout(this);
  grid->setColumnStretch(2, 1);
  grid->addWidget(table_, 0, 0, 1, 5);
  grid->addWidget(results_, 1, 0, 1, 3);
  grid->addWidget(copy, 1, 3, Qt::AlignTop);
  grid->addWidget(save, 1, 4, Qt::AlignTop);
  for (int i = 0; i < std::ssize(claims_); ++i) {
    const QString name = QStringList{"area", "centroid", "inertia"}[i];
    auto& [field, verdict] = claims_[i] = {new QLineEdit, plainLabel()};
    field->setObjectName(name + "Claim");
    field->setAccessibleName("Your " + name);
    field->setPlaceholderText(i == 1 ? "x, y" : "");
    verdict->setObjectName(name + "Verdict");
    verdict->setWordWrap(true);
    grid->addWidget(plainLabel("Your " + name), i + 2, 0);
    grid->addWidget(field, i + 2, 1);
    grid->addWidget(verdict, i + 2, 2, 1, 3);
    connect(field, &QLineEdit::textChanged, this, &WorkedDialog::check);
  }
  for (QPushButton* button : {copy, save}) button->setAutoDefault(false);
  connect(save, &QPushButton::clicked, this, &WorkedDialog::exportWanted);
  connect(copy, &QPushButton::clicked, this, [this] {
    if (study() != nullptr)
      QGuiApplication::clipboard()->setText(
          toQt(WorkedTable(study()->hull.vertices).csv()).replace(',', '\t'));
  });
  for (const auto signal : {&WorkspaceModel::opened, &WorkspaceModel::edited})
    connect(&model, signal, this, &WorkedDialog::refresh);
  resize(1020, 400);
}

const PolygonStudy* WorkedDialog::study() const {
  const PolygonActivity* polygon = model_.polygon();
  return polygon != nullptr && polygon->study().valid() ? &polygon->study() : nullptr;
}

void WorkedDialog::refresh() {
  if (!isVisible()) return;
  if (model_.polygon() == nullptr || model_.view().locked) return hide();
  table_->setRowCount(0);
  results_->setText("These points make no polygon.");
  check();
  if (study() == nullptr) return;
  const WorkedTable worked(study()->hull.vertices);
  table_->setRowCount(static_cast<int>(worked.rows.size()));
  for (int row = 0; row < table_->rowCount(); ++row) {
    for (int column = 0; column < table_->columnCount(); ++column) {
      auto* cell =
          new QTableWidgetItem(toQt(prettified(plainNumber(worked.rows[row][column + 1]))));
      cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
      table_->setItem(row, column, cell);
    }
  }
  table_->resizeColumnsToContents();
  const MassData& mass = study()->mass;
  const auto plain = [](double value) { return prettified(plainNumber(value)); };
  results_->setText(toQt(say(
      "Each row is a triangle from the first vertex, s = {}, with edges e₁ and e₂; all is "
      "measured from s.{}\n"
      "The centroid is s + Σ area·(x, y) / Σ area = ({}, {}).\n"
      "The inertia about s is the density times Σ ∫r² = {}. Less m·d² = {}, that is {} about "
      "the centroid.",
      {study()->hull.vertices[0],
       study()->pieces.dents.empty() ? "" : " A negative triangle takes back what lies in a dent.",
       plain(mass.centroid.x), plain(mass.centroid.y), plain(mass.inertiaFirstVertex),
       plain(mass.inertiaFirstVertex - mass.inertiaCentroid), plain(mass.inertiaCentroid)})));
}

void WorkedDialog::check() {
  for (std::size_t i = 0; i < claims_.size(); ++i) {
    const auto& [field, label] = claims_[i];
    ClaimVerdict verdict;
    try {
      if (study() != nullptr && !field->text().trimmed().isEmpty())
        verdict = checkClaim(static_cast<Claim>(i), field->text().toStdString(), study()->points,
                             study()->hull.vertices, study()->input.density);
    } catch (const InputError& error) {
      verdict.text = error.what();
    }
    label->setText(toQt(verdict.text));
    setLook(*label, verdict.right ? "good" : "");
  }
}

}  // namespace impulse
