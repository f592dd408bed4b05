#include "ui/shell/pane_layout.h"

#include <QBoxLayout>
#include <QEvent>

#include "ui/exercise/verdict_pane.h"
#include "ui/panels/side_panel.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr Pane allPanes[] = {Pane::Text, Pane::Picture, Pane::Panels, Pane::Charts};

// The first of them stretches.
QWidget* columnOf(std::initializer_list<QWidget*> widgets) {
  auto* column = new QWidget;
  auto* layout = new QVBoxLayout(column);
  layout->setContentsMargins(0, 0, 0, 0);
  layout->setSpacing(0);
  for (QWidget* widget : widgets) layout->addWidget(widget, layout->count() == 0 ? 1 : 0);
  return column;
}

QSplitter* fillSplitter(QSplitter* splitter, const char* name, QWidget* first, QWidget* second,
                        int stretching = 0) {
  splitter->setObjectName(name);
  splitter->setHandleWidth(1);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(first);
  splitter->addWidget(second);
  splitter->setStretchFactor(stretching, 1);
  return splitter;
}

// Qt takes a size of 0 to mean collapsed, and lays out again even if nothing would change.
void setSizesOf(QSplitter& splitter, int first, int second) {
  const QList<int> sizes{std::max(first, 1), std::max(second, 1)};
  if (splitter.sizes() != sizes) splitter.setSizes(sizes);
}

// Lines of about 45 letters, and more in a wide window. It is the same on every page, so that Back,
// Next and the dots stay under the pointer.
int usualTextWidth(int whole) {
  const int wanted = std::clamp(whole * 27 / 100, magnified(350), magnified(480));
  return std::min({wanted, std::max(whole * 3 / 10, magnified(290)), whole * 2 / 5});
}

// From about 56 columns of code to whole lines in larger type, but never as wide as the picture. It
// is the same under every tab, so that they stay under the pointer.
int usualPanelsWidth(int room, bool withEditor) {
  const int wanted = std::clamp(room * 44 / 100, magnified(withEditor ? 450 : 410),
                                magnified(withEditor ? 720 : 620));
  return std::min(wanted, room * (withEditor ? 49 : 47) / 100);
}

}  // namespace

PaneLayout::PaneLayout(const Parts& parts, Course& course, const WorkspaceModel& model,
                       PaneChoices& choices)
    : parts_(parts),
      course_(course),
      model_(model),
      choices_(choices),
      picture_(columnOf({parts.canvas, parts.caption})),
      panelsFrame_(columnOf({parts.panels})),
      chartsFrame_(columnOf({parts.charts})),
      verdictSplit_(
          fillSplitter(new QSplitter(Qt::Vertical), "verdictSplitter", picture_, parts.verdict)),
      sideSplit_(fillSplitter(new QSplitter, "sideSplitter", verdictSplit_, panelsFrame_)),
      chartSplit_(fillSplitter(new QSplitter(Qt::Vertical), "chartSplitter",
                               columnOf({sideSplit_, parts.timeline}), chartsFrame_)) {
  fillSplitter(this, "textSplitter", parts.text, chartSplit_, 1);
  parts.panels->installEventFilter(this);
  parts.charts->installEventFilter(this);
  connect(parts.panels, &SidePanel::broughtUp, this, [this] { uncover(Pane::Panels); });
  connect(parts.verdict, &VerdictPane::grew, this, &PaneLayout::sizePanes);
  followCourse();
  rememberDrags();
}

