#include "celw/character_file.h"

#include "model/places.h"

namespace cel {
namespace {

const FieldTable<CharacterPart>& characterPartTable()
{
    static const FieldTable<CharacterPart> table{
        .place = places::part,
        .rows =
            {
                rows::required("name", &CharacterPart::name),
                rows::value("machine", &CharacterPart::machine),
                rows::value("clip", &CharacterPart::clip),
                rows::value("follows", &CharacterPart::follows),
                rows::value("skin", &CharacterPart::skin),
                rows::value("variant", &CharacterPart::variant),
                rows::value("on", &CharacterPart::on),
                rows::value("at", &CharacterPart::at),
                rows::value("turn", &CharacterPart::turn),
                rows::value("feeds", &CharacterPart::feeds),
                rows::value("hidden", &CharacterPart::isHidden),
            },
    };
    return table;
}

} // namespace

const FieldTable<Skin>& skinTable()
{
    static const FieldTable<Skin> table{
        .place = places::skin,
        .rows =
            {
                rows::required("name", &Skin::name),
                rows::value("sources", &Skin::sources),
                rows::value("frames", &Skin::frames),
            },
    };
    return table;
}

const FieldTable<Character>& characterTable()
{
    static const FieldTable<Character> table{
        .place = places::character,
        .rows =
            {
                rows::required("name", &Character::name),
                rows::lines("parts", &Character::parts, characterPartTable()),
            },
    };
    return table;
}

} // namespace cel
