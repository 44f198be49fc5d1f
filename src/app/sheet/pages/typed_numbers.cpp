#include "app/sheet/pages/typed_numbers.h"

#include "app/common/text.h"

#include <QLocale>
#include <QRegularExpression>

namespace alea::app {
namespace {

constexpr Template kNoDecimal{
    "numbers", QT_TRANSLATE_NOOP("numbers", "%1: enter a number from 0 to %2, with at most %3 "
                                            "decimals and no thousands separator.")};

} // namespace

Result<int> typedAmount(const Message& what, const QString& text, int before, Range range) {
    const QString tidy = text.trimmed().replace(u'−', '-');
    if (!tidy.startsWith('-') && !tidy.startsWith('+')) {
        return parseInteger(what, tidy.toStdString(), range);
    }
    const auto change = parseInteger(what, QString(tidy).remove(' ').toStdString(),
                                     {range.min - before, range.max - before});
    return change ? Result<int>(before + *change) : change;
}

Result<int> typedDecimal(const QString& what, const QString& text, int unit, Range range) {
    static const QRegularExpression kDecimal(R"(^(?=.*[0-9])([0-9]{0,9})(?:([.,])([0-9]*))?$)");
    const auto places = QString::number(unit).size() - 1;
    const QRegularExpressionMatch match = kDecimal.match(text.trimmed());
    const QString decimals = match.captured(3);
    // "1,000" is a thousand where the comma parts thousands.
    const bool isGrouped = decimals.size() == 3 && match.captured(1).toInt() != 0 &&
                           match.captured(2) != QLocale().decimalPoint();
    const qint64 parts = (match.captured(1) + decimals.leftJustified(places, '0')).toLongLong();
    if (!match.hasMatch() || isGrouped || decimals.size() > places || parts > range.max) {
        return refuse(kNoDecimal, {what.toStdString(), range.max / unit, places});
    }
    return static_cast<int>(parts);
}

QString decimalToType(int parts, int unit) {
    return decimalText(mpq_class(parts) / unit, 3).remove(QLocale().groupSeparator());
}

SearchQuery parseSearch(const QString& text) {
    // A sign that still lacks its number is no part of the name either.
    static const QRegularExpression kModifier(
        R"(^(.*?\S)(?:\s*([-+−])\s*([0-9]{1,3})|\s+[-+−])\s*$)");
    const QRegularExpressionMatch match = kModifier.match(text);
    if (!match.hasMatch()) {
        return {text.trimmed(), std::nullopt};
    }
    const int size = match.captured(3).toInt();
    return {match.captured(1).trimmed(),
            match.captured(3).isEmpty() ? std::nullopt
                                        : std::optional(match.captured(2) == "+" ? size : -size)};
}

} // namespace alea::app
