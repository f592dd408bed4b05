#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

// Each may include only those before it. −1 for a library's header.
int layerOf(const QString& path) {
  static const QStringList layers{"engine/math/",      "engine/trace/",
                                  "engine/geometry/",  "engine/dynamics/",
                                  "engine/collision/", "engine/constraints/",
                                  "engine/solver/",    "engine/world/",
                                  "engine/impulse.h",  "playback/",
                                  "formats/",          "lab/",
                                  "course/",           "ui/"};
  // The solver uses the bundles, and is itself compiled for each width of them.
  if (path.startsWith("engine/batch/")) return static_cast<int>(layers.indexOf("engine/solver/"));
  for (int i = 0; i < layers.size(); ++i) {
    if (path.startsWith(layers[i])) return i;
  }
  return -1;
}

QStringList sourceFiles() {
  QStringList paths;
  for (const char* folder : {"src", "ui"}) {
    QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) paths << files.next();
  }
  return paths;
}

// Files are named as an include would name them.
QMap<QString, QStringList> includesByFile() {
  QMap<QString, QStringList> includes;
  for (const QString& path : sourceFiles()) {
    const QString relative = path.mid(sourcePath("").size());
    QStringList& names = includes[relative.startsWith("src/") ? relative.mid(4) : relative];
    for (const QByteArray& line : contentsOf(path).split('\n')) {
      if (line.startsWith("#include ")) names << line.trimmed().mid(10).chopped(1);
    }
  }
  return includes;
}

}  // namespace

class LayeringTest : public QObject {
  Q_OBJECT

 private slots:
  void includesRunOneWay() {
    const QMap<QString, QStringList> includes = includesByFile();
    QVERIFY(includes.size() > 100);
    for (const auto& [file, names] : includes.toStdMap()) {
      QVERIFY2(layerOf(file) >= 0, qPrintable(file));
      for (const QString& name : names) {
        // The search for contacts has caches and prefetches too.
        const bool helped =
            file.startsWith("engine/collision/") && name.startsWith("engine/batch/");
        QVERIFY2(layerOf(name) <= layerOf(file) || helped, qPrintable(file + " includes " + name));
      }
    }
  }

  void librariesStayInTheirLayers() {
    static const QRegularExpression standard("^[a-z_]+$");
    static const QRegularExpression charts("^Q(Chart|.*Series|.*Axis|Legend)$");
    for (const auto& [file, names] : includesByFile().toStdMap()) {
      for (const QString& name : names) {
        const QByteArray where = (file + " includes " + name).toUtf8();
        const bool mayUse = (file.startsWith("playback/") && name.startsWith("Eigen/")) ||
                            (file.startsWith("engine/batch/") && name.startsWith("xsimd/"));
        if (layerOf(file) <= layerOf("playback/") && !mayUse)
          QVERIFY2(layerOf(name) >= 0 || name.contains(standard), where);
        if (name.startsWith("ui/app/")) QVERIFY2(file.startsWith("ui/app/"), where);
        if (name.contains(charts)) QVERIFY2(file.startsWith("ui/charts/"), where);
      }
    }
  }

  // Each of these runs events in the middle of whatever called it.
  void nothingPumpsEvents() {
    static const QRegularExpression pump(
        R"(processEvents|sendPostedEvents|QEventLoop|<QProgressDialog>)");
    for (const QString& path : sourceFiles())
      QVERIFY2(!QString(contentsOf(path)).contains(pump), qPrintable(path));
  }

  void noLessonIsNamedInCode() {
    const QStringList ids =
        QDir(sourcePath("lessons")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    QVERIFY(!ids.isEmpty());
    for (const QString& path : sourceFiles()) {
      const QString text = contentsOf(path);
      for (const QString& id : ids) QVERIFY2(!text.contains(id), qPrintable(path));
    }
  }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "layering_test.moc"
