#include "gui/sheet/attribute_bar.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/sheet.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/controls/problem_label.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QGridLayout>
#include <QToolButton>

namespace alea::gui {

AttributeBar::AttributeBar(QWidget* parent) : QWidget(parent), problem_(new ProblemLabel(this)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(kGap / 2);
    // Row by row, so that Tab leads from one value to the next.
    for (int place = 0; Column & column : columns_) {
        column.button = new QToolButton(this);
        column.button->setObjectName(QString("attributeCheck%1").arg(place));
        column.button->setCheckable(true);
        column.button->setAutoRaise(true);
        column.button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->setColumnStretch(place, 1);
        grid->addWidget(column.button, 0, place++);
    }
    for (int place = 0; Column & column : columns_) {
        column.value = new NumberBox(this);
        column.value->setObjectName(QString("attribute%1").arg(place));
        column.value->setButtonSymbols(QAbstractSpinBox::NoButtons);
        column.value->setAlignment(Qt::AlignCenter);
        column.value->setLimits(dsa::kAttributeRange);
        problem_->watch(column.value);
        column.now = new QLabel(this);
        column.now->setAlignment(Qt::AlignCenter);
        grid->addWidget(column.value, 1, place);
        grid->addWidget(column.now, 2, place++);
    }
    grid->addWidget(problem_, 3, 0, 1, -1);
}

void AttributeBar::attach(app::Sheet& sheet) {
    sheet_ = &sheet;
    for (const dsa::Attribute attribute : app::kAttributes) {
        const Column& column = columns_.at(static_cast<std::size_t>(attribute));
        connect(column.button, &QToolButton::clicked, this, [this, attribute] {
            sheet_->checks().form.selectAttribute(attribute);
            showSubject();
            emit picked();
        });
        connect(column.value, &NumberBox::valueChanged, this,
                [this, attribute](int value) { sheet_->editor().setAttribute(attribute, value); });
    }
    connect(&sheet.library(), &app::HeroLibrary::changed, this, &AttributeBar::showValues);
    connect(&sheet.checks().form, &app::CheckForm::subjectChanged, this,
            &AttributeBar::showSubject);
    followLanguage(this, &AttributeBar::retranslate);
    showSubject();
}

void AttributeBar::retranslate() {
    for (const dsa::Attribute attribute : app::kAttributes) {
        const Column& column = columns_.at(static_cast<std::size_t>(attribute));
        const QString name = app::attributeText(attribute);
        column.button->setText(app::abbreviationText(attribute));
        //: %1 is an attribute, such as Courage.
        column.button->setToolTip(tr("Make a check on %1").arg(name));
        column.button->setAccessibleName(column.button->toolTip());
        column.value->setAccessibleName(name);
        column.value->setToolTip(name);
    }
    showValues();
}

void AttributeBar::showValues() {
    const hero::Hero& hero = sheet_->hero();
    problem_->withdraw();
    for (const dsa::Attribute attribute : app::kAttributes) {
        const auto place = static_cast<std::size_t>(attribute);
        const Column& column = columns_.at(place);
        const int change = hero.temporaryChanges.at(place);
        column.value->display(hero.attributes.at(place));
        //: Under an attribute that has a temporary change; keep it short.
        column.now->setText(tr("now %1").arg(hero::currentAttribute(hero, attribute)));
        column.now->setVisible(change != 0);
        setRole(column.now, change < 0 ? Role::Bad : Role::Good);
    }
}

void AttributeBar::showSubject() {
    problem_->withdraw();
    for (const dsa::Attribute attribute : app::kAttributes) {
        columns_.at(static_cast<std::size_t>(attribute))
            .button->setChecked(sheet_->checks().form.subject() == app::Subject(attribute));
    }
}

} // namespace alea::gui
