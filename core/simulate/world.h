#pragma once

#include "model/clip.h"

#include <celwright/machine.hpp>
#include <celwright/player.hpp>

#include <QList>

#include <optional>
#include <variant>
#include <vector>

namespace cel {

/// What a game does to one instance before a tick. What is left out stays as it is.
struct InstanceInput {
    QList<std::pair<rt::ParameterId, double>> values{}; ///< Firing a trigger sets it to 1.
    std::optional<double> speed{};                      ///< Of a clip's player.
    std::optional<bool> flip{};
    std::optional<rt::VariantId> variant{};
    rt::StateId jumpTo{}; ///< Entered as the tick begins. At the start, the machine then does not settle.
    rt::Flicks freeze{};
};

/// Instances that are played together, tick by tick, as a game plays them.
///
/// The stage, its history, saved scenarios and the command line all play through it, so they agree.
/// Instances are numbered from 0 as they are added, and play in that order.
class World {
public:
    using Instance = std::variant<rt::Player, rt::Machine>;

    /// A new machine, or one that is under way. Returns its number.
    qsizetype add(rt::Machine machine);
    /// A player, which start() gives that clip. Returns its number.
    qsizetype add(const rt::Library& library, rt::ClipId clip);

    /// An instance ignores what its kind has no use for.
    void apply(qsizetype index, const InstanceInput& input);
    /// Tick 0, in which no time passes. `observer`, here and in update(), hears of instance 0's rules.
    void start(rt::RuleObserver observer = {}) { playTick(std::nullopt, observer); }
    void update(rt::Flicks step, rt::RuleObserver observer = {}) { playTick(step, observer); }

    [[nodiscard]] const Instance& instance(qsizetype index) const { return m_members.at(index).instance; }
    /// The instance must be a machine.
    [[nodiscard]] const rt::Machine& machine(qsizetype index) const
    {
        return std::get<rt::Machine>(instance(index));
    }
    /// Of the last tick. Their texts belong to the instance's library.
    [[nodiscard]] const QList<rt::Notice>& notices(qsizetype index) const
    {
        return m_members.at(index).notices;
    }
    /// In the last tick, in pixels.
    [[nodiscard]] QPointF moved(qsizetype index) const { return m_members.at(index).moved; }

private:
    struct Member {
        Instance instance;
        rt::ClipId clip{};
        rt::StateId jumpTo{};
        QList<rt::Notice> notices{};
        QPointF moved{};

        void playTick(std::optional<rt::Flicks> step, rt::RuleObserver observer);
    };

    void playTick(std::optional<rt::Flicks> step, rt::RuleObserver observer);

    std::vector<Member> m_members;
};

} // namespace cel
