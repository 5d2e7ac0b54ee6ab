#pragma once

#include "simulate/simulation.h"

#include <QListWidget>

namespace cel::ui {

/// The latest notices of the simulation, newest first, spelt as in a trace.
class NoticeLog : public QListWidget {
    Q_OBJECT

public:
    explicit NoticeLog(const Simulation& simulation);

private:
    void add(const rt::Notice& notice, qint64 tick);
};

} // namespace cel::ui
