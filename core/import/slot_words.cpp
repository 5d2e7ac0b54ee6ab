#include "import/slot_words.h"

#include "model/clip_words.h"

#include <algorithm>
#include <array>

namespace cel {
namespace {

/// From back to front. The empty row is the place of any other word.
constexpr std::array slotWords{"shadow",
                               "behind wing tail quiver backpack",
                               "body bodies base",
                               "head",
                               "face eye eyebrow nose mouth ear",
                               "underwear sock feet foot shoe",
                               "leg pants trousers skirt bottom",
                               "boot",
                               "torso shirt top dress robe outfit clothes clothing",
                               "chest jacket coat vest armor armour",
                               "arm hand glove wrist bracer",
                               "belt shoulder cape cloak neck",
                               "",
                               "beard facial",
                               "hair hairstyle",
                               "accessory accessories glasses mask",
                               "hat helm helmet hood cap bandana tiara crown headwear",
                               "shield",
                               "weapon sword gun bow spear staff tool"};

std::optional<int> depthOfWord(const QString& word)
{
    const auto found = std::ranges::find_if(slotWords, [&](const char* row) {
        const QStringList words = QString(row).split(u' ');
        return words.contains(word) ||
               (word.size() > 1 && word.endsWith(u's') && words.contains(word.chopped(1)));
    });
    return found != slotWords.end() ? std::optional(static_cast<int>(found - slotWords.begin()))
                                    : std::nullopt;
}

} // namespace

bool namesSlot(const QString& name)
{
    const QString word = wordsInName(name).value(0);
    return !word.isEmpty() && depthOfWord(word);
}

bool namesBody(const QString& name)
{
    return depthOfWord(wordsInName(name).value(0)) == depthOfWord("body");
}

int depthOfSlot(const QString& slot, const QString& choice)
{
    const QStringList words = wordsInName(slot);
    const auto isHat = [](const QString& word) { return depthOfWord(word) == depthOfWord("hat"); };
    QString telling = namesSlot(slot) ? words.first() : QString();
    if (words.contains("behind"))
        telling = "behind";
    else if (telling == "head" && std::ranges::any_of(wordsInName(choice), isHat))
        telling = "hat";
    return depthOfWord(telling).value_or(0);
}

} // namespace cel
