// A thin front for CLI11, whose header is slow to compile.
#pragma once

#include <QStringList>

#include <functional>
#include <memory>
#include <optional>

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace cel::cli {

inline constexpr int success = 0;
inline constexpr int badInput = 1;
inline constexpr int wrongUsage = 2;

struct Option {
    CLI::Option* parsed;

    Option& required();
    Option& excludes(Option other);
    Option& needs(Option other);
};

/// The options of one command. Each `target` must last until the command has run.
class Command {
public:
    /// Takes an option's text, and returns what is wrong with it, or nothing.
    using Store = std::function<QString(const QString&)>;

    explicit Command(CLI::App& app) : m_app(app) {}

    Option flag(const char* name, bool& target, const QString& help);
    Option text(const char* name, const char* shape, QString& target, const QString& help);
    Option texts(const char* name, const char* shape, QStringList& target, const QString& help);
    /// May be given many times, with one value each time, so that an input may follow.
    Option repeated(const char* name, const char* shape, const Store& store, const QString& help);
    Option project(QString& target) { return text("project", "P.celw", target, "The project").required(); }

    /// An option whose text `parse` turns into a value, or into nothing if it is not `expected`.
    template <class Target, class Parse>
    Option value(const char* name, const char* shape, Target& target, const QString& expected, Parse parse,
                 const QString& help)
    {
        const auto store = [&target, expected, parse](const QString& given) {
            const auto parsed = parse(given);
            if (!parsed)
                return "expected " + expected + ", not \"" + given + '"';
            if constexpr (std::is_same_v<const Target, decltype(parsed)>)
                target = parsed;
            else
                target = *parsed;
            return QString();
        };
        return single(name, shape, store, help);
    }

    template <class Target>
    Option integer(const char* name, Target& target, int least, int most, const QString& help)
    {
        const auto parse = [=](const QString& given) {
            bool isInteger = false;
            const int number = given.toInt(&isInteger);
            return isInteger && number >= least && number <= most ? std::optional(number) : std::nullopt;
        };
        return value(name, "N", target, QString("a whole number from %1 to %2").arg(least).arg(most), parse,
                     help);
    }

private:
    Option single(const char* name, const char* shape, const Store& store, const QString& help);

    CLI::App& m_app;
};

class CommandLine {
public:
    CommandLine();
    ~CommandLine();
    Q_DISABLE_COPY_MOVE(CommandLine)

    /// A `Job` holds the command's options: it has describe(Command&), and run(), which returns the exit
    /// status.
    template <class Job>
    void add(const char* name, const QString& help)
    {
        const auto job = std::make_shared<Job>();
        Command command = add(name, help, [job] { return job->run(); });
        job->describe(command);
    }

    /// Returns the exit status.
    int run(int argc, char** argv);

private:
    Command add(const char* name, const QString& help, std::function<int()> run);

    std::unique_ptr<CLI::App> m_app;
    std::function<int()> m_chosen;
};

} // namespace cel::cli
