#pragma once

#include "context/cue_list.h"
#include "simulate/inspector/condition_field.h"
#include "simulate/parameter_offers.h"

#include <QSet>

namespace cel::ui {

/// The fields of the selected rule, which open within its row of the list.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    explicit RuleEditor(Editor& editor);

    void showRule(const Machine& machine, const Rule& rule);
    void focusCondition() { m_when->focusAndSelect(); }
    /// Marks the selected rule as new, so that editing it also moves it to a suitable priority.
    void noteNewRule() { m_newRules.insert(m_document.selection().part); }

private:
    void reshape(const QString& text, const std::function<void(Rule&)>& change);
    void fillExceptMenu();
    void toggleExcept(const QString& name);
    void fillFromMenu();
    void toggleFrom(const QString& name);

    Document& m_document;
    QSet<Id> m_newRules;
    TextButton* m_from = new TextButton(Qt::AlignLeft);
    TextButton* m_except = new TextButton(Qt::AlignLeft);
    QWidget* m_exceptRow = nullptr;
    ChoiceField* m_to = new ChoiceField("rule.to", tr("To state"));
    ConditionField* m_when = new ConditionField;
    QLabel* m_error = errorLabel();
    ParameterOffers* m_offers = new ParameterOffers(m_document, "rule.offers");
    QCheckBox* m_restart = checkBox("rule.restart", tr("Restart"));
    QCheckBox* m_keepPhase = checkBox("rule.keepPhase", tr("Keep phase"));
    CueList* m_cues;
};

} // namespace cel::ui
