#include "ui/charts/chart_menu.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>

#include "formats/scene/quantity_names.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Completes the last name of an expression.
class QuantityCompleter : public QCompleter {
 public:
  QuantityCompleter(const World& world, QLineEdit& field)
      : QCompleter(namesIn(world), &field), names_(namesIn(world)) {
    setFilterMode(Qt::MatchContains);
  }

  QStringList splitPath(const QString& typed) const override {
    static const QRegularExpression lastName(R"([^-+*/^( ]*$)");
    // An id may hold those signs too.
    const bool isOneName = !names_.filter(typed).isEmpty();
    before_ = isOneName ? QString() : typed.left(typed.indexOf(lastName));
    const QString name = typed.mid(before_.size());
    // Until a name is begun, nothing is offered.
    return {name.isEmpty() || name[0].isDigit() ? typed : name};
  }
  QString pathFromIndex(const QModelIndex& index) const override {
    return before_ + index.data().toString();
  }

 private:
  static QStringList namesIn(const World& world) {
    QStringList names;
    for (const std::string& name : probeNamesLike(world, "")) names << toQt(name);
    return names;
  }

  QStringList names_;
  mutable QString before_;
};

// Empty if the user cancels. After a mistake it asks again, and says what was wrong.
std::string askForQuantity(const SceneActivity& scene, QWidget* parent, const QString& title) {
  const World& world = scene.timeline().history().lookupWorld();
  QInputDialog dialog(parent);
  dialog.setWindowTitle(title);
  dialog.setLabelText("A quantity or an expression, such as ground:box.force or box.y*1000:");
  dialog.setTextValue({});  // This is what makes its line edit.
  auto* field = dialog.findChild<QLineEdit*>();
  field->setCompleter(new QuantityCompleter(world, *field));
  // Its list takes Enter for itself, even if nothing in it was picked.
  QObject::connect(field, &QLineEdit::returnPressed, &dialog, [&] {
    const QAbstractItemView* list = field->completer()->popup();
    if (list->isVisible() && !list->currentIndex().isValid()) dialog.accept();
  });
  while (dialog.exec() == QDialog::Accepted) {
    try {
      return probeNamed(world, dialog.textValue().trimmed().toStdString(), {}).name;
    } catch (const InputError& error) {
      dialog.setLabelText("<p>" + QString(error.what()).toHtmlEscaped());
    }
  }
  return {};
}

void addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void()>& toggle) {
  QAction* action = menu.addAction(text, &menu, toggle);
  action->setCheckable(true);
  action->setChecked(on);
}

}  // namespace

void askToChart(const WorkspaceModel& model, ChartSet& charts, QWidget* parent) {
  if (model.scene() == nullptr || model.view().locked) return;
  const std::string name = askForQuantity(*model.scene(), parent, "Add to the charts");
  if (!name.empty() && !charts.shows(name)) charts.toggle(name);
}

void showChartMenu(const WorkspaceModel& model, ChartSet& charts, const ChartSpec& now,
                   const Chart& chart, QWidget* parent, const QPoint& at) {
  QMenu menu(parent);
  menu.addAction("Show all of it", &menu,
                 [&] { charts.edit([](ChartSpec& spec) { spec.range.reset(); }); })
      ->setEnabled(chart.range.has_value());
  if (model.scene() != nullptr && now.followsRun()) {
    std::set<std::string> names;
    for (const Series& series : chart.series) names.insert(series.data.name);

    addSwitch(menu, "Logarithmic axis", chart.y.logarithmic,
              [&charts, &now, names, was = chart.y.logarithmic] {
                charts.edit(
                    [=](ChartSpec& spec) {
                      spec.logarithmic = false;
                      std::erase_if(spec.logarithmicOf,
                                    [&](const std::string& name) { return names.contains(name); });
                      if (!was) spec.logarithmicOf.insert(names.begin(), names.end());
                    },
                    now);
              });
    if (now.by == "iteration") {
      addSwitch(menu, "Exact answer and residual", now.exact, [&charts, was = now.exact] {
        charts.edit([=](ChartSpec& spec) { spec.exact = !was; });
      });
    } else {
      addSwitch(menu, "Against another quantity…", !now.against.empty(),
                [&model, &charts, &now, parent, was = !now.against.empty()] {
                  const std::string name =
                      was ? "" : askForQuantity(*model.scene(), parent, "Put on the x axis");
                  charts.edit(
                      [=](ChartSpec& spec) {
                        spec.against = name;
                        spec.range.reset();
                      },
                      now);
                });
    }
    menu.addSeparator();
    for (const Series& series : chart.series) {
      if (series.run.empty() && charts.shows(series.data.name))
        menu.addAction("Remove " + toQt(series.label).replace("&", "&&"), &menu,
                       [&charts, name = series.data.name] { charts.toggle(name); });
    }
  }
  menu.exec(at);
}

}  // namespace impulse
