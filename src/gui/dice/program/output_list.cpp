#include "gui/dice/program/output_list.h"

#include "app/dice/dice_text.h"
#include "app/dice/program/program_text.h"
#include "gui/common/controls/data_table.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "gui/dice/program/program_chart.h"

#include <QCheckBox>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace alea::gui {
namespace {

/// A mean as a bar in the colour of its series, or the bands of an output.
class MeanBarDelegate : public QStyledItemDelegate {
public:
    MeanBarDelegate(const OutputModel& model, QObject* parent)
        : QStyledItemDelegate(parent), model_(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const double height = option.fontMetrics.height() * 0.4;
        QRectF track = QRectF(option.rect).adjusted(kGap, 0, -kGap, 0);
        track.adjust(0, (track.height() - height) / 2, 0, (height - track.height()) / 2);
        const auto fill = [&](double share, const QColor& colour) {
            painter->setBrush(colour);
            painter->drawRoundedRect(QRectF(track.topLeft(), QSizeF(share * track.width(), height)),
                                     height / 2, height / 2);
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        fill(1, mix(colours().surface, colours().border, 0.6));
        const app::ProgramPlot& plot = model_.plot();
        const int colour = plot.colours.at(index.row());
        if (colour >= 0 && plot.kind == app::ProgramPlot::Kind::Bands) {
            const qsizetype place = plot.outputs.indexOf(plot.report->outputs.data() + index.row());
            for (qsizetype band = plot.series.size(); band-- > 0;) {
                fill(plot.series[band].points[place].y(), seriesColour(band));
            }
        } else {
            // However short, it shows the colour of its series.
            fill(std::max(model_.shareAt(index.row()), height / track.width()),
                 colour < 0 ? colours().neutral : seriesColour(colour));
        }
        painter->restore();
    }

private:
    const OutputModel& model_;
};

/// A long name is broken near its middle, as its column holds only a percentage.
QString bandHeading(const QString& name) {
    constexpr qsizetype kLongestLine = 12;
    QString heading = app::DiceText::shortName(name);
    const qsizetype space = heading.lastIndexOf(' ', heading.size() * 2 / 3);
    return heading.size() > kLongestLine && space > 0 ? heading.replace(space, 1, '\n') : heading;
}

} // namespace

void OutputModel::show(app::SharedProgramPlot plot, const std::vector<std::size_t>& ticked) {
    change(plot->colours.size() != rows() || columnsOf(plot.get()) != columns(), [&] {
        plot_ = std::move(plot);
        isTicked_.fill(false, plot_->colours.size());
        for (const std::size_t place : ticked) {
            isTicked_[static_cast<qsizetype>(place)] = true;
        }
        lowestMean_ = highestMean_ = 0;
        for (int row = 0; row < rows(); ++row) {
            lowestMean_ = std::min(lowestMean_, outputAt(row).mean);
            highestMean_ = std::max(highestMean_, outputAt(row).mean);
        }
    });
    emit headerDataChanged(Qt::Horizontal, 0, columns() - 1);
}

int OutputModel::columnsOf(const app::ProgramPlot* plot) {
    return plot == nullptr || plot->bands.isEmpty() ? Range + 1
                                                    : Mean + static_cast<int>(plot->bands.size());
}

std::vector<std::size_t> OutputModel::placesWhere(const std::function<bool(int)>& isTicked) const {
    std::vector<std::size_t> places;
    for (int row = 0; row < rows(); ++row) {
        if (isTicked(row)) {
            places.push_back(static_cast<std::size_t>(row));
        }
    }
    return places;
}

double OutputModel::shareAt(int row) const {
    const double span = plot_->meansAreChances ? std::max(highestMean_ - lowestMean_, 1.0)
                                               : highestMean_ - lowestMean_;
    return outputAt(row).odds && span > 0 ? (outputAt(row).mean - lowestMean_) / span : 0;
}

QVariant OutputModel::headerData(int section, Qt::Orientation orientation, int role) const {
    using app::ProgramText;
    if (role == Qt::TextAlignmentRole) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    if (section >= Mean && hasBands()) {
        return bandHeading(plot_->bands.value(section - Mean));
    }
    const QString mean =
        plot_ && plot_->meansAreChances ? ProgramText::title(*plot_) : ProgramText::tr("Mean");
    // The first has the box that ticks all.
    return QStringList{{}, {}, mean, ProgramText::tr("Deviation"), ProgramText::tr("Range")}.value(
        section);
}

Qt::ItemFlags OutputModel::flags(const QModelIndex& index) const {
    return TableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Name);
}

bool OutputModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole || !index.isValid()) {
        return false;
    }
    emit ticked(placesWhere([&](int row) {
        return row == index.row() ? value.toInt() == Qt::Checked : isTicked_[row];
    }));
    return true;
}

