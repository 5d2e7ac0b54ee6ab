#include "art/frame_matching.h"

#include "art/thumbprint.h"
#include "base/parallel.h"
#include "base/text.h"

#include <QHash>
#include <QSet>

namespace cel {
namespace {

// Bonuses added to a likeness of 0 to 1. A frame redrawn from scratch needs two of them to be matched.
constexpr double forOverlap = 0.3;
constexpr double forSameGap = 0.35;
constexpr double forSameRankInGap = 0.3;
constexpr double leastScore = 0.6;
constexpr qsizetype mostPairsCompared = 4'000'000;

qsizetype endOfLastNumber(const QString& name)
{
    const qsizetype end =
        hasImageName(name) || name.endsWith(".aseprite") ? name.lastIndexOf(u'.') : name.size();
    return end > 0 && name[end - 1].isDigit() ? end : -1;
}

/// Intersection over union, for rectangles; 1 or 0 for entries.
double overlap(const Origin& a, const Origin& b)
{
    const auto area = [](const QRect& rect) { return static_cast<double>(rect.width()) * rect.height(); };
    const double shared = area(a.rect & b.rect);
    if (shared > 0)
        return shared / (area(a.rect) + area(b.rect) - shared);
    return a == b ? 1 : 0;
}

/// Matching a removed frame would hide the cut, so that takes more evidence than its neighbours alone.
bool mayContinue(const FrameRecord& record, const Origin& origin, double likeness)
{
    const QRect& rect = record.origin.rect;
    return !record.isRemoved || likeness >= leastScore || overlap(record.origin, origin) > 0.5 ||
           rect.contains(origin.rect) || origin.rect.contains(rect);
}

/// Gives out the names of new frames: walk_3 if it is free, or else the first free number after it.
class Namer {
public:
    explicit Namer(const QList<FrameRecord>& records)
    {
        for (const FrameRecord& record : records)
            m_taken.insert(record.name);
    }

    bool takeIfFree(const QString& name)
    {
        const qsizetype before = m_taken.size();
        m_taken.insert(name);
        return m_taken.size() > before;
    }

    QString takeAnother(const QString& name)
    {
        const qsizetype end = endOfLastNumber(name);
        qsizetype start = end;
        while (start > 0 && name[start - 1].isDigit())
            --start;
        const QString head = end < 0 ? name + u'_' : name.first(start);
        const QString tail = end < 0 ? QString() : name.sliced(end);
        int& number = m_lastNumber[head];
        number = std::max(number, end < 0 ? 1 : name.sliced(start, end - start).right(8).toInt());
        for (;;) {
            const QString candidate =
                head + QString::number(++number).rightJustified(end - start, u'0') + tail;
            if (takeIfFree(candidate))
                return candidate;
        }
    }

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_lastNumber;
};

class Matcher {
public:
    Matcher(const QList<FrameRecord>& records, const SourceContent& content)
        : m_records(records), m_cuts(content.cuts), m_recordOfCut(m_cuts.size(), -1),
          m_cutOfRecord(records.size(), -1), m_guessed(m_cuts.size(), false)
    {
        const auto isAsRecorded = [](const FrameRecord& record, const Cut& cut) {
            return record.hash == cut.image.hash && record.origin == cut.origin;
        };
        if (std::ranges::equal(m_records, m_cuts, isAsRecorded)) {
            for (qsizetype index = 0; index < m_cuts.size(); ++index)
                pair(index, index);
            return;
        }
        const auto hasRealName = [&](const Origin& origin) {
            return !content.entriesArePositions && !origin.entry.isEmpty() &&
                   endOfLastNumber(origin.entry) < 0;
        };
        // A record that was written by hand has nothing but its origin to go by.
        pairByOrigin([&](const FrameRecord& record, const Cut&) {
            return record.hash == 0 || hasRealName(record.origin);
        });
        pairByFormerPixels();
        pairByPixels(true);
        pairByOrigin([](const FrameRecord& record, const Cut& cut) { return record.hash == cut.image.hash; });
        pairByPixels(false);
        const bool onlyRepainted = nothingHasShifted();
        pairByLikeness(onlyRepainted);
        if (onlyRepainted)
            pairByOrigin([](const FrameRecord&, const Cut&) { return true; });
    }

