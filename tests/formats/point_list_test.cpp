#include <QStringEncoder>
#include <QTest>

#include "formats/points/point_list.h"
#include "formats/text/files.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

std::vector<Vec2> pointsIn(const QByteArray& bytes) {
  const Folder folder;
  const std::string path = folder.write("points.csv", bytes).toStdString();
  return readPointList(readTextFile(path), Origin(path)).points;
}

}  // namespace

class PointListTest : public QObject {
  Q_OBJECT

 private slots:
  void readsAsPeopleSaveIt_data() {
    QTest::addColumn<QByteArray>("bytes");
    const auto row = [](const char* name, const QByteArray& bytes) {
      QTest::newRow(name) << bytes;
    };
    const QString plain = "x,y\n1.5,-2\n3,4\n";
    row("plain", plain.toUtf8());
    row("no header or last newline", "1.5,-2\n3,4");
    row("mark and CRLF", "\xEF\xBB\xBFx,y\r\n1.5,-2\r\n3,4\r\n");
    row("bare CR", "x,y\r1.5,-2\r3,4\r");
    row("UTF-16", QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(plain));
    row("Latin-1 title", "Fl\xFCgel\nx,y\n1.5,-2\n3,4\n");
    row("swapped and named", "name,Y (m),X (m)\nnose,-2,1.5\ntail,4,3\n");
    row("decimal commas", "x;y\n1,5;-2\n3;4\n");
    row("tabs", "1.5\t-2\n3\t4\n");
    row("spaces", "  1.5   -2\n 3 4\n");
    row("quotes, blanks and comments", "# wing\n\"x\",\"y\"\n\n\"1.5\",\"-2\"\n,\n3,4,\n");
    row("names without a header", "Wing (2024)\nA,1.5,-2\nB,3,4\n");
    row("labels", "A: 1.5, -2\nB: 3, 4\n");
    row("loose names", "id,pos_y,pos_x\n1,-2,1.5\n2,4,3\n");
    row("Markdown", "| x | y |\n|---|---|\n| 1.5 | -2 |\n| 3 | 4 |\n");
    row("a fence and units", "```csv\nx,y\nm,m\n1.5 m,-2 m\n3,4\n```\n");
    row("MATLAB", "P = [1.5 -2; 3 4];");
    row("Desmos", R"(\left(1.5,-2\right),\left(3,4\right))");
    row("a Desmos table", "x_1\ty_1\n1.5\t-2\n3\t4\n");
    row("Rust", "let v: [[f32; 2]; 2] = [[1.5, -2.0], [3.0, 4.0]];");
    row("Godot", "polygon = PackedVector2Array(1.5, -2, 3, 4)");
    row("a flat array, spaced in pairs", "local v = {1.5,-2, 3,4}");
    row("Unity", "- - {x: 1.5, y: -2}\n  - {x: 3, y: 4}\n");
    row("TikZ", "\\draw (1.5,-2) -- (3,4) -- cycle;");
    row("a canvas path", "ctx.beginPath();\nctx.moveTo(1.5, -2);\nctx.lineTo(3, 4);\n");
    row("two rows", "y\t-2\t4\nx\t1.5\t3\n");
    row("JSON objects",
        R"({"name": "wing 7", "version": 2, "points": [{"id": 9, "x": 1.5, "y": -2}, {"y": 4, "x": 3}]})");
    row("JSON columns", R"({"x": [1.5, 3], "y": [-2, 4]})");
    row("GeoJSON", R"({"type": "Polygon", "coordinates": [[[1.5, -2], [3, 4]]]})");
    row("Python", "pts = np.array([(1.5, -2),  # 1st\n  (3., 4.)], dtype=np.float32)\n");
    row("printed by numpy", "[[ 1.5 -2. ]\n [ 3.   4. ]]\n");
    row("C++ array", "std::array<Vec2, 2> v{{ {1.5f, -2.0f}, /* 7 */ {.x = 3, .y = 4} }};");
    row("C++ calls",
        "std::vector<b2Vec2> v;\nv.push_back(b2Vec2(1.5, -2));\nv.push_back(b2Vec2(3, 4));\n");
    row("C++ fields", "b2Vec2 v[2];\nv[0].x = 1.5; v[0].y = -2;\nv[1].x = 3; v[1].y = 4;\n");
    row("Box2D",
        "b2Vec2 v[2];\nv[0].Set(1.5f, -2);\nv[1].Set(3, 4);\nint count = 2;\nshape.Set(v, 2);\n");
    row("a flat array, a pair a line", "float v[] = {\n  1.5, -2,\n  3, 4,\n};\n");
    row("YAML", "- x: 1.5\n  y: -2\n- x: 3\n  y: 4\n");
    row("bullets", "- A'(1,5 | −2)\n- B(3 | 4)\n");
    row("numbered", "1. (1.5, -2)\n2. (3, 4)\n");
    row("WKT", "SRID=4326;polygon((1.5 -2,\n3 4,1.5 -2))");
    row("SVG", "<svg width=\"90\"><polyline points='1.5-2\n3,4'/></svg>");
    row("true minus and exponent", "15e-1,−2\n+3,4\n");
  }
  void readsAsPeopleSaveIt() {
    QFETCH(QByteArray, bytes);
    QVERIFY(pointsIn(bytes) == (std::vector<Vec2>{{1.5, -2}, {3, 4}}));
  }

