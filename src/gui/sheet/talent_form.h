#pragma once

#include "app/sheet/hero_library.h"
#include "gui/common/look/when_changed.h"

#include <QFrame>

class QComboBox;
class QStringListModel;

namespace alea::app {
class Sheet;
}

namespace alea::gui {

/// Adds or edits a talent, spell or liturgy. Nothing changes until it is saved.
class TalentForm : public QFrame {
    Q_OBJECT

public:
    explicit TalentForm(QWidget* parent = nullptr);

    void attach(app::Sheet& sheet);
    /// An empty id starts a new talent called `name`.
    void start(const std::string& talentId, const QString& name);

signals:
    /// It was saved or cancelled, or its talent went out of reach.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void retranslate();
    void fill(const hero::Talent& talent);
    void takeKnownTalent(const QString& name);
    void showFieldsOfRules();
    void followLibrary();
    void save();
    [[nodiscard]] hero::Talent entered() const;

    Form<class Ui_TalentForm> ui_;
    std::array<QComboBox*, 3> attributeBoxes_;
    QStringListModel* suggestions_;
    app::Sheet* sheet_ = nullptr;
    app::HeroId heroId_;
    std::string talentId_;
    QString nameAtStart_;
    /// What the rules know and the hero lacks, while a talent is being added.
    std::vector<hero::Talent> learnable_;
};

} // namespace alea::gui
