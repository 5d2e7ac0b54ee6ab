// One program serves every target, which saves linking the core for each. CELWRIGHT_FUZZ_TARGET chooses.
#include "fuzz/targets.h"
#include "fuzz/text_mutation.h"

#include <QCoreApplication>

#include <iostream>

namespace {
void (*runTarget)(const QByteArray&) = nullptr;
}

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** argv)
{
    static int nameOnly = 1;
    static const QCoreApplication application(nameOnly, *argv);
    for (const cel::fuzz::Target& target : cel::fuzz::targets()) {
        if (qgetenv("CELWRIGHT_FUZZ_TARGET") == target.name)
            runTarget = target.run;
    }
    if (runTarget == nullptr) {
        std::cerr << "CELWRIGHT_FUZZ_TARGET must name a folder of tests/fuzz/inputs\n";
        std::exit(2);
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    // Not a copy, which would have a NUL and spare room after it, where reading too far goes unseen.
    runTarget(QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), static_cast<qsizetype>(size)));
    return 0;
}

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    const QByteArrayView input(bytes, static_cast<qsizetype>(size));
    const bool isText = !input.contains('\0');
    const QByteArray mutated = isText && seed % 4 != 0 ? cel::fuzz::mutateText(input, seed) : QByteArray();
    if (mutated.isEmpty() || static_cast<std::size_t>(mutated.size()) > room)
        return LLVMFuzzerMutate(bytes, size, room);
    std::copy(mutated.begin(), mutated.end(), bytes);
    return mutated.size();
}
