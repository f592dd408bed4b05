#pragma once

// Each returns the exit code, or throws `InputError`.

#include <map>

#include "engine/geometry/hull.h"
#include "formats/points/point_list.h"
#include "formats/scene/scene.h"
#include "playback/instability.h"
#include "ui/app/arguments.h"

namespace impulse {

int polygonCommand(const Arguments& arguments);
int distanceCommand(const Arguments& arguments);
int runCommand(const Arguments& arguments);
int compareCommand(const Arguments& arguments);
int verifyCommand(const Arguments& arguments);
int traceCommand(const Arguments& arguments);
int chartCommand(const Arguments& arguments);
int animateCommand(const Arguments& arguments);
int lessonsCommand(const Arguments& arguments);
/// `lessons site`, for the lessons in that folder or pack.
int siteCommand(const std::string& where, const Arguments& arguments);
int courseCommand(const Arguments& arguments);
int exercisesCommand(const Arguments& arguments);
int snapshotCommand(const Arguments& arguments);
int windowCommand(const Arguments& arguments);

/// Whether an operand is meant as a file or folder, rather than a built-in lesson or a subcommand.
bool namesPath(const std::string& word);

/// With the scale of --pixels-per-meter, if that is given. Otherwise it says on standard error if
/// the file has a scale of its own.
PointList pointListIn(const Arguments& arguments, const std::string& path);
/// With --y-down.
std::vector<Vec2> pointsInMeters(const Arguments& arguments, const PointList& list);
/// With --slop. It says on standard error if points were left out. `events` may be null.
Hull hullOfFile(const Arguments& arguments, Vertices points, const Origin& origin,
                std::string_view keepDents, GeometryTrace* events);

/// Each --label, by the --probe before it.
std::map<std::string, std::string> probeLabels(const Arguments& arguments);

/// The scene that is a command's operand, with --set applied.
Node sceneDocument(const Arguments& arguments);
/// Reads it, and prints its notes to standard error.
Scene readAndReport(const Node& document);
/// On standard error. `run` tells it from others of the same command, or is empty.
void warnOf(const Instability& instability, const Settings& settings, const std::string& run);

}  // namespace impulse
