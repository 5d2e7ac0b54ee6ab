#pragma once

#include "context/editor.h"
#include "widgets/panels.h"

namespace cel::ui {

/// The map that Slice is to show in place of the art, if any.
std::optional<MapKind> shownMapOf(const Commands& commands);

/// The selected source's normal and emission maps, and which to look at. It hides if there are none.
class MapsSection : public Section {
    Q_OBJECT

public:
    explicit MapsSection(Editor& editor);

signals:
    void shownMapChanged();

private:
    void refresh();

    Editor& m_editor;
    QLabel* m_files = hintLabel();
    QLabel* m_messages = hintLabel();
};

} // namespace cel::ui
