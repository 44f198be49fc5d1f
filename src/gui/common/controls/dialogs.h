#pragma once

#include <QStringList>

class QWidget;

// Dialogs are for files and for destructive acts only.
namespace alea::gui {

/// Asks before something that cannot be undone. `action` labels the button that goes ahead.
[[nodiscard]] bool confirm(QWidget* parent, const QString& question, const QString& action);

/// Asks where to write a file, suggesting `name` (any text) with `suffix` ("csv").
/// Empty if the user cancels.
[[nodiscard]] QString chooseFileToSave(QWidget* parent, const QString& title, const QString& name,
                                       const QString& suffix, const QString& filter);

[[nodiscard]] QStringList chooseFilesToOpen(QWidget* parent, const QString& title,
                                            const QString& filter, bool several);

/// A user's text as the name of a file: no folders, not hidden, not too long.
[[nodiscard]] QString toFileName(const QString& text);

} // namespace alea::gui
