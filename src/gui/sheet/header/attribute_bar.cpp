#include "gui/sheet/header/attribute_bar.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/sheet.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/controls/popups.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QAbstractButton>
#include <QHBoxLayout>
#include <QPainter>

namespace alea::gui {

/// "COU 13" over a rule in the colour of the attribute's die.
class AttributeButton : public QAbstractButton {
public:
    AttributeButton(QColor colour, QWidget* parent) : QAbstractButton(parent), colour_(colour) {
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    /// Nothing leaves the value to a field beside the button.
    void setValue(std::optional<int> value, int change) {
        value_ = value;
        change_ = change;
        updateGeometry();
        update();
    }

    [[nodiscard]] QSize sizeHint() const override {
        const int name = QFontMetrics(sized(kNameScale)).horizontalAdvance("COU");
        const int value = QFontMetrics(sized(kValueScale)).horizontalAdvance("00");
        return {name + (value_ ? value + kGap + kGap / 2 : kGap / 2), fontMetrics().height() + 13};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Colours& theme = colours();
        QPainter painter(this);
        if (value_) {
            const bool isLit = isChecked() || hasFocus() || underMouse();
            drawPanel(painter, rect(), mix(theme.surface, theme.accent, isChecked() ? 0.15 : 0),
                      isLit ? theme.accent : theme.border, hasFocus() ? 2 : 1);
            painter.setFont(sized(kValueScale));
            painter.setPen(change_ == 0 ? theme.text : change_ < 0 ? theme.bad : theme.good);
            painter.drawText(rect().adjusted(0, 0, -kGap / 2, -2),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(*value_));
        }
        painter.fillRect(QRectF(kGap / 2.0, height() - 4, width() - kGap, 2.5), colour_);
        painter.setFont(sized(kNameScale));
        painter.setPen(theme.mutedText);
        painter.drawText(rect().adjusted(kGap / 2, 0, 0, -1), Qt::AlignVCenter, text());
    }

    // The sheet says which one is checked.
    void nextCheckState() override {}

private:
    static constexpr double kNameScale = 0.85;
    static constexpr double kValueScale = 1.2;

    [[nodiscard]] QFont sized(double scale) const {
        QFont scaled = font();
        scaled.setPointSizeF(scaled.pointSizeF() * scale);
        scaled.setBold(scale > 1);
        return scaled;
    }

    QColor colour_;
    std::optional<int> value_;
    int change_ = 0;
};

AttributeBar::AttributeBar(QWidget* parent) : QWidget(parent), problem_(new ProblemBubble(this)) {
    // As the attribute dice that many tables own.
    constexpr std::array<QRgb, dsa::kAttributeCount> kDiceColours{
        0xc9402f, 0x9a4fb8, 0x2b9a5c, 0x646b78, 0xd1a500, 0x2f76d2, 0xa3adbb, 0xe67e00};
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    for (std::size_t place = 0; Column & column : columns_) {
        column.button = new AttributeButton(kDiceColours.at(place), this);
        column.button->setObjectName(QString("attributeCheck%1").arg(place));
        column.value = new NumberBox(this);
        column.value->setObjectName(QString("attribute%1").arg(place++));
        column.value->setButtonSymbols(QAbstractSpinBox::NoButtons);
        column.value->setAlignment(Qt::AlignCenter);
        column.value->setLimits(dsa::kAttributeRange);
        // On its way to 14, a 1 must not take the hero's life points.
        column.value->setKeyboardTracking(false);
        column.value->hide();
        problem_->watch(column.value);
        row->addWidget(column.button);
        row->addWidget(column.value);
    }
}

void AttributeBar::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    for (const dsa::Attribute attribute : app::kAttributes) {
        const auto place = static_cast<std::size_t>(attribute);
        const Column& column = columns_.at(place);
        connect(column.button, &QAbstractButton::clicked, this, [this, attribute] {
            sheet_->checks().form.select(attribute);
            emit picked();
        });
        connect(column.value, &NumberBox::valueChanged, this,
                [this, attribute](int value) { sheet_->editor().setAttribute(attribute, value); });
        if (place + 1 < columns_.size()) {
            connect(column.value, &NumberBox::entered, columns_.at(place + 1).value,
                    &NumberBox::startTyping);
        }
    }
    connect(columns_.back().value, &NumberBox::entered, this, &AttributeBar::finished);
    connect(&sheet.library(), &app::HeroLibrary::changed, this, &AttributeBar::showValues);
    connect(&sheet.checks().form, &app::CheckForm::subjectChanged, this, &AttributeBar::showValues);
    followLanguage(this, &AttributeBar::showValues);
}

void AttributeBar::setEditing(bool editing) {
    editing_ = editing;
    for (const Column& column : columns_) {
        column.value->setVisible(editing);
        column.button->setFocusPolicy(editing ? Qt::NoFocus : Qt::TabFocus);
    }
    showValues();
}

void AttributeBar::startTyping() {
    columns_.front().value->startTyping();
}

void AttributeBar::showValues() {
    const hero::Hero& hero = sheet_->hero();
    problem_->withdraw();
    for (const dsa::Attribute attribute : app::kAttributes) {
        const auto place = static_cast<std::size_t>(attribute);
        const auto& [button, value] = columns_.at(place);
        const QString name = app::attributeText(attribute);
        const int now = hero::currentAttribute(hero, attribute);
        button->setText(app::abbreviationText(attribute));
        button->setValue(editing_ ? std::nullopt : std::optional(now),
                         now - hero.attributes.at(place));
        button->setChecked(sheet_->checks().form.subject() == app::Subject(attribute));
        //: %1 is an attribute, such as Courage.
        button->setToolTip(tr("Make a check on %1").arg(name));
        button->setAccessibleName(name + ' ' + QString::number(now));
        value->setAccessibleName(name);
        value->display(hero.attributes.at(place));
    }
}

} // namespace alea::gui
