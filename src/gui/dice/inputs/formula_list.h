#pragma once

#include <QWidget>

#include <memory>
#include <vector>

namespace alea::app {
class DiceController;
}

namespace alea::gui {

/// A row for each formula: its text and dialect and, in a comparison, its name and own target.
class FormulaList : public QWidget {
    Q_OBJECT

public:
    explicit FormulaList(QWidget* parent = nullptr);
    ~FormulaList() override;

    void attach(app::DiceController& dice);

    /// The formula that had the focus last, which is the one that is read out and rolled.
    [[nodiscard]] int current() const;
    /// Gives a formula the focus, ready to be typed over.
    void edit(int index);

signals:
    void currentChanged();

private:
    struct Row {
        QWidget* widget;
        std::unique_ptr<class Ui_FormulaRow> ui;
    };

    void addRow();
    void submit(int index);
    void followFocus(const QWidget* focus);
    void refresh();
    void refreshRow(int index);
    void restyle();
    [[nodiscard]] class Ui_FormulaRow& row(int index) const;

    app::DiceController* dice_ = nullptr;
    /// Made when first needed and then kept, since a row's own button removes it.
    std::vector<Row> rows_;
    int current_ = 0;
};

} // namespace alea::gui
