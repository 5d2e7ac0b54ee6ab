// Runs the sample's fox for half a second, and prints what a game would hear and draw.
#ifdef GAME_USES_THE_PAIR
#include "celwright.h"
#else
#include <celwright/celwright.hpp>
#endif

#include <cstdio>

int main(int argc, char** argv)
{
    const auto library = celwright::Library::loadFile(argc > 1 ? argv[1] : "hero.celb");
    if (!library) {
        std::puts(library.error().c_str());
        return 1;
    }
    celwright::Machine hero(library, "hero");
    hero.set("vx", 3);
    for (int tick = 1; tick <= 30; ++tick) {
        hero.update(1.0 / 60, [tick](const celwright::Notice& notice) {
            if (notice.kind == celwright::Notice::Kind::Event)
                std::printf("%s at tick %d\n", std::string(notice.name).c_str(), tick);
        });
    }
    std::puts(std::string(hero.pose().frameName()).c_str());
    return 0;
}
