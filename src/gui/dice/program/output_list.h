#pragma once

#include "app/common/table_model.h"
#include "app/dice/program/program_plot.h"

#include <QTableView>

class QCheckBox;

namespace alea::gui {

class OutputModel : public app::TableModel {
    Q_OBJECT

public:
    /// Named outcomes, which have no mean worth telling, have a column each from Mean on.
    enum Column { Name, Bar, Mean, Deviation, Range };
    using TableModel::TableModel;

    void show(app::SharedProgramPlot plot, const std::vector<std::size_t>& ticked);
    [[nodiscard]] const app::ProgramPlot& plot() const { return *plot_; }
    [[nodiscard]] bool hasBands() const { return plot_ && !plot_->bands.isEmpty(); }
    /// The outputs for which `isTicked` holds.
    [[nodiscard]] std::vector<std::size_t>
    placesWhere(const std::function<bool(int row)>& isTicked) const;
    /// The length of a mean's bar, from 0 to 1.
    [[nodiscard]] double shareAt(int row) const;

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void ticked(const std::vector<std::size_t>& places);

private:
    [[nodiscard]] int rows() const override { return static_cast<int>(isTicked_.size()); }
    [[nodiscard]] int columns() const override { return columnsOf(plot_.get()); }
    [[nodiscard]] static int columnsOf(const app::ProgramPlot* plot);
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    [[nodiscard]] const app::ProgramOutput& outputAt(int row) const;

    app::SharedProgramPlot plot_;
    QList<bool> isTicked_;
    double lowestMean_ = 0;
    double highestMean_ = 0;
};

/// A row for each output, with a tick for whether the chart shows it.
class OutputList : public QTableView {
    Q_OBJECT

public:
    explicit OutputList(QWidget* parent = nullptr);

    void showOutputs(app::SharedProgramPlot plot, const std::vector<std::size_t>& ticked);

signals:
    void ticked(const std::vector<std::size_t>& places);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void fitColumns();

    OutputModel model_;
    QCheckBox* all_;
};

} // namespace alea::gui
