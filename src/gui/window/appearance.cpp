#include "gui/window/appearance.h"

#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

#include <algorithm>

namespace alea::gui {
namespace {

constexpr QLatin1String kLanguageKey("appearance/language");
constexpr QLatin1String kThemeKey("appearance/theme");
constexpr QLatin1String kTextSizeKey("appearance/textPercent");
constexpr std::array kTextPercents{90, 100, 115, 130, 150, 175, 200};

} // namespace

Appearance::Appearance(QSettings& settings, const QString& language)
    : settings_(settings),
      language_(language.isEmpty() ? settings.value(kLanguageKey).toString() : language) {
    if (app::languageFor(language_) != language_) {
        language_.clear();
    }
    translations_.use(language_);
    applyStoredLooks();
}

void Appearance::fillMenus(QMenu* language, QMenu* theme, QMenu* textSize) {
    const Choice system{"", [] { return tr("As the system"); }};

    QList<Choice> languages{system};
    for (const app::Language& one : app::kLanguages) {
        languages.append({one.code, [one] { return QString(one.name); }});
    }
    fillMenu(language, kLanguageKey, language_, languages,
             [this](const QString& code) { translations_.use(code); });

    fillMenu(theme, kThemeKey, settings_.value(kThemeKey).toString(),
             {system, {"light", [] { return tr("Light"); }}, {"dark", [] { return tr("Dark"); }}},
             [this](const QString& /*name*/) { applyStoredLooks(); });

    QList<Choice> sizes;
    for (const int percent : kTextPercents) {
        sizes.append({QString::number(percent),
                      [percent] { return app::roundPercentText(percent / 100.0); }});
    }
    fillMenu(textSize, kTextSizeKey, QString::number(textPercent()), sizes,
             [this](const QString& /*percent*/) {
                 applyStoredLooks();
                 emit textSizeChosen(textPercent() / 100.0);
             });
}

void Appearance::useLanguage(const QString& code, const QMenu& menu) {
    translations_.use(code);
    for (QAction* action : menu.actions()) {
        action->setChecked(action->data() == code);
    }
}

void Appearance::setLeastTextScale(double scale) {
    leastTextScale_ = scale;
    applyStoredLooks();
}

void Appearance::fillMenu(QMenu* menu, const QString& key, const QString& current,
                          const QList<Choice>& choices,
                          const std::function<void(const QString&)>& apply) {
    auto* group = new QActionGroup(menu);
    for (const Choice& choice : choices) {
        QAction* action = group->addAction(menu->addAction(choice.label()));
        action->setCheckable(true);
        action->setChecked(choice.value == current);
        action->setData(choice.value);
        whenLanguageChanges(menu, [action, label = choice.label] { action->setText(label()); });
    }
    connect(group, &QActionGroup::triggered, this, [this, key, apply](const QAction* action) {
        settings_.setValue(key, action->data());
        apply(action->data().toString());
    });
}

int Appearance::textPercent() const {
    const int stored = settings_.value(kTextSizeKey).toInt();
    return std::ranges::count(kTextPercents, stored) > 0 ? stored : 100;
}

void Appearance::applyStoredLooks() {
    const QString name = settings_.value(kThemeKey).toString();
    const Theme theme = name == "light"  ? Theme::Light
                        : name == "dark" ? Theme::Dark
                                         : Theme::System;
    applyLooks(theme, std::max(textPercent() / 100.0, leastTextScale_));
}

} // namespace alea::gui
