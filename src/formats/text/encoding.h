#pragma once

#include <QByteArray>
#include <QString>

namespace impulse {

/// The text in bytes of UTF-8, UTF-16, UTF-32 or Windows-1252, without its byte-order mark.
QString decodeText(const QByteArray& bytes);

}  // namespace impulse
