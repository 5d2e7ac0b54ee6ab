// What the web package calls besides celwright.h. A call between JavaScript and WebAssembly takes as long as
// a whole update, so these leave their results in memory, for mailbox.ts to read.
#include "c_api.hpp"

namespace {

using celwright::c::KeptNotice;

/// mailbox.ts knows this layout.
struct Mailbox {
    std::int32_t noticeCount = 0; // Whoever takes them sets it to 0.
    std::int32_t noticeSize = sizeof(KeptNotice);
    KeptNotice* notices = nullptr;
    std::int32_t poseIndex = CELW_NONE;
    std::int32_t stepNumber = CELW_NONE; // See describeStep().
    std::int32_t stepFlicks = 0;
};

Mailbox mailbox;

void keepNotice(const celw_notice* notice, void* /*user*/)
{
    static std::vector<KeptNotice> room;
    const auto at = static_cast<std::size_t>(mailbox.noticeCount++);
    if (at == room.size()) {
        room.resize(2 * at + 64);
        for (KeptNotice& kept : room)
            kept.link();
        mailbox.notices = room.data();
    }
    room[at] = KeptNotice::of(*notice);
    room[at].link();
}

/// JavaScript keeps a larger number on the heap.
constexpr celwright::Flicks mostSaved((1 << 30) - 1);

/// Numbers the player's step, if all that stand in it go on alike: at the normal speed, and in no skin.
void describeStep(const celwright::Player& player, const celwright::Library& library)
{
    // With shorter keys, one saved-up update could pass more laps than the runtime counts.
    constexpr std::chrono::milliseconds shortest(2);
    if (player.speed() != 1 || player.paused() || player.finished() || player.skin() ||
        player.quietTime() == celwright::Flicks::zero())
        return;
    const celwright::StepInfo& step = library.clips()[player.clip().index].steps[player.key()];
    if (step.duration < shortest || step.duration > mostSaved)
        return;
    const bool isOnWayBack = player.position() >= step.start + step.duration;
    mailbox.stepNumber = 2 * mailbox.poseIndex + (isOnWayBack ? 1 : 0);
    mailbox.stepFlicks = static_cast<std::int32_t>(step.duration.count());
}

} // namespace

extern "C" {

Mailbox* celw_web_mailbox()
{
    return &mailbox;
}

/// The callback that leaves notices in the mailbox.
celw_notice_fn celw_web_collector()
{
    return keepNotice;
}

/// Spends the flicks that have been saved up, and then updates. It leaves the pose and the step in the
/// mailbox, and returns how many flicks are quiet now.
std::int32_t celw_web_player_update(celw_player* handle, std::int32_t saved, double seconds,
                                    celw_notice_fn notify)
{
    // Asked for first, so that both ends of the handle come from memory at once.
    const celwright::c::Contents& contents = *handle->contents;
    celwright::Player& player = handle->player;
    if (saved > 0)
        player.update(celwright::Flicks(saved));
    player.update(seconds, celwright::c::Listener(handle->contents, notify, nullptr).sink());
    const celwright::Pose pose = player.pose();
    mailbox.poseIndex = pose ? contents.indexOfPose(pose) : CELW_NONE;
    mailbox.stepNumber = CELW_NONE;
    // With none saved, the game asks after it at every update, and would not gain.
    if (saved > 0)
        describeStep(player, contents.library());
    return static_cast<std::int32_t>(std::min(player.quietTime(), mostSaved).count());
}
}