    [[nodiscard]] FrameMatch result() const
    {
        FrameMatch match;
        for (const qsizetype record : unmatched(m_cutOfRecord)) {
            if (!m_records[record].isRemoved)
                match.lost.append(m_records[record].name);
        }
        Namer namer(m_records);
        for (qsizetype index = 0; index < m_cuts.size(); ++index) {
            const Cut& cut = m_cuts[index];
            if (const qsizetype record = m_recordOfCut[index]; record >= 0)
                match.frames.append({m_records[record].name, cut.origin, cut.image, fateOf(index),
                                     m_records[record].isRemoved});
            else
                match.frames.append(
                    {namer.takeIfFree(cut.name) ? cut.name : QString(), cut.origin, cut.image, Fate::New});
        }
        for (const qsizetype index : unmatched(m_recordOfCut)) {
            if (match.frames.at(index).name.isEmpty())
                match.frames[index].name = namer.takeAnother(m_cuts[index].name);
        }
        return match;
    }

private:
    /// A run of unmatched records or cuts. `after` and `before` are the matched cuts on either side, or -1.
    struct Gap {
        qsizetype after = -1;
        qsizetype before = -1;
        qsizetype rank = 0; // An item's index within the run.
        qsizetype size = 0;
        bool operator==(const Gap&) const = default;
    };

    static QList<qsizetype> unmatched(const QList<qsizetype>& partners)
    {
        QList<qsizetype> indices;
        for (qsizetype index = 0; index < partners.size(); ++index) {
            if (partners[index] < 0)
                indices.append(index);
        }
        return indices;
    }

    void pair(qsizetype record, qsizetype cut)
    {
        m_recordOfCut[cut] = record;
        m_cutOfRecord[record] = cut;
    }

    template <class Accept>
    void pairByOrigin(const Accept& accept)
    {
        QHash<Origin, QList<qsizetype>> waiting;
        for (const qsizetype record : unmatched(m_cutOfRecord))
            waiting[m_records[record].origin].append(record);
        for (const qsizetype cut : unmatched(m_recordOfCut)) {
            for (const qsizetype record : waiting.value(m_cuts[cut].origin)) {
                if (m_cutOfRecord[record] < 0 && m_recordOfCut[cut] < 0 &&
                    accept(m_records[record], m_cuts[cut]))
                    pair(record, cut);
            }
        }
    }

    /// Whether there are as many cuts as records, but not all at the same origins. Their order does not
    /// count.
    [[nodiscard]] bool haveShifted(const QList<qsizetype>& records, const QList<qsizetype>& cuts) const
    {
        QSet<Origin> before;
        for (const qsizetype record : records)
            before.insert(m_records[record].origin);
        return records.size() == cuts.size() && std::any_of(cuts.begin(), cuts.end(), [&](qsizetype cut) {
                   return !before.contains(m_cuts[cut].origin);
               });
    }

    /// Pairs equal pictures in their order. Blank ones are skipped, since they are all equal.
    void pairByPixels(bool onlyIfShifted)
    {
        QHash<quint64, std::pair<QList<qsizetype>, QList<qsizetype>>> groups;
        for (const qsizetype record : unmatched(m_cutOfRecord))
            groups[m_records[record].hash].first.append(record);
        for (const qsizetype cut : unmatched(m_recordOfCut)) {
            if (!m_cuts[cut].image.isBlank())
                groups[m_cuts[cut].image.hash].second.append(cut);
        }
        for (const auto& [records, cuts] : std::as_const(groups)) {
            if (onlyIfShifted && !haveShifted(records, cuts))
                continue;
            for (qsizetype i = 0; i < std::min(records.size(), cuts.size()); ++i)
                pair(records[i], cuts[i]);
        }
    }

    /// If a frame's former picture turns up in another file, the frame has moved, and was not repainted.
    void pairByFormerPixels()
    {
        QHash<quint64, qsizetype> overwritten;
        for (const qsizetype record : unmatched(m_cutOfRecord)) {
            if (m_records[record].formerHash != 0)
                overwritten.insert(m_records[record].formerHash, record);
        }
        for (const FrameRecord& record : m_records)
            overwritten.remove(record.hash);
        for (const qsizetype cut : unmatched(m_recordOfCut)) {
            if (const FrameImage& image = m_cuts[cut].image;
                !image.isBlank() && overwritten.contains(image.hash))
                pair(overwritten.take(image.hash), cut);
        }
    }

    /// The gap of each unmatched item, in order. `cutAt` gives the cut that stands for a matched one.
    template <class CutAt>
    static QList<Gap> gapsOf(const QList<qsizetype>& partners, const CutAt& cutAt)
    {
        QList<Gap> gaps;
        for (qsizetype start = 0; start < partners.size(); ++start) {
            qsizetype end = start;
            while (end < partners.size() && partners[end] < 0)
                ++end;
            for (qsizetype index = start; index < end; ++index)
                gaps.append({start > 0 ? cutAt(start - 1) : -1, end < partners.size() ? cutAt(end) : -1,
                             index - start, end - start});
            start = end;
        }
        return gaps;
    }