  void readsWhatProgramsExport_data() {
    QTest::addColumn<QByteArray>("bytes");
    const auto row = [](const char* name, const QByteArray& bytes) {
      QTest::newRow(name) << bytes;
    };
    row("NumPy", "# y,x\n-2e0,1.5e0\n4,3\n");
    row("NumPy, with other separators", "# y, x\n-2 1.5\n4 3\n");
    row("NumPy, among comments", "# a wing\n# y (m)  x (m)\n# in meters\n-2,1.5\n4,3\n# x,y\n");
    row("a labeled comment", "#Columns: y,x\nA,-2,1.5\nB,4,3\n");
    row("a comment of prose", "# y and x of the wing\n1.5 -2\n3 4\n");
    row("a header under a comment", "# y,x\nx,y\n1.5,-2\n3,4\n");
    row("a line break in a cell", "x,y,note\n1.5,-2,\"was\n9,9,\n# \"\"a\"\"\n\"\n3,4,\n");
    row("a line break in a header", "\"y\n(m)\";\"x\n(m)\"\n-2;1,5\n4;3\n");
    row("inches", "name,x,y\n5\" nail,1.5,-2\n6 \",3,4\n");
    row("Unity's offset",
        "m_Offset: {x: 1, y: 2}\nm_Points:\n  m_Paths:\n  - - {x: 0.5, y: -4}\n    - {x: 2, y: "
        "2}\n");
    row("Unity, selected from a key",
        "m_Offset: {x: 1, y: 2}\n  m_Points:\n    m_Paths:\n    - - {x: 0.5, y: -4}\n      - {x: "
        "2, y: 2}\n");
    row("a Unity prefab",
        "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!4 &1 stripped\nTransform:\n"
        "  m_LocalScale: {x: 1, y: 1, z: 1}\n--- !u!61 &2\nBoxCollider2D:\n  m_Offset: {x: 7, y: "
        "7}\n"
        "--- !u!68 &3\nEdgeCollider2D:\n  m_Offset: {x: 1, y: 0}\n  m_Points:\n"
        "  - {x: 0.5, y: -2}\n  - {x: 2, y: 4}\n");
    // A quarter turn takes (x, y) to (−y, x).
    row("a Tiled map",
        R"({"layers": [{"x": 0, "y": 0, "offsetx": 1, "objects": [)"
        R"({"x": 5, "y": 5, "width": 2, "height": 2, "rotation": 0, "visible": true},)"
        R"({"x": 0.5, "y": -2, "rotation": 90, "visible": true,)"
        R"("polygon": [{"x": 0, "y": 0}, {"x": 6, "y": -1.5}]}]}]})");
    row("a Tiled map as XML",
        R"(<?xml version="1.0"?><map><objectgroup offsety="-2">)"
        R"(<object x="1.5" y="0" rotation="90"><polyline points="0,0 6,-1.5"/></object></objectgroup></map>)");
    row("GeoJSON features",
        R"({"type": "FeatureCollection", "bbox": [1, -2, 3, 4], "features": [)"
        R"({"type": "Feature", "properties": {"floors": 2, "door": [7, 7]}, "geometry":)"
        R"({"type": "MultiPolygon", "coordinates": [[[[1.5, -2], [3, 4], [1.5, -2]]]]}}]})");
    row("JSON in a fence", "```json\n{\"scale\": 1, \"v\": [[\"1.5\", -2], [3, 4]]}\n```\n");
    row("named in JSON", R"([{"name": "A", "at": [1.5, -2]}, {"name": "B", "at": [3, 4]}])");
    row("YAML with an offset of 0", "offset: {x: 0, y: 0}\npoints:\n- [1.5, -2]\n- [3, 4]\n");
    row("SVG with what is not drawn",
        "<svg><!-- <polygon points='0,0 9,9'/> --><marker><polygon points='0,0 1,1'/></marker>"
        "<text transform='scale(2)' x='1' y='1'/>"
        "<polygon style='text-transform: uppercase' points = '1.5,-2&#10;3,4'/></svg>");
    row("HTML", "<!DOCTYPE html><html><br><!-- <svg> --><svg><polygon points='1.5,-2 3,4'/></svg>");
    row("an attribute alone", R"(points="1.5,-2 3,4")");
    row("XML", R"(<shape><p y="-2" x="1.5"/><p x="3" y="4"/></shape>)");
  }
  void readsWhatProgramsExport() {
    QFETCH(QByteArray, bytes);
    const std::vector<Vec2> points = pointsIn(bytes);
    QCOMPARE(points.size(), 2U);
    VERIFY_NEAR(length(points[0] - Vec2{1.5, -2}) + length(points[1] - Vec2{3, 4}), 0, 1e-14);
  }

