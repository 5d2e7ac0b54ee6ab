// Helpers that all tests share. They throw if the set-up itself fails.
#pragma once

#include "document/document.h"

#include <celwright/celwright.hpp>

#include <QTemporaryDir>

#include <ostream>

// Lets test frameworks print Qt's text.
inline void PrintTo(const QString& text, std::ostream* out)
{
    *out << '"' << text.toStdString() << '"';
}

inline void PrintTo(const QByteArray& bytes, std::ostream* out)
{
    *out << bytes.left(4000).toStdString();
}

namespace cel::test {

/// A file of the checkout.
QString repoPath(const QString& relative);
QString samplePath(const QString& file = "hero.celw");

/// A file of the corpus, or empty if there is no corpus. Under CI its absence is an error.
QString corpusPath(const QString& relative);
inline constexpr const char* noCorpus = "there is no corpus at ../shared/corpus";

QByteArray contentsOf(const QString& path);

/// A folder that lasts as long as the test.
class Sandbox {
public:
    [[nodiscard]] QString path(const QString& relative = {}) const;
    QString write(const QString& relative, const QByteArray& bytes) const;
    QString write(const QString& relative, const QImage& image) const;
    /// Copies the sample into it, and returns the project's path.
    QString copySample(const QString& folder = samplePath("")) const;

private:
    QTemporaryDir m_folder;
};

/// Opaque, with every pixel a different colour, and different for each seed.
QImage distinctPixels(QSize size, int seed = 0);
/// Clear, with `art` at `position`.
QImage onCanvas(QSize size, QPoint position, const QImage& art);
/// A row of cells, each with a distinct figure of the given seed in its middle; a negative seed is empty.
QImage stripOf(QSize cell, const QList<int>& seeds);
QImage loadImage(const QString& path);

LoadedProject open(const QString& path);
/// A project beside the conformance cases, whose frames are f_0 to f_7. `members` is the rest of its JSON.
LoadedProject projectWith(const QByteArray& members);
rt::Library libraryOf(const LoadedProject& loaded);
const rt::Library& conformanceLibrary();

/// A sink that spells notices as traces do.
struct Notices {
    QStringList list;
    void operator()(const rt::Notice& notice);
    /// Joined with spaces; empties the list.
    QString take();
};

/// Draws a pose as a game would, from the pages beside a .celb, with the anchor in the middle.
QImage drawPose(const rt::Library& library, const QString& folder, const rt::Pose& pose, QSize canvas);

} // namespace cel::test