QVariant OutputModel::cell(const QModelIndex& index, int role) const {
    const app::ProgramOutput& output = outputAt(index.row());
    const int column = index.column();
    if (role == Qt::CheckStateRole && column == Name) {
        return isTicked_[index.row()] ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::TextAlignmentRole && column != Name) {
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (role == Qt::FontRole && column == Mean && !hasBands()) {
        QFont bold;
        bold.setBold(true);
        return bold;
    }
    const QString name = app::DiceText::shortened(output.title, app::DiceText::kLongestMessage);
    if (role != Qt::DisplayRole) {
        return role == Qt::ToolTipRole && column == Name ? plainTip(name) : QVariant();
    }
    if (column >= Mean && hasBands()) {
        const qsizetype place = plot_->outputs.indexOf(&output);
        return place < 0 ? QString() : app::DiceText::telling(plot_->shares[place][column - Mean]);
    }
    switch (column) {
    case Name:
        return name;
    case Mean:
        return app::ProgramText::mean(output, plot_->meansAreChances);
    case Deviation:
        return app::ProgramText::deviation(output);
    case Range:
        return app::ProgramText::range(output);
    default:
        return {};
    }
}

const app::ProgramOutput& OutputModel::outputAt(int row) const {
    return plot_->report->outputs.at(static_cast<std::size_t>(row));
}

OutputList::OutputList(QWidget* parent)
    : QTableView(parent), all_(new QCheckBox(horizontalHeader())) {
    styleTable(this);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(QAbstractItemView::SingleSelection);
    setModel(&model_);
    setItemDelegateForColumn(OutputModel::Bar, new MeanBarDelegate(model_, this));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    horizontalHeader()->setResizeContentsPrecision(50);
    all_->setObjectName("tickAll");
    connect(&model_, &OutputModel::ticked, this, &OutputList::ticked);
    connect(all_, &QCheckBox::clicked, this, [this] {
        const bool isOn = all_->checkState() != Qt::Unchecked;
        emit ticked(model_.placesWhere([isOn](int) { return isOn; }));
    });
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        emit ticked({static_cast<std::size_t>(index.row())});
    });
}

void OutputList::showOutputs(app::SharedProgramPlot plot, const std::vector<std::size_t>& ticked) {
    model_.show(std::move(plot), ticked);
    all_->setText(tr("All outputs"));
    all_->setToolTip(tr("Show all outputs or none. A double click on a row shows only that one"));
    all_->setCheckState(ticked.empty()                            ? Qt::Unchecked
                        : std::ssize(ticked) == model_.rowCount() ? Qt::Checked
                                                                  : Qt::PartiallyChecked);
    fitColumns();
}

void OutputList::contextMenuEvent(QContextMenuEvent* event) {
    const int row = currentIndex().row();
    if (row < 0) {
        return;
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const app::SharedProgramReport report = model_.plot().report;
    const auto add = [&](const QString& text, const std::function<bool(int)>& isTicked) {
        menu->addAction(text, this, [this, report, places = model_.placesWhere(isTicked)] {
            // Another answer may have come in the meantime.
            if (report == model_.plot().report) {
                emit ticked(places);
            }
        });
    };
    const auto pointAt = [&](int place) { return report->outputs.begin()[place].point; };
    add(tr("Show only this output"), [row](int other) { return other == row; });
    if (const auto point = pointAt(row)) {
        add(tr("Show only this curve"),
            [&](int other) { return pointAt(other) && pointAt(other)->curve == point->curve; });
        add(tr("Show all with this value of the loop"),
            [&](int other) { return pointAt(other) && pointAt(other)->value == point->value; });
    }
    add(tr("Show all"), [](int) { return true; });
    menu->popup(event->globalPos());
}

void OutputList::keyPressEvent(QKeyEvent* event) {
    // Space ticks the row, whichever of its cells is current.
    if (event->key() == Qt::Key_Space) {
        setCurrentIndex(currentIndex().siblingAtColumn(OutputModel::Name));
    }
    QTableView::keyPressEvent(event);
}

void OutputList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

void OutputList::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    all_->move(columnViewportPosition(OutputModel::Name) + kGap / 2 - 1, 0);
}

void OutputList::fitColumns() {
    int room = viewport()->width();
    for (int column = OutputModel::Mean; column < model_.columnCount(); ++column) {
        const int needed =
            std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(needed + kGap, width() / 3));
        room -= columnWidth(column);
    }
    // The bar gives way to the names, unless it is the key to the chart. Then the columns scroll.
    const int shortest = 3 * fontMetrics().height();
    const int names = sizeHintForColumn(OutputModel::Name) + kGap / 2;
    const int least = std::max(all_->sizeHint().width() + kGap, std::min(names, width() / 4));
    const int spare = room - std::max(names, least);
    const bool hasBar = spare >= shortest || !model_.hasBands();
    const int bar =
        std::max({std::min(width() / 5, spare), std::min(room - width() / 3, spare), shortest});
    setColumnHidden(OutputModel::Bar, !hasBar);
    setColumnWidth(OutputModel::Bar, hasBar ? bar : 0);
    setColumnWidth(OutputModel::Name, std::max(room - (hasBar ? bar : 0), least));
    updateGeometries(); // The headings may have another number of lines.
    all_->resize(all_->sizeHint().width(), horizontalHeader()->sizeHint().height());
    scrollContentsBy(0, 0);
}

} // namespace alea::gui
