#include "formats/text/encoding.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>
#include <string>

#include "formats/text/input_error.h"

namespace impulse {
namespace {

// Only ICU's choice among the forms of Unicode is used. It ranks the others by letter frequencies,
// which in a file of numbers put Latin-1 above valid UTF-8, and Latin-2 above Latin-1.
std::string unicodeForm(const QByteArray& start, UErrorCode& status) {
  constexpr int tooLittle = 20;  // The confidence in UTF-16 that one zero byte gives.
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), start.data(), static_cast<int>(start.size()), &status);
  int count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    std::string name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF") && ucsdet_getConfidence(match, &status) > tooLittle) return name;
  }
  return "UTF-8";
}

// ICU calls this for bytes that are not UTF-8, so one of them cannot spoil the rest of a file.
void readAsWindows1252(const void* /*context*/, UConverterToUnicodeArgs* output, const char* bytes,
                       int count, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  const icu::UnicodeString text(bytes, count, "windows-1252");
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(output, text.getBuffer(), text.length(), 0, status);
}

}  // namespace

QString decodeText(const QByteArray& bytes) {
  UErrorCode status = U_ZERO_ERROR;
  const std::string form = unicodeForm(bytes.left(1024), status);
  const icu::LocalUConverterPointer converter(ucnv_open(form.c_str(), &status));
  if (form == "UTF-8")
    ucnv_setToUCallBack(converter.getAlias(), readAsWindows1252, nullptr, nullptr, nullptr,
                        &status);
  const icu::UnicodeString text(bytes.data(), static_cast<int>(bytes.size()), converter.getAlias(),
                                status);
  if (U_FAILURE(status) != 0)
    throw InputError(std::string("cannot decode text: ") + u_errorName(status));
  return QStringView(text.getBuffer(), text.length()).mid(text[0] == u'\ufeff' ? 1 : 0).toString();
}

}  // namespace impulse
