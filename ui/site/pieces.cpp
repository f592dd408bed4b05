#include "ui/site/pieces.h"

#include <QByteArray>

#include "formats/document/json_writer.h"
#include "formats/text/words.h"

namespace impulse {

std::string wholeOf(const SvgPieces& pieces) {
  return joined(pieces, "");
}

std::string dataBlock(const std::string& id, const Node& data) {
  constexpr qsizetype lengthBytes = 4;  // Qt puts these before zlib's own stream.
  const QByteArray packed =
      qCompress(QByteArray::fromStdString(compactJson(data))).mid(lengthBytes).toBase64();
  return R"(<script type="text/plain" id=")" + id + "\">" + packed.toStdString() + "</script>\n";
}

}  // namespace impulse
