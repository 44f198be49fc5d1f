#include "gui/common/look/style.h"

#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/style_parts.h"
#include "gui/common/look/theme.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QStyleOption>
#include <QToolButton>

namespace alea::gui {
namespace {

/// Keeps a field's text clear of its rounded frame.
constexpr int kFieldPadding = 3;

bool isInsideField(const QWidget* widget) {
    const QObject* parent = widget == nullptr ? nullptr : widget->parent();
    return qobject_cast<const QAbstractSpinBox*>(parent) != nullptr ||
           qobject_cast<const QComboBox*>(parent) != nullptr;
}

template <typename Option>
Option withButtonText(const QStyleOption* option, const QWidget* widget) {
    Option coloured = *static_cast<const Option*>(option);
    coloured.palette.setColor(QPalette::ButtonText, parts::buttonText(*option, widget));
    return coloured;
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    auto* label = qobject_cast<QLabel*>(widget);
    if (label != nullptr && label->textFormat() == Qt::AutoText && !label->isWindow()) {
        label->setTextFormat(Qt::PlainText);
    }
    if (widget->inherits("QScrollBar")) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }
    applyRole(widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return parts::drawButton(*painter, *option, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            return parts::drawField(*painter, *option, widget);
        }
        if (isInsideField(widget)) {
            return;
        }
        break;
    case PE_Frame:
        return parts::drawFrame(*painter, *option, widget);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
        return parts::drawCheckBox(*painter, *option);
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
        return;
    case PE_FrameFocusRect:
        if (const auto* button = qobject_cast<const QToolButton*>(widget);
            button != nullptr && button->autoRaise() &&
            option->state.testFlag(State_KeyboardFocusChange)) {
            return drawPanel(*painter, button->rect(), Qt::transparent, colours().accent, 2);
        }
        // Other buttons, and fields, draw their own ring.
        if (widget != nullptr &&
            (widget->inherits("QPushButton") || widget->inherits("QToolButton"))) {
            return;
        }
        break;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    switch (element) {
    case CE_PushButtonLabel: {
        const auto label = withButtonText<QStyleOptionButton>(option, widget);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_ToolButtonLabel: {
        const auto label = withButtonText<QStyleOptionToolButton>(option, widget);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_ComboBoxLabel: {
        QStyleOptionComboBox label = *static_cast<const QStyleOptionComboBox*>(option);
        const int room = subControlRect(CC_ComboBox, &label, SC_ComboBoxEditField, widget).width();
        label.currentText = label.fontMetrics.elidedText(label.currentText, Qt::ElideRight, room);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_ProgressBar:
        return parts::drawProgress(*painter, *static_cast<const QStyleOptionProgressBar*>(option));
    case CE_TabBarTabShape:
        return parts::drawTab(*painter, *option);
    case CE_TabBarTabLabel: {
        QStyleOptionTab label = *static_cast<const QStyleOptionTab*>(option);
        const bool selected = option->state.testFlag(State_Selected);
        label.palette.setColor(QPalette::WindowText,
                               selected ? colours().accent : colours().mutedText);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        return parts::drawHeader(*painter, *option);
    case CE_HeaderLabel: {
        QStyleOptionHeaderV2 label;
        static_cast<QStyleOptionHeader&>(label) = *static_cast<const QStyleOptionHeader*>(option);
        if (const auto* whole = qstyleoption_cast<const QStyleOptionHeaderV2*>(option)) {
            label.textElideMode = whole->textElideMode;
        }
        label.palette.setColor(QPalette::ButtonText, colours().mutedText);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, colours().window);
    case CE_MenuBarItem:
        return parts::drawMenuTitle(*painter, *static_cast<const QStyleOptionMenuItem*>(option));
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    const QColor arrow =
        option->state.testFlag(State_Enabled) ? colours().mutedText : colours().border;
    switch (control) {
    case CC_ComboBox:
        parts::drawField(*painter, *option, widget);
        return drawChevron(*painter, part(SC_ComboBoxArrow), Qt::DownArrow, arrow);
    case CC_SpinBox:
        parts::drawField(*painter, *option, widget);
        if (static_cast<const QStyleOptionSpinBox*>(option)->buttonSymbols !=
            QAbstractSpinBox::NoButtons) {
            drawChevron(*painter, part(SC_SpinBoxUp).translated(0, 1), Qt::UpArrow, arrow);
            drawChevron(*painter, part(SC_SpinBoxDown).translated(0, -1), Qt::DownArrow, arrow);
        }
        return;
    case CC_Slider:
        if (static_cast<const QStyleOptionSlider*>(option)->orientation == Qt::Horizontal) {
            return parts::drawSlider(*painter, *option, part(SC_SliderHandle));
        }
        break;
    case CC_ScrollBar:
        return parts::drawScrollBar(*painter, *option, part(SC_ScrollBarSlider), widget);
    default:
        break;
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool padded = element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0;
    return padded ? rect.adjusted(kFieldPadding, 0, -kFieldPadding, 0) : rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const auto* spinBox = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
    const bool padded = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (spinBox != nullptr && part == SC_SpinBoxEditField &&
                         spinBox->buttonSymbols != QAbstractSpinBox::NoButtons);
    return padded ? rect.adjusted(kFieldPadding, 0, 0, 0) : rect;
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option == nullptr ? 0 : option->fontMetrics.height();
    const int height = std::max(contents.height() + 4, line + 12);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + 3 * kGap, height};
    case CT_ToolButton:
        return {std::max(contents.width() + kGap, height), height};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + 2 * kFieldPadding, line + 12};
    case CT_TabBarTab:
        return {size.width() + 2 * kGap, line + 2 * kGap};
    default:
        return size;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return kGap;
    case PM_SliderLength:
    case PM_SliderThickness:
    case PM_SliderControlThickness:
        return QFontMetrics(QApplication::font()).height() + 4;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return QFontMetrics(QApplication::font()).height();
    case PM_ScrollBarExtent:
        return 12;
    case PM_TabBarTabShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_Table_GridLineColor:
        return static_cast<int>(mix(colours().surface, colours().border, 0.5).rgba());
    case SH_ComboBox_AllowWheelScrolling:
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace alea::gui