    [[nodiscard]] bool nothingHasShifted() const
    {
        for (qsizetype cut = 0; cut < m_cuts.size(); ++cut) {
            if (m_recordOfCut[cut] >= 0 && m_records[m_recordOfCut[cut]].origin != m_cuts[cut].origin)
                return false;
        }
        return m_records.size() == m_cuts.size();
    }

    void pairByLikeness(bool onlyRepainted)
    {
        const QList<qsizetype> records = unmatched(m_cutOfRecord);
        const QList<qsizetype> cuts = unmatched(m_recordOfCut);
        if (records.isEmpty())
            return;
        if (records.size() * cuts.size() > mostPairsCompared) {
            pairByOrigin([](const FrameRecord&, const Cut&) { return true; });
            for (const qsizetype cut : cuts)
                m_guessed[cut] = !onlyRepainted;
            return;
        }
        const QList<Gap> recordGaps =
            gapsOf(m_cutOfRecord, [this](qsizetype record) { return m_cutOfRecord[record]; });
        const QList<Gap> cutGaps = gapsOf(m_recordOfCut, [](qsizetype cut) { return cut; });

        struct Candidate {
            double score;
            qsizetype record;
            qsizetype cut;
            bool isSure;
        };
        QList<Candidate> candidates;
        for (qsizetype c = 0; c < cuts.size(); ++c) {
            const Cut& cut = m_cuts[cuts[c]];
            const QByteArray thumbprint = thumbprintOf(cut.image);
            for (qsizetype r = 0; r < records.size(); ++r) {
                const FrameRecord& record = m_records[records[r]];
                const Gap& was = recordGaps[r];
                const Gap& is = cutGaps[c];
                const bool sameGap = was.after == is.after || was.before == is.before;
                const bool sameRank = was == is;
                const double shared = overlap(record.origin, cut.origin);
                const double alike = likeness(record.thumbprint, thumbprint);
                const double score = alike + forOverlap * shared + (sameGap ? forSameGap : 0) +
                                     (sameRank ? forSameRankInGap : 0);
                if (score >= leastScore && mayContinue(record, cut.origin, alike))
                    candidates.append(
                        {score, records[r], cuts[c], (sameRank || onlyRepainted) && shared > 0.5});
            }
        }
        std::stable_sort(candidates.begin(), candidates.end(),
                         [](const Candidate& a, const Candidate& b) { return a.score > b.score; });
        for (const Candidate& candidate : std::as_const(candidates)) {
            if (m_cutOfRecord[candidate.record] < 0 && m_recordOfCut[candidate.cut] < 0) {
                pair(candidate.record, candidate.cut);
                m_guessed[candidate.cut] = !candidate.isSure;
            }
        }
    }

    [[nodiscard]] Fate fateOf(qsizetype cut) const
    {
        const FrameRecord& record = m_records[m_recordOfCut[cut]];
        if (record.hash == 0 || record.hash == m_cuts[cut].image.hash)
            return record.origin == m_cuts[cut].origin ? Fate::Unchanged : Fate::Moved;
        if (record.formerHash == m_cuts[cut].image.hash && record.origin != m_cuts[cut].origin)
            return Fate::Moved;
        return m_guessed[cut] ? Fate::Guessed : Fate::Repainted;
    }

    const QList<FrameRecord>& m_records;
    const QList<Cut>& m_cuts;
    QList<qsizetype> m_recordOfCut;
    QList<qsizetype> m_cutOfRecord;
    QList<bool> m_guessed;
};

} // namespace

FrameMatch matchFrames(const QList<FrameRecord>& records, const SourceContent& content)
{
    return Matcher(records, content).result();
}

QList<FrameRecord> recordsOf(const QList<Frame>& frames, const QList<FrameRecord>& earlier)
{
    QHash<QString, const FrameRecord*> named;
    for (const FrameRecord& record : earlier)
        named.insert(record.name, &record);
    return mappedInParallel(frames, [&](const Frame& frame) {
        const FrameRecord* old = named.value(frame.name);
        const bool hasSamePixels = old != nullptr && old->hash == frame.image.hash;
        return FrameRecord{frame.name,
                           frame.origin,
                           frame.image.hash,
                           hasSamePixels ? old->thumbprint : thumbprintOf(frame.image),
                           frame.isRemoved,
                           hasSamePixels ? old->formerHash : 0,
                           old != nullptr ? old->unknown : UnknownFields()};
    });
}

} // namespace cel
