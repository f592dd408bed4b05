#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>

#include "ui/theme/theme.h"

namespace impulse {

/// A tinted box under a small heading.
class Card : public QFrame {
 public:
  explicit Card(const QString& heading)
      : column_(new QVBoxLayout(this)), heading_(plainLabel(heading.toUpper(), "kicker")) {
    setObjectName("card");
    heading_->setObjectName(heading.toLower() + "Heading");
    column_->setContentsMargins(12, 10, 12, 12);
    column_->setSpacing(6);
    column_->addWidget(heading_);
  }

  QVBoxLayout& column() { return *column_; }

  void setHeading(const QString& heading) { heading_->setText(heading.toUpper()); }

 private:
  QVBoxLayout* column_;
  QLabel* heading_;
};

}  // namespace impulse
