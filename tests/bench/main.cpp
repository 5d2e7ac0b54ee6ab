#include "bench.h"

#include <QCoreApplication>

#include <benchmark/benchmark.h>

#include <iomanip>
#include <iostream>
#include <map>

namespace cel::bench {
namespace {

class MedianCatcher : public benchmark::BenchmarkReporter {
public:
    bool ReportContext(const Context& /*context*/) override { return true; }
    void ReportRuns(const std::vector<Run>& runs) override
    {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median")
                median = run.GetAdjustedRealTime();
        }
    }

    double median = 0;
};

} // namespace

void print(const std::string& name, double value)
{
    std::cout << name << ": " << std::setprecision(3) << value << '\n' << std::flush;
}

double nanosecondsOf(const std::function<void()>& work)
{
    const auto loop = [&](benchmark::State& state) {
        while (state.KeepRunning())
            work();
    };
    benchmark::RegisterBenchmark("work", loop)->Repetitions(5)->MinTime(0.3)->UseRealTime();
    MedianCatcher catcher;
    benchmark::RunSpecifiedBenchmarks(&catcher);
    benchmark::ClearRegisteredBenchmarks();
    return catcher.median;
}

} // namespace cel::bench

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const std::map<std::string, void (*)()> benchmarks{{"runtime", cel::bench::runtime},
                                                       {"slice", cel::bench::slice}};
    if (argc > 1 && !benchmarks.contains(argv[1])) {
        std::cerr << "There is no such benchmark. There are:\n";
        for (const auto& [name, run] : benchmarks)
            std::cerr << "  " << name << '\n';
        return 2;
    }
    for (const auto& [name, run] : benchmarks) {
        if (argc == 1 || name == argv[1])
            run();
    }
    return 0;
}
