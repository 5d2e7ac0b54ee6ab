#include "command_line.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace cel::cli {
namespace {

void storeOrThrow(const std::string& name, const Command::Store& store, const std::string& text)
{
    if (const QString fault = store(QString::fromStdString(text)); !fault.isEmpty())
        throw CLI::ValidationError(name, fault.toStdString());
}

} // namespace

Option& Option::required()
{
    parsed = parsed->required();
    return *this;
}

Option& Option::excludes(Option other)
{
    parsed = parsed->excludes(other.parsed);
    return *this;
}

Option& Option::needs(Option other)
{
    parsed = parsed->needs(other.parsed);
    return *this;
}

Option Command::flag(const char* name, bool& target, const QString& help)
{
    return {m_app.add_flag(name, target, help.toStdString())};
}

Option Command::text(const char* name, const char* shape, QString& target, const QString& help)
{
    const auto parse = [](const QString& given) {
        return given.isEmpty() ? std::nullopt : std::optional(given);
    };
    return value(name, shape, target, "some text", parse, help);
}

Option Command::texts(const char* name, const char* shape, QStringList& target, const QString& help)
{
    const auto append = [&target](const QString& given) {
        target.append(given);
        return QString();
    };
    return {repeated(name, shape, append, help).parsed->allow_extra_args()};
}

Option Command::repeated(const char* name, const char* shape, const Store& store, const QString& help)
{
    const auto storeAll = [name, store](const std::vector<std::string>& given) {
        for (const std::string& one : given)
            storeOrThrow(name, store, one);
    };
    return {m_app.add_option_function<std::vector<std::string>>(name, storeAll, help.toStdString())
                ->type_name(shape)
                ->allow_extra_args(false)};
}

Option Command::single(const char* name, const char* shape, const Store& store, const QString& help)
{
    const auto storeOne = [name, store](const std::string& given) { storeOrThrow(name, store, given); };
    return {m_app.add_option_function<std::string>(name, storeOne, help.toStdString())->type_name(shape)};
}

CommandLine::CommandLine()
    : m_app(std::make_unique<CLI::App>("Celwright turns sprite art into animation that games play.",
                                       "celwright"))
{
    m_app->set_version_flag("--version", "celwright " CELWRIGHT_VERSION);
    m_app->require_subcommand(0, 1);
}

CommandLine::~CommandLine() = default;

Command CommandLine::add(const char* name, const QString& help, std::function<int()> run)
{
    CLI::App* command = m_app->add_subcommand(name, help.toStdString());
    return Command(*command->callback([this, run = std::move(run)] { m_chosen = run; }));
}

int CommandLine::run(int argc, char** argv)
{
    try {
        m_app->parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return m_app->exit(error) == 0 ? success : wrongUsage;
    }
    if (!m_chosen) {
        std::cerr << m_app->help();
        return wrongUsage;
    }
    const int status = m_chosen();
    if (std::cout.flush())
        return status;
    std::cerr << "error: standard output cannot be written\n";
    return badInput;
}

} // namespace cel::cli
