#include "app/common/languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace alea::app {
namespace {

/// The source's plurals carry their English singular as the comment, so English needs no file.
class EnglishSingulars : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* /*context*/, const char* /*plural*/, const char* singular,
                      int count) const override {
        return count == 1 && singular != nullptr ? QString::fromUtf8(singular) : QString();
    }
};

} // namespace

std::optional<QString> languageFor(const QString& locale) {
    for (const Language& language : kLanguages) {
        if (QLocale(locale).language() == QLocale(language.code).language()) {
            return language.code;
        }
    }
    return std::nullopt;
}

QString bestLanguageFor(const QStringList& preferred) {
    for (const QString& wish : preferred) {
        if (const auto code = languageFor(wish)) {
            return *code;
        }
    }
    return kLanguages.front().code;
}

void Translations::use(const QString& code) {
    const QLocale system = QLocale::system();
    const QString chosen = code.isEmpty() ? bestLanguageFor(system.uiLanguages()) : code;
    // A Swiss or Portuguese system keeps its own way of writing numbers.
    const QLocale locale(chosen);
    QLocale::setDefault(system.language() == locale.language() ? system : locale);

    installed_.clear();
    install(std::make_unique<EnglishSingulars>());
    if (locale.language() == QLocale::English) {
        return;
    }
    const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
    for (const QString& file : {QString(qtFolder + "/qtbase_"), QString(":/i18n/alea_")}) {
        auto translator = std::make_unique<QTranslator>();
        if (translator->load(file + chosen)) {
            install(std::move(translator));
        }
    }
}

void Translations::install(std::unique_ptr<QTranslator> translator) {
    QCoreApplication::installTranslator(translator.get());
    installed_.push_back(std::move(translator));
}

} // namespace alea::app
