#include "app/common/text.h"

#include "engine/internal/big_integer.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

namespace alea::app {
namespace {

struct Numbers {
    Q_DECLARE_TR_FUNCTIONS(Numbers)
};

constexpr std::size_t kLongestCount = 15;
constexpr QChar kMinus(u'−');

QString withPercentSign(const QString& number) {
    //: A percentage. Keep any space before the sign non-breaking.
    return Numbers::tr("%1%").arg(number);
}

QString scientific(const mpz_class& count) {
    // Three digits and one to round by; GMP's count of digits may be one too high.
    std::size_t dropped = mpz_sizeinbase(count.get_mpz_t(), 10) - 5;
    mpz_class scale;
    mpz_ui_pow_ui(scale.get_mpz_t(), 10, static_cast<unsigned>(dropped));
    std::int64_t leading = internal::toInt64(count / scale);
    for (; leading >= 10'000; leading /= 10) {
        ++dropped;
    }
    std::int64_t rounded = (leading + 5) / 10;
    if (rounded == 1'000) {
        rounded = 100;
        ++dropped;
    }
    return QLocale().toString(static_cast<double>(rounded) / 100, 'f', 2) +
           QStringLiteral(u"\u00a0×\u00a010") + superscript(dropped + 3);
}

} // namespace

QString toText(const Message& message) {
    return QString::fromStdString(message.render([](const Template& text, std::int64_t count) {
        if (text.singular == nullptr) {
            return QCoreApplication::translate(text.context, text.english).toStdString();
        }
        // Qt picks the plural form and fills in %n, but only for what fits an int.
        const int stand = count >= 0 && count <= INT_MAX ? static_cast<int>(count) : INT_MAX;
        return QCoreApplication::translate(text.context, text.english, text.singular, stand)
            .replace(QString::number(INT_MAX), "%n")
            .toStdString();
    }));
}

QString percentText(Percent percent) {
    QString text = withPercentSign(QLocale().toString(percent.hundredths / 100.0, 'f', 2));
    if (percent.bound == Percent::Bound::Rounded) {
        return text;
    }
    return (percent.bound == Percent::Bound::Below ? "<\u00a0" : ">\u00a0") + text;
}

QString percentText(const Probability& chance) {
    return percentText(toPercent(chance));
}

QString wholePercentText(const Probability& chance) {
    const mpz_class rounded = (200 * chance.ways() + chance.total()) / (2 * chance.total());
    if (rounded == 0 && !chance.isImpossible()) {
        return "<\u00a0" + withPercentSign("1");
    }
    if (rounded == 100 && chance.ways() != chance.total()) {
        return ">\u00a0" + withPercentSign("99");
    }
    return withPercentSign(countText(rounded));
}

QString roundPercentText(double share) {
    return withPercentSign(QLocale().toString(share * 100, 'g', 6));
}

QString countText(const mpz_class& count) {
    if (count < 0) {
        return kMinus + countText(-count);
    }
    static const mpz_class kFirstLongCount('1' + std::string(kLongestCount, '0'));
    return count < kFirstLongCount ? QLocale().toString(qlonglong{internal::toInt64(count)})
                                   : scientific(count);
}

QString countText(std::int64_t count) {
    return countText(internal::toBig(count));
}

QString superscript(std::size_t number) {
    static const QString kDigits = QStringLiteral(u"⁰¹²³⁴⁵⁶⁷⁸⁹");
    QString text = QString::number(number);
    for (QChar& digit : text) {
        digit = kDigits[digit.digitValue()];
    }
    return text;
}

QString fractionText(const Probability& chance) {
    //: Ways of all outcomes, as in "6 of 36".
    return Numbers::tr("%1 of %2").arg(countText(chance.ways()), countText(chance.total()));
}

QString oneInText(const Probability& chance) {
    if (chance.isImpossible()) {
        return {};
    }
    // Whole-number division, since reducing a huge fraction is slow.
    const mpz_class& ways = chance.ways();
    if (mpz_divisible_p(chance.total().get_mpz_t(), ways.get_mpz_t()) != 0) {
        return Numbers::tr("1 in %1").arg(countText(chance.total() / ways));
    }
    const int scale = chance.total() < 2 * ways ? 100 : chance.total() < 100 * ways ? 10 : 1;
    const mpz_class scaled = (2 * scale * chance.total() + ways) / (2 * ways);
    return Numbers::tr("about 1 in %1").arg(decimalText(mpq_class(scaled) / scale));
}

QString decimalText(const mpq_class& value, unsigned places) {
    const std::string digits = toDecimal(abs(value), places);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    QString text = countText(mpz_class(digits.substr(0, point), 10));
    const std::size_t last = digits.find_last_not_of("0.");
    if (last == std::string::npos) {
        return text;
    }
    if (last > point && point <= kLongestCount) {
        text += QLocale().decimalPoint() +
                QString::fromStdString(digits.substr(point + 1, last - point));
    }
    return value < 0 ? kMinus + text : text;
}

QString twoDecimalsText(const mpq_class& value) {
    QString text = decimalText(value);
    const QString point = QLocale().decimalPoint();
    const qsizetype place = text.lastIndexOf(point);
    if (text.contains(u'×')) {
        return text;
    }
    return place < 0 ? text + point + "00" : text.leftJustified(place + 3, '0');
}

QString signedText(std::int64_t value) {
    return (value > 0 ? "+" : "") + countText(value);
}

std::filesystem::path toPath(const QString& path) {
    return QFileInfo(path).filesystemFilePath();
}

QString fromPath(const std::filesystem::path& path) {
    return QFileInfo(path).filePath();
}

} // namespace alea::app
