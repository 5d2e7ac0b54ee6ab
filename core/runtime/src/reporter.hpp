#pragma once

#include "data.hpp"

#include <array>

namespace celwright::detail {

inline constexpr int maxLapEnds = 1000;

/// Collects the notices of one update.
///
/// Notices are sent only once the state is final, but their number has no limit and the runtime may not
/// allocate. So a few are held on the stack; an update with more is played a second time, from a copy of the
/// old state, through a Reporter that passes them straight on.
class Reporter {
public:
    /// Holds notices back for deliver().
    Reporter() {} // NOLINT(modernize-use-equals-default): a default would zero the buffer
    /// Passes notices straight on.
    explicit Reporter(NoticeSink sink) : m_sink(sink) {}

    /// Whether the sprite is mirrored, for the effects of the events that follow.
    void setFlip(bool flip) { m_flip = flip; }

    void plain(Notice::Kind kind, const Clip& clip, std::uint32_t step)
    {
        add({kind, m_flip, step, &clip, nullptr, nullptr, 0});
    }

    /// `kind` is Enter or Exit.
    void ofState(Notice::Kind kind, const Machine& machine, std::uint32_t state, const Clip& clip,
                 std::uint32_t step)
    {
        add({kind, m_flip, step, &clip, nullptr, &machine, state});
    }

    void events(std::span<const Cue> cues, const Clip& clip, std::uint32_t step)
    {
        for (const Cue& cue : cues)
            add({Notice::Kind::Event, m_flip, step, &clip, &cue, nullptr, 0});
    }

    void stepEntered(const Clip& clip, std::uint32_t step)
    {
        if (clip.steps[step].hasCues)
            events(clip.steps[step].key->cues, clip, step);
    }

    /// Enters each step after `step` up to the one that holds `position`, or else the last, and returns it.
    std::uint32_t stepsForward(const Clip& clip, std::uint32_t step, std::int64_t position)
    {
        while (position >= clip.steps[step].end && step < clip.lastStep())
            stepEntered(clip, ++step);
        return step;
    }

    /// False, having delivered nothing, if there were too many to hold.
    [[nodiscard]] bool deliver(NoticeSink sink) const
    {
        if (m_count > m_held.size())
            return false;
        for (std::size_t i = 0; i < m_count; ++i)
            send(m_held[i], sink);
        return true;
    }

private:
    struct Entry {
        Notice::Kind kind;
        bool flip;
        std::uint32_t step;
        const Clip* clip;
        const Cue* cue;
        const Machine* machine;
        std::uint32_t state;
    };

    void add(const Entry& entry)
    {
        if (m_sink)
            send(entry, m_sink);
        else if (m_count < m_held.size())
            m_held[m_count++] = entry;
        else
            m_count = m_held.size() + 1;
    }
    static void send(const Entry& entry, NoticeSink sink);

    NoticeSink m_sink;
    std::size_t m_count = 0;
    bool m_flip = false;
    std::array<Entry, 16> m_held;
};

} // namespace celwright::detail
