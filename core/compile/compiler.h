#pragma once

#include "art/art.h"
#include "compile/compiled_project.h"

#include <QSet>

namespace cel {

/// Fills a CompiledProject part by part, reporting what is wrong. The result always loads: a wrong key
/// gets a stand-in, so that its clip can still be previewed and mended, and a wrong machine is left out.
class Compiler {
public:
    Compiler(const Project& project, const Art& art, QString projectPath, Diagnostics& diagnostics);

    /// For a preview, whose faults nobody reads. Formatting each key's place is most of the compiler's work.
    void skipDescribingFaults() { m_describes = false; }
    void expectKeys(qsizetype count) { m_out.expectKeys(count); }
    void addAllFrames();
    void addClip(const Clip& clip);
    /// After all the clips that it plays.
    void addMachine(const Machine& machine);
    /// After all clips. It gets counterparts only for the frames that they show, unless there are none, as in
    /// a pack of skins.
    void addSkin(const Skin& skin);
    /// After all the clips, machines and skins that it names.
    void addCharacter(const Character& character);
    /// After all clips and machines.
    void describeEvents();
    [[nodiscard]] CompiledProject finish() { return std::move(m_out); }

private:
    struct RuleSet;

    void checkTiming(const Clip& clip, const Place& place);
    qint64 durationOf(const Key& key, const Clip& clip, const Place& place);
    void addKey(const Key& key, const Clip& clip, qint64 duration, const Place& place);
    std::uint32_t addPoints(const Key& key, const Clip& clip, QPointF anchor, const Place& place);
    std::uint32_t addBoxes(const Key& key, const Clip& clip, QPointF anchor, const Place& place);
    void reportMissingFrame(const QString& name, const Place& place);
    void addCombat(const Key& key, const Clip& clip, const Place& place);
    void checkWindows(const QStringList& windows, const Place& place);
    float coordinate(double value, const Place& place);

    void checkParameters(const Machine& machine, const Place& place);
    void checkStates(const Machine& machine, const Place& place);
    void checkDirections(const Machine& machine, const Directions& directions, const Place& place);
    void checkVariants(const Machine& machine, const Place& place);
    void checkClipName(const QString& name, const Place& place);
    void checkNumberParameter(const Machine& machine, const QString& name, const Place& place);
    void emitState(const Machine& machine, const State& state, std::uint32_t exitCount);
    void emitVariant(const Machine& machine, const Variant& variant);
    RuleSet compileRules(const Machine& machine, const Place& place);
    void emitMachine(const Machine& machine, const RuleSet& rules);

    void checkSkin(const Skin& skin, const Place& place);
    void checkWhatPartPlays(const CharacterPart& part, const Character& character, const Place& place);
    void checkCarrier(const CharacterPart& part, const Character& character, const Place& place);
    void checkFeeds(const CharacterPart& part, const Character& character, const Place& place);
    void checkSharedParameters(const Character& character, const Place& place);
    void emitPart(const CharacterPart& part, const Character& character);
    /// `pattern` takes the name and a suggestion. False if the name is unknown.
    bool checkKnown(const QString& name, const QStringList& known, const QString& pattern,
                    const Place& place);

    /// `what` is one of `places`.
    template <class Name>
    Place inside(const Place& place, QString (*what)(Name), std::type_identity_t<Name> name,
                 Id part = {}) const
    {
        return m_describes ? place.inside(what(name), part) : place;
    }
    /// False if the name is empty, unusable or already in `taken`, to which it is added.
    bool checkName(const QString& name, QSet<QString>& taken, const Place& place);
    void checkValue(const Cue::Value& value, const Place& place);
    void checkProperties(const QList<Property>& properties, const Place& place);
    void checkCues(const QList<Cue>& cues, const Place& place);
    void error(const Place& place, const QString& cause);
    /// Suggesting a name compares it with every other, so only the first few errors get a suggestion.
    [[nodiscard]] bool suggests() const { return m_describes && m_errorCount < 20; }
    [[nodiscard]] QString unknownState(const QString& name, const Machine& machine,
                                       bool orGroup = false) const;

    const Project& m_project;
    const Art& m_art;
    QString m_path;
    Diagnostics& m_diagnostics;
    CompiledProject m_out;
    bool m_describes = true;
    qsizetype m_errorCount = 0;
    QSet<QString> m_clipNames;
    QSet<QString> m_machineNames;
    QHash<QString, std::uint32_t> m_clipIndices;
    QHash<QString, std::uint32_t> m_machineIndices;
    QSet<QString> m_shownFrames;
    QSet<QString> m_skinNames;
    QHash<QString, std::uint32_t> m_skinIndices;
    QSet<QString> m_characterNames;
};

/// Each state's index by its name. If two share a name, the first has it.
QHash<QString, qsizetype> stateIndicesOf(const Machine& machine);
/// The states that each name in a rule's `from` or `except` stands for.
using Coverage = QHash<QString, QList<std::uint32_t>>;
Coverage coverageOf(const Machine& machine);
/// The states that the rule applies in, in order.
QList<std::uint32_t> statesOf(const Rule& rule, const Coverage& coverage);

} // namespace cel
