#pragma once

#include "app/sheet/import/import_controller.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace alea::gui {

class NumberBox;

/// One hero's part of the import summary.
class HeroImportView : public QWidget {
    Q_OBJECT

public:
    HeroImportView(app::ImportController& controller, app::HeroImport heroImport, QWidget* parent);

    /// Follows the hero and the language, without taking the focus from a field.
    void refresh();
    /// In tab order.
    [[nodiscard]] const QWidgetList& controls() const { return controls_; }

signals:
    void editTalentRequested(const std::string& talentId);

private:
    struct QuestionRow {
        hero::Question question;
        NumberBox* field;
        QLabel* label;
    };
    struct TalentRow {
        std::string id;
        QPushButton* button;
        QLabel* label;
    };

    QLabel* addTask(QWidget* control);
    void addQuestion(hero::Question question);
    void addTalentRow();
    void refreshQuestions(const hero::Hero& hero);
    /// Gives how many open talents have no row.
    int refreshTalents(const hero::Hero& hero);
    [[nodiscard]] QString title() const;

    Form<class Ui_HeroImportView> ui_;
    app::ImportController& controller_;
    app::HeroImport heroImport_;
    std::vector<QuestionRow> questions_;
    std::vector<TalentRow> talents_;
    QWidgetList controls_;
};

/// A line for each message, up to a number that a label can bear.
[[nodiscard]] QStringList toLines(const std::vector<Message>& messages);

} // namespace alea::gui
