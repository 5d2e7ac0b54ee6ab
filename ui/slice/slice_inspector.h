#pragma once

#include "imaging/grid_detection.h"
#include "shell/editor.h"
#include "widgets/fields.h"
#include "widgets/panels.h"

#include <QFutureWatcher>

namespace cel::ui {

/// The selected source's file, grid and transparency.
class SliceInspector : public QWidget {
    Q_OBJECT

public:
    explicit SliceInspector(Editor& editor);

private:
    /// A value across and a value down.
    struct Pair {
        NumberField* across;
        NumberField* down;
    };
    using SetPair = std::function<void(Slicing& slicing, const Grid& shown, QSize image, QSize values)>;

    Section* makeSourceSection();
    Section* makeSlicingSection();
    Section* makeTransparencySection();
    Pair addPair(Section& section, const QString& id, const QString& name, const QStringList& prefixes,
                 int least, const SetPair& set);

    void refresh();
    void showGrid(const SourceArt& art);
    void showGuess();
    void recut(const QString& text, const std::function<void(Source&)>& change, bool merge = false);
    void relink(const QString& path);

    Editor& m_editor;
    Document& m_document;
    Section* m_source = nullptr;
    Section* m_slicing = nullptr;
    Section* m_transparency = nullptr;
    Section* m_clips = new Section(tr("Clips"));
    TextField* m_file = new TextField("source.file", tr("File"));
    ElidedLabel* m_contents = new ElidedLabel;
    QLabel* m_messages = hintLabel();
    QToolButton* m_guessButton = new QToolButton;
    Pair m_count{};
    Pair m_cell{};
    Pair m_margin{};
    Pair m_spacing{};
    QCheckBox* m_skipEmpty = checkBox("slice.skipEmpty", tr("Skip empty cells"));
    TextField* m_keyColor = new TextField("slice.keyColor", tr("Key colour"));
    QFutureWatcher<GridGuess> m_guess;
    std::pair<QString, qint64> m_guessedFor;
};

} // namespace cel::ui
