#pragma once

#include "app/common/languages.h"
#include "app/common/text.h"

#include <QObject>

class QMenu;
class QSettings;

namespace alea::gui {

/// The user's choice of language, theme and text size: applied, remembered and offered in menus.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// A `language` code overrides the stored choice for this run.
    Appearance(QSettings& settings, const QString& language);

    void fillMenus(QMenu* language, QMenu* theme, QMenu* textSize);

    /// Switches the language without storing it, and ticks it in its `menu`.
    void useLanguage(const QString& code, const QMenu& menu);

    /// Raises the text size to at least this, without storing it. Full screen uses it.
    void setLeastTextScale(double scale);

signals:
    void textSizeChosen(double scale);

private:
    struct Choice {
        QString value;
        app::LiveText label;
    };

    void fillMenu(QMenu* menu, const QString& key, const QString& current,
                  const QList<Choice>& choices, const std::function<void(const QString&)>& apply);
    [[nodiscard]] int textPercent() const;
    void applyStoredLooks();

    QSettings& settings_;
    app::Translations translations_;
    QString language_;
    double leastTextScale_ = 0;
};

} // namespace alea::gui