void PaneLayout::followCourse() {
  connect(&model_, &WorkspaceModel::closing, this, [this] { turning_ = true; });
  connect(&model_, &WorkspaceModel::opened, this, &PaneLayout::arrange);
  connect(&course_, &Course::leaving, this, [this] {
    if (!course_.atHome()) course_.notes().panel = parts_.panels->front();
  });
  connect(&course_, &Course::moved, this, [this] {
    const auto panel = course_.notes().panel;
    if (panel && panel != parts_.panels->front()) parts_.panels->putInFront(*panel);
    turning_ = false;
    arrange();
  });
  // Whoever hid a pane last time may have forgotten. Queued, since a new page clears the notice.
  const auto hidesAny = [this] {
    return std::ranges::any_of(allPanes, [this](Pane each) { return choices_.hides(each); });
  };
  if (!hidesAny()) return;
  connect(
      &model_, &WorkspaceModel::opened, this,
      [this, hidesAny] {
        if (hidesAny()) emit told("Some panes are still hidden. Window › Show brings them back.");
      },
      static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void PaneLayout::rememberDrags() {
  connect(this, &QSplitter::splitterMoved, this, [this] {
    if (!model_.workspace().hasSubject) return;
    choices_.setPixels(Extent::Text, width(), parts_.text->width());
    sizePanes();
  });
  connect(sideSplit_, &QSplitter::splitterMoved, this,
          [this] { choices_.setPixels(panelsExtent(), width(), panelsFrame_->width()); });
  connect(chartSplit_, &QSplitter::splitterMoved, this,
          [this] { choices_.setPixels(Extent::Charts, height(), chartsFrame_->height()); });
  connect(verdictSplit_, &QSplitter::splitterMoved, this,
          [this] { choices_.setPixels(Extent::Verdict, height(), parts_.verdict->height()); });
}

bool PaneLayout::has(Pane pane) const {
  if (pane == Pane::Panels) return !parts_.panels->isHidden();
  if (pane == Pane::Picture) return model_.workspace().hasSubject;
  return pane != Pane::Charts || !parts_.charts->isHidden();
}

bool PaneLayout::offers(Pane pane) const {
  if (!model_.workspace().hasSubject) return pane == Pane::Panels && has(pane);
  return pane == Pane::Panels ? !model_.view().locked : has(pane);
}

// A page that lacks the maximized pane is laid out as usual.
bool PaneLayout::isChosen(Pane pane) const {
  if (maximized_ && has(*maximized_)) return pane == maximized_;
  return has(pane) && !choices_.hides(pane);
}

bool PaneLayout::shows(Pane pane) const {
  if (pane == Pane::Text && model_.view().locked) return true;  // It has the question.
  if (!model_.workspace().hasSubject) return pane == Pane::Text || isChosen(pane);
  return isChosen(pane) ||
         (pane == Pane::Picture &&
          std::ranges::none_of(allPanes, [this](Pane each) { return isChosen(each); }));
}

void PaneLayout::toggle(Pane pane) {
  if (!shows(pane)) {
    if (!has(pane) && pane == Pane::Panels) parts_.panels->putInFront(impulse::Panel::Inspector);
    return uncover(pane);
  }
  if (pane == Pane::Text && model_.view().locked)
    return emit told("The text has the question. Make your prediction first.");
  if (maximized_ != pane &&
      std::ranges::count_if(allPanes, [this](Pane each) { return shows(each); }) == 1)
    return emit told("That is the only pane on show.");
  maximized_.reset();
  choices_.setHidden(pane, true);
  rearrange();
}

void PaneLayout::uncover(Pane pane) {
  if (isChosen(pane)) return;
  maximized_.reset();
  choices_.setHidden(pane, false);
  rearrange();
}

void PaneLayout::maximize(std::optional<Pane> pane) {
  if (pane == Pane::Panels && !has(Pane::Panels))
    parts_.panels->putInFront(impulse::Panel::Inspector);
  maximized_ = pane;
  rearrange();
}

void PaneLayout::reset() {
  choices_.clear();
  parts_.panels->arrange();
  maximize(std::nullopt);
}

void PaneLayout::rearrange() {
  const QWidget* focused = window()->focusWidget();
  arrange();
  // Qt would hand the focus, and with it Space, to whichever control comes next.
  if (focused != nullptr && !focused->isVisible()) parts_.canvas->setFocus();
}

void PaneLayout::arrange() {
  if (turning_ || course_.atHome()) return;
  const bool picture = shows(Pane::Picture);
  const bool panels = shows(Pane::Panels);
  // On a page with an exercise the verdict takes the caption's place, and stays beside the code.
  const bool verdict = course_.exercise() != nullptr && (picture || panels);
  parts_.text->setVisible(shows(Pane::Text));
  parts_.caption->setVisible(!verdict);
  parts_.verdict->setVisible(verdict);
  picture_->setVisible(picture);
  verdictSplit_->setVisible(picture || verdict);
  panelsFrame_->setVisible(panels);
  sideSplit_->setVisible(picture || panels);
  chartsFrame_->setVisible(shows(Pane::Charts));
  chartSplit_->setVisible(picture || panels || shows(Pane::Charts));
  sizePanes();
}

Extent PaneLayout::panelsExtent() const {
  return course_.exercise() != nullptr ? Extent::Editor : Extent::Panels;
}

void PaneLayout::sizePanes() {
  if (turning_ || course_.atHome()) return;
  const int text = choices_.pixels(Extent::Text, width(), usualTextWidth(width()));
  emit textSized(text);
  const int taken = model_.workspace().hasSubject ? text : std::max(text, width() / 2);
  setSizesOf(*this, taken, width() - taken - handleWidth());

  const int charts = sideSplit_->isHidden()
                         ? height()
                         : choices_.pixels(Extent::Charts, height(), height() * 29 / 100);
  setSizesOf(*chartSplit_, height() - charts - handleWidth(), charts);

  const int room = width() - (shows(Pane::Text) ? text + handleWidth() : 0);
  const int panels = shows(Pane::Picture)
                         ? choices_.pixels(panelsExtent(), width(),
                                           usualPanelsWidth(room, course_.exercise() != nullptr))
                         : std::max(room - magnified(300), room / 2);
  setSizesOf(*sideSplit_, room - panels - handleWidth(), panels);

  if (course_.exercise() == nullptr) return;
  const int needed = std::min(parts_.verdict->neededHeight(room - panels), height() * 2 / 5);
  const int verdict = choices_.pixels(Extent::Verdict, height(), needed);
  setSizesOf(*verdictSplit_, height() - verdict, verdict);
}

void PaneLayout::resizeEvent(QResizeEvent* event) {
  QSplitter::resizeEvent(event);
  sizePanes();
}

bool PaneLayout::eventFilter(QObject* target, QEvent* event) {
  if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) arrange();
  return QSplitter::eventFilter(target, event);
}

}  // namespace impulse
