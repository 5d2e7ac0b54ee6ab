// Draws a large crowd from vertex buffers. docs/demo.md walks through it.
#include "assets.h"
#include "herd.h"

#include <SDL_image.h>

#include <chrono>
#include <iostream>

namespace demo {
namespace {

constexpr int usualFoxCount = 20'000;
constexpr int mostFoxes = 10'000'000;
constexpr int ticksBeforeShot = 60;

int failHerd(const std::string& message)
{
    std::cerr << message << ": " << SDL_GetError() << '\n';
    return 1;
}

/// Two triangles for each sprite of a share.
std::vector<int> triangleCorners()
{
    std::vector<int> corners;
    for (int first = 0; first < 4 * static_cast<int>(celwright::Crowd::shareSize); first += 4)
        corners.insert(corners.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    return corners;
}

void drawHerd(SDL_Renderer* renderer, const Assets& assets, const Herd& herd)
{
    static const std::vector<int> corners = triangleCorners();
    constexpr SDL_Color untinted{255, 255, 255, 255};
    constexpr int stride = sizeof(Herd::Vertex);
    SDL_SetRenderDrawColor(renderer, 0x27, 0x30, 0x4f, 255);
    SDL_RenderClear(renderer);
    for (const auto& [page, vertices] : herd.meshes()) {
        const auto count = static_cast<int>(vertices.size());
        SDL_RenderGeometryRaw(renderer, assets.page(page), &vertices[0].at.x, stride, &untinted, 0,
                              &vertices[0].uv.x, stride, count, corners.data(), count / 4 * 6, sizeof(int));
    }
}

int playHerd(SDL_Window* window, SDL_Renderer* renderer, Assets& assets, Herd& herd)
{
    using Clock = std::chrono::steady_clock;
    constexpr auto tickTime = std::chrono::round<Clock::duration>(tick);
    Clock::duration spent{};
    int ticks = 0;
    const int views = viewsAcross(herd.crowd().size());
    int viewsShown = std::min(views, 2);
    for (Clock::time_point played = Clock::now();;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
                return 0;
            if (event.type == SDL_MOUSEWHEEL)
                viewsShown = std::clamp(viewsShown - event.wheel.y, 1, views);
        }
        SDL_RenderSetLogicalSize(renderer, viewsShown * viewWidth, viewsShown * viewHeight);
        if (assets.refresh())
            herd.reload(assets.library());
        const Clock::time_point now = Clock::now();
        for (played = std::max(played, now - 4 * tickTime); played + tickTime <= now;
             played += tickTime, ++ticks)
            herd.update();
        spent += Clock::now() - now;
        if (ticks >= 30) {
            const auto each = std::chrono::round<std::chrono::microseconds>(spent / ticks).count();
            const std::string title = std::to_string(herd.crowd().size()) +
                                      " foxes, updated and made into vertices in " + std::to_string(each) +
                                      " microseconds a tick";
            SDL_SetWindowTitle(window, title.c_str());
            spent = {};
            ticks = 0;
        }
        drawHerd(renderer, assets, herd);
        SDL_RenderPresent(renderer);
        SDL_Delay(1); // In case the screen does not make us wait.
    }
}

/// With a `shot`, it opens no window, and saves the whole field after one second of play.
int runHerd(const char* celb, std::size_t count, const char* shot)
{
    Owned<SDL_Surface> screen(nullptr, SDL_FreeSurface);
    Owned<SDL_Window> window(nullptr, SDL_DestroyWindow);
    Owned<SDL_Renderer> renderer(nullptr, SDL_DestroyRenderer);
    if (shot != nullptr) {
        screen.reset(SDL_CreateRGBSurfaceWithFormat(
            0, viewsAcross(count) * viewWidth, viewsAcross(count) * viewHeight, 32, SDL_PIXELFORMAT_RGB888));
        renderer.reset(SDL_CreateSoftwareRenderer(screen.get()));
    } else {
        window.reset(SDL_CreateWindow("Celwright crowd demo", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      viewWidth, viewHeight,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
        if (window)
            renderer.reset(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_PRESENTVSYNC));
    }
    if (!renderer)
        return failHerd("there is nothing to draw on");

    Assets assets(renderer.get(), celb);
    if (!assets.refresh())
        return 1;
    Herd herd(assets.library(), count);
    if (shot == nullptr)
        return playHerd(window.get(), renderer.get(), assets, herd);
    for (int played = 0; played < ticksBeforeShot; ++played)
        herd.update();
    drawHerd(renderer.get(), assets, herd);
    SDL_RenderFlush(renderer.get());
    return IMG_SavePNG(screen.get(), shot) == 0 ? 0 : failHerd(shot);
}

} // namespace
} // namespace demo

int main(int argc, char* argv[]) // NOLINT(modernize-avoid-c-arrays): SDL declares it so
{
    const bool hasShot = argc > 3 && std::string_view(argv[argc - 2]) == "--shot";
    const int others = hasShot ? argc - 2 : argc;
    const int count = others == 3 ? SDL_atoi(argv[2]) : demo::usualFoxCount;
    if (others < 2 || others > 3 || argv[1][0] == '-' || count < 1 || count > demo::mostFoxes) {
        std::cerr << "usage: celwright-crowd-demo HERO.celb [COUNT] [--shot FILE]\n"
                  << "COUNT is from 1 to " << demo::mostFoxes << ".\n";
        return 2;
    }
    const int status =
        demo::runHerd(argv[1], static_cast<std::size_t>(count), hasShot ? argv[argc - 1] : nullptr);
    SDL_Quit();
    return status;
}
