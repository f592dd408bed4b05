#include "tests/support/folder.h"

#include <QFile>
#include <QXmlStreamReader>

#include "formats/text/files.h"

#include "formats/text/input_error.h"

namespace impulse {

QString refusalOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

QString sourcePath(const QString& relative) {
  return IMPULSE_SOURCE_DIR "/" + relative;
}

QByteArray contentsOf(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList svgTexts(const QByteArray& svg) {
  QStringList texts;
  QXmlStreamReader xml(svg);
  while (!xml.atEnd()) {
    if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
      texts << xml.readElementText();
  }
  return xml.hasError() ? QStringList() : texts;
}

QString Folder::write(const QString& name, const QByteArray& bytes) const {
  saveFile(path(name).toStdString(), bytes.toStdString());
  return path(name);
}

Table::Table(const QString& csv) {
  for (const QString& line : csv.split('\n', Qt::SkipEmptyParts))
    rows_ << line.trimmed().split(',');
  if (!rows_.isEmpty()) header_ = rows_.takeFirst();
}

std::vector<double> Table::column(const QString& name) const {
  std::vector<double> values;
  for (const QStringList& row : rows_) {
    bool isNumber = false;
    const double value = row.value(header_.indexOf(name)).toDouble(&isNumber);
    values.push_back(isNumber ? value : qQNaN());
  }
  return values;
}

}  // namespace impulse
