#include "art/frame_matching.h"

#include "base/text.h"

#include <QHash>
#include <QSet>

namespace cel {
namespace {

class Matcher {
public:
    Matcher(const QList<FrameRecord>& records, const QList<Cut>& cuts)
        : m_records(records), m_cuts(cuts), m_recordOfCut(cuts.size(), -1), m_matched(records.size(), false)
    {
    }

    /// Pairs what is still unmatched and has equal keys, in order.
    template <class RecordKey, class CutKey>
    void pairBy(const RecordKey& keyOfRecord, const CutKey& keyOfCut)
    {
        QHash<decltype(keyOfCut(m_cuts.first())), QList<qsizetype>> waiting;
        for (qsizetype record = 0; record < m_records.size(); ++record) {
            if (!m_matched[record])
                waiting[keyOfRecord(m_records[record])].append(record);
        }
        for (qsizetype cut = 0; cut < m_cuts.size() && !waiting.isEmpty(); ++cut) {
            const auto found = m_recordOfCut[cut] < 0 ? waiting.find(keyOfCut(m_cuts[cut])) : waiting.end();
            if (found != waiting.end() && !found->isEmpty()) {
                m_recordOfCut[cut] = found->takeFirst();
                m_matched[m_recordOfCut[cut]] = true;
            }
        }
    }

    [[nodiscard]] FrameMatch result() const
    {
        FrameMatch match;
        QSet<QString> taken;
        for (qsizetype record = 0; record < m_records.size(); ++record) {
            taken.insert(m_records[record].name);
            if (!m_matched[record])
                match.lost.append(m_records[record].name);
        }
        for (qsizetype index = 0; index < m_cuts.size(); ++index) {
            const Cut& cut = m_cuts[index];
            const FrameRecord* record =
                m_recordOfCut[index] >= 0 ? &m_records[m_recordOfCut[index]] : nullptr;
            const QString name =
                record != nullptr
                    ? record->name
                    : uniqueName(cut.name, [&](const QString& it) { return taken.contains(it); });
            taken.insert(name);
            if (record != nullptr && record->origin != cut.origin)
                match.moved.append(name);
            match.frames.append({name, cut.origin, cut.image});
        }
        return match;
    }

private:
    const QList<FrameRecord>& m_records;
    const QList<Cut>& m_cuts;
    QList<qsizetype> m_recordOfCut;
    QList<bool> m_matched;
};

} // namespace

FrameMatch matchFrames(const QList<FrameRecord>& records, const QList<Cut>& cuts)
{
    Matcher matcher(records, cuts);
    matcher.pairBy([](const FrameRecord& record) { return std::pair(record.origin, record.hash); },
                   [](const Cut& cut) { return std::pair(cut.origin, cut.image.hash); });
    matcher.pairBy([](const FrameRecord& record) { return record.hash; },
                   [](const Cut& cut) { return cut.image.hash; });
    matcher.pairBy([](const FrameRecord& record) { return record.origin; },
                   [](const Cut& cut) { return cut.origin; });
    return matcher.result();
}

QList<FrameRecord> recordsOf(const QList<Frame>& frames, const QList<FrameRecord>& earlier)
{
    QHash<QString, UnknownFields> unknown;
    for (const FrameRecord& record : earlier)
        unknown.insert(record.name, record.unknown);
    QList<FrameRecord> records;
    for (const Frame& frame : frames)
        records.append({frame.name, frame.origin, frame.image.hash, unknown.value(frame.name)});
    return records;
}

} // namespace cel
