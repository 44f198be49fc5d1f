#pragma once

#include <QWidget>

#include <memory>
#include <vector>

namespace alea::app {
class DiceController;
}

namespace alea::gui {

/// A row for each formula. In a comparison, its name, own target and dialect open from that row.
class FormulaList : public QWidget {
    Q_OBJECT

public:
    explicit FormulaList(QWidget* parent = nullptr);
    ~FormulaList() override;

    void attach(app::DiceController& dice);

    /// Whether the formulas need the room of the button beside the first.
    [[nodiscard]] bool isFullWidth() const;
    /// Adds a copy of the last formula, ready to be typed over.
    void compare();

private:
    struct Row {
        QWidget* widget;
        std::unique_ptr<class Ui_FormulaRow> ui;
    };

    void addRow();
    void submit(int index);
    void openDetails(int index, bool open);
    void followFocus(const QWidget* focus);
    void refresh();
    void refreshRow(int index);
    void restyle();
    [[nodiscard]] class Ui_FormulaRow& row(int index) const;

    app::DiceController* dice_ = nullptr;
    /// Made when first needed and then kept, since a row's own button removes it.
    std::vector<Row> rows_;
};

} // namespace alea::gui
