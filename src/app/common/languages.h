#pragma once

#include <QString>
#include <QTranslator>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace alea::app {

struct Language {
    /// As in the settings and in the names of the translation files.
    const char* code;
    /// What its speakers call it.
    const char* name;
};

inline constexpr std::array<Language, 3> kLanguages{{
    {"en", "English"},
    {"pt_BR", "Português (Brasil)"},
    {"de", "Deutsch"},
}};

/// The code that serves a locale such as "pt", "de_AT" or "en-GB", if Alea speaks its language.
[[nodiscard]] std::optional<QString> languageFor(const QString& locale);

/// The code of the first of a user's preferred languages that Alea speaks, or else "en".
[[nodiscard]] QString bestLanguageFor(const QStringList& preferred);

/// Holds the translations in use. QLocale().language() tells which they are.
class Translations {
public:
    /// Switches texts and number formats, which sends every widget a LanguageChange event.
    /// An empty code follows the system.
    void use(const QString& code);

private:
    void install(std::unique_ptr<QTranslator> translator);

    std::vector<std::unique_ptr<QTranslator>> installed_;
};

} // namespace alea::app