  void noTextInAQuotedCellChangesThePoints() {
    Dice dice(0);
    const QByteArrayList pieces{"\n", "\"", ",", ";", "\t", " ", "9", "# ", "x", "y", "(", "|"};
    for (int trial = 0; trial < 200; ++trial) {
      const QByteArray separator(1, ",;\t"[dice.below(3)]);
      QByteArray bytes = QByteArrayList{"x", "note", "y\n"}.join(separator);
      std::vector<Vec2> points;
      for (int row = 0; row < 4; ++row) {
        QByteArray note;
        for (int i = dice.below(8); i > 0; --i) note += pieces[dice.below(12)];
        points.push_back(dice.point(9));
        bytes += QByteArrayList{QByteArray::number(points.back().x, 'g', 17),
                                '"' + note.replace("\"", "\"\"") + '"',
                                QByteArray::number(points.back().y, 'g', 17) + "\n"}
                     .join(separator);
      }
      QVERIFY2(readPointList(bytes.toStdString(), {}).points == points, bytes);
    }
  }

  void aMissingValueIsNotBlamedOnTheHeader() {
    for (const char* bytes : {"x,y\n1,2\nNA,3\n", "NA,NA\n1,2\n", "1,NA\n1,2\n"})
      QVERIFY(QString(refusalOf([&] { pointsIn(bytes); })).endsWith("\"NA\" is not a number"));
  }

