#include "image/pixel_memory.h"

#include "image/frame_image.h"

#include <cstdlib>
#include <memory>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace cel {
namespace {

using Memory = std::shared_ptr<uchar>;

// A sanitizer must see each image as an allocation of its own.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__)

constexpr std::size_t hugePage = std::size_t{2} << 20U;
constexpr std::size_t usualBlock = 4 * hugePage;
constexpr std::size_t cacheLine = 64;

Memory mapBlock(std::size_t bytes)
{
    const std::size_t mapped = bytes + hugePage;
    void* const start = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        qBadAlloc();
    void* aligned = start;
    std::size_t room = mapped;
    std::align(hugePage, bytes, aligned, room);
    madvise(aligned, bytes, MADV_HUGEPAGE);
    return {static_cast<uchar*>(aligned), [start, mapped](uchar*) { munmap(start, mapped); }};
}

Memory allocate(std::size_t bytes)
{
    if (bytes > usualBlock / 4)
        return mapBlock(bytes);
    thread_local Memory block;
    thread_local std::size_t used = 0;
    if (!block || used + bytes > usualBlock) {
        block = mapBlock(usualBlock);
        used = 0;
    }
    const std::size_t offset = std::exchange(used, (used + bytes + cacheLine - 1) / cacheLine * cacheLine);
    return {block, block.get() + offset};
}

#else

Memory allocate(std::size_t bytes)
{
    return {static_cast<uchar*>(q_check_ptr(std::malloc(bytes))), [](uchar* start) { std::free(start); }};
}

#endif

} // namespace

QImage uninitializedImage(QSize size, qsizetype spareBytes)
{
    if (size.isEmpty())
        return {};
    auto* memory = new Memory(allocate(sizeof(QRgb) * size.width() * size.height() + spareBytes));
    const auto release = [](void* owned) { delete static_cast<Memory*>(owned); };
    return {memory->get(), size.width(), size.height(), pixelFormat, release, memory};
}

} // namespace cel
