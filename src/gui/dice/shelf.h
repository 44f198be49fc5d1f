#pragma once

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace alea::gui {

/// What the menus of examples and of saved things hold: formulas, or programs.
class Shelf : public QObject {
public:
    struct Item {
        QString name;
        /// Stands beside the name.
        QString detail;
        std::function<void()> open;
    };
    struct Group {
        /// May be empty.
        QString subject;
        QList<Item> items;
    };

    using QObject::QObject;

    [[nodiscard]] virtual QList<Group> examples() const = 0;
    [[nodiscard]] virtual QList<Item> saved() const = 0;
    /// What follows the action that saves, whose text is saveText().
    [[nodiscard]] virtual QList<QAction*> actions() const = 0;
    [[nodiscard]] virtual QString saveText() const = 0;
    /// Adds an action that undoes the last opening, if there was one.
    virtual void addWayBack(QMenu& menu) const = 0;

    /// The name to suggest.
    [[nodiscard]] virtual QString title() const = 0;
    [[nodiscard]] virtual bool wouldReplace(const std::string& name) const = 0;
    virtual void save(const std::string& name) = 0;
    virtual void remove(const std::string& name) = 0;
};

} // namespace alea::gui