  void refusesWhatWouldBeMisread_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    const auto row = [](const QByteArray& bytes, const char* message) {
      QTest::newRow(message) << bytes << QString(message);
    };
    const QByteArray polygon = R"(<polygon id="a" points="0,0 1,0 1,1"/>)";
    row("<svg>\n<g style='transform: scale(2)'>\n" + polygon + "</g></svg>", ":2: this transform");
    row("<svg><style>#a { rotate: 9deg }</style>" + polygon + "</svg>", "in this style sheet");
    row("<svg>\n\n<svg viewBox='0 0 1 2'>" + polygon + "</svg></svg>", ":3: this transform");
    row("<svg><defs>" + polygon + "</defs>\n<use href='#a' x='5'/></svg>", ":2: this <use>");
    row("<svg>" + polygon + "\n<polyg", ":2: not valid XML");
    row("<svg><path d='M0 0'/><!--" + polygon + "--></svg>", "only the \"points\" of a polygon");
    row("m_Paths:\n- - {x: 0, y: 0}\n- - {x: 5, y: 0}\n", ":3: there are points in more than one");
    row("- - {x: 0, y: 0}\n      - {x: 1, y: 0}\n\n    - - {x: 5, y: 0}\n",
        ":4: there are points in more");
    row(R"({"points": [[0, 0, 0], [1, 1, 0]], "edges": [[0, 1], [1, 0]]})", "has 3 numbers");
    row("m_LocalScale: {x: 2, y: 1, z: 1}\nm_Points:\n- {x: 0, y: 0}\n",
        "\"m_LocalScale\" may move");
    row("offset: {x: 1, y: 0}\npoints:\n- {x: 0, y: 0}\n", ":1: \"offset\" may move");
    row("origin: {x: 1, y: 0}\n\t- {x: 0, y: 0}\n\t- {x: 1, y: 1}\n", ":1: \"origin\" may move");
    row(R"({"rotation": 30, "points": [[0, 0], [1, 1]]})", "\"rotation\" may move");
    row("shape = {scale: 2, points: [[0, 0], [1, 1]]}", "\"scale\" may move");
    row(R"({"columns": ["y", "x"], "data": [[0, 0], [1, 2]]})", "puts y first");
    row(R"({"type": "Polygon", "coordinates": [[[0, 0], [9, 9]], [[1, 1], [2, 2]]]})", "a hole");
    row("x,y,note\n0,0,\"a\nb\"\n1,two\n", ":4: \"two\" is not a number");
  }
  void refusesWhatWouldBeMisread() { refusesWithPlaceAndCause(); }

  void refusesWithPlaceAndCause_data() {
    QTest::addColumn<QByteArray>("bytes");
    QTest::addColumn<QString>("message");
    const auto row = [](const QByteArray& bytes, const char* message) {
      QTest::newRow(message) << bytes << QString(message);
    };
    row("", "points.csv: no points");
    row("x,y\n1,2\n3,four\n", "points.csv:3: \"four\" is not a number");
    row("x,y\n1,2\n\n3\n", "points.csv:4: column 2 is empty");
    row("x,y\n#DIV/0!,4\n", "points.csv:2: \"#DIV/0!\" is not a number");
    row("1,2,3\n", "points.csv:1: 3 columns where 2 are expected");
    row("lat,lon\n1,2\n3,4\n", "points.csv:1: \"lat\" is not a number");
    row("n,x,y\nA,1,2\nTotal,1,2\n", "points.csv:3: the row \"Total\" looks like a summary");
    row("x\ty\n1,200\t300\n800\t1,100\n", "points.csv:2: \"1,200\" is ambiguous");
    row("A = (1,1)\nB = (5,1)\nD = Midpoint(E, F)\n", "points.csv:3: \"D\" is not a pair");
    row("createCanvas(400, 400);\nvertex(1, 1);\nvertex(5, 1);",
        "points.csv:1: \"(400, 400)\" is not written as the other");
    row("p.Add(new V(1, 1));\np.Add(new V(5, 1));\nrb.position = new V(0, 10);", "points.csv:3:");
    row("A,1,2\n3,4,5\n", "points.csv:2: 3 columns where 2 are expected");
    row("[Vec2(0, 0),\n Vec2(w, h),\n Vec2(1, 1)]", "points.csv:2: \"Vec2\" is not a pair");
    row("[(0, 0),\n (1, 1),\n origin]", "points.csv:3: \"origin\" is not a pair");
    row("[(0, 0), (2, 2),\n (1 - 2, 1)]", "points.csv:2: \"(1 - 2, 1)\" is not a pair");
    row("v[0].Set(0, 0);\nv[1].Set(1, 0);\nv[2] = tip;", "points.csv:3:");
    row("A = (0, 0)\nB = (a, b)\nC = (1, 1)", "points.csv:2: \"(a, b)\" is not a pair");
    row("[V(0, 0), V(1, 0),\n V(1, 1) * k]", "points.csv:2: \"(1, 1)\" is part of an expression");
    row("[V(0, 0), V(1, 0),\n\n -V(1, 1)]", "points.csv:3: \"(1, 1)\" is part of an expression");
    row("[[0, 0], [1, 1]].map(grow)", "is part of an expression");
    row("[{x: 1, y: 2},\n {x: 3}]", "points.csv:2: this x has no y");
    row("[{x: 1, y: 2},\n {x: 3 * 2, y: 1}]", "points.csv:2: this x is not a plain number");
    row("[[0, 0, 0], [1, 1, 0]]", "has 3 numbers, and a point has two");
    row("[0, 0, 4, 0, 4, 3]", "has 6 numbers");
    row("[[0, 0], [1, 1],\n [2]]", "points.csv:2:");
    row("a = [(0, 0), (1, 0)]\nb = [(5, 5), (6, 5)]",
        "points.csv:2: there are points in more than one list");
    row("g = V(0, -10);\nv[0] = V(0, 0);\nv[1] = V(1, 0);",
        "points.csv:1: this pair is not an element");
    row("scale = 40\nA = (0, 0)\nB = (1, 0)",
        "points.csv:1: the number \"40\" is not part of a point");
    row("x = [1, 2, 3]\ny = [4, 5]", "3 values of x, and 2 of y");
    row("[(0, 0), (1px, 2px)]", "\"1px\" is not a number");
    row("[(0, 0),\n (1, 2]", "points.csv:2: this closing bracket");
    row("POLYGON ((0 0, 9 0, 9 9),\n (1 1, 2 1, 2 2))", "a hole");
    row("POLYGON Z ((0 0 1, 9 0 1, 9 9 1))", "has 3 numbers");
    row("<polygon points=\"0,0 1,0 1\"/>", "an x or a y is missing");
    row("<g transform=\"scale(2)\"><polygon points=\"0,0 1,0 1,1\"/></g>", "this transform");
    row(QByteArray(99, '['), "nested more than");
    row("\u00a0\n\u00a0\n", "no points");
    row("1,nan\n", "points.csv:1: \"nan\" is not a number");
    row("1,1e10\n", "points.csv:1: \"1e+10\" is beyond the limit");
    row("x;y\n1.5;2\n1,000;3\n", "points.csv:3: \"1,000\" is ambiguous");
    row(QByteArray("\x89PNG\0\0\0", 7), "points.csv: this is not a text file");
    row(QByteArray("1,2\n").repeated(100'001),
        "points.csv:100001: more than the limit of 100000 points");
  }
  void refusesWithPlaceAndCause() {
    QFETCH(QByteArray, bytes);
    QFETCH(QString, message);
    VERIFY_SAYS(refusalOf([&] { pointsIn(bytes); }), message);
  }
};

QTEST_GUILESS_MAIN(PointListTest)
#include "point_list_test.moc"
