#include "animate/view_options.h"

namespace cel::ui {

void ViewOptions::setHidden(const Mark& mark, bool hide)
{
    hidden.removeAll(mark.first());
    if (hide)
        hidden.append(mark.first());
    emit changed();
}

} // namespace cel::ui
