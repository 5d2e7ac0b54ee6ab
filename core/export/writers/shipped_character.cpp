#include "export/writers/shipped_character.h"

#include "celw/file_parts.h"
#include "celw/value_codecs.h"
#include "export/skin_choice.h"

namespace cel {
namespace {

Json shippedPart(const CharacterPart& part)
{
    return Object()
        .set("name", part.name)
        .setUnlessEmpty("machine", part.machine)
        .setUnlessEmpty("clip", part.clip)
        .setUnlessEmpty("follows", part.follows)
        .setUnlessEmpty("skin", part.skin)
        .setUnlessEmpty("variant", part.variant)
        .setUnlessEmpty("on", part.on)
        .setUnlessEmpty("at", part.at)
        .setUnless("turn", part.turn, false)
        .setUnlessEmpty("feeds", encode(part.feeds))
        .finish({});
}

} // namespace

Json shippedSkinsJson(const Project& project, const Art& art)
{
    const QSet<QString> shown = project.skins.isEmpty() ? QSet<QString>() : framesShownBy(project.clips);
    const auto shippedSkin = [&](const Skin& skin) {
        return Json::object()
            .add("name", skin.name)
            .add("frames", encode(counterpartsOfShown(skin, shown, project, art)));
    };
    return Json::listOf(project.skins, shippedSkin).inLines();
}

Json shippedCharacterJson(const Character& character)
{
    return Object().set("name", character.name).setLines("parts", character.parts, shippedPart).finish({});
}

} // namespace cel
