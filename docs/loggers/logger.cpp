// Climbs the first rung:  g++ -std=c++20 logger.cpp -o logger && impulselab verify -- ./logger

#include <array>
#include <cstdio>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

struct Body {
  std::string id;
  float x, y, vx, vy, angle;
};

Body load(const nlohmann::json& given) {
  const auto [x, y] = given.value("position", std::array<float, 2>{});
  const auto [vx, vy] = given.value("velocity", std::array<float, 2>{});
  return {given.at("id"), x, y, vx, vy, given.value("angle", 0.0f)};
}

void step(std::vector<Body>& bodies) {
  constexpr float h = 1.0f / 60;
  constexpr float gravity = -10;
  for (Body& body : bodies) {
    body.vy += h * gravity;
    body.x += h * body.vx;
    body.y += h * body.vy;
  }
}

int main(int count, char** words) {
  if (count != 3) return 2;
  const auto scene = nlohmann::json::parse(std::ifstream(words[1]));
  const int steps = std::stoi(words[2]);
  const std::set<std::string> written{"fall"};  // Add each rung's name as you write it.
  if (!written.contains(scene.at("name"))) return 3;
  std::vector<Body> bodies;
  for (const auto& given : scene.at("bodies")) bodies.push_back(load(given));

  std::printf("step");
  for (const Body& body : bodies) {
    for (const char* name : {"x", "y", "angle"}) std::printf(",%s.%s", body.id.c_str(), name);
  }
  for (int n = 0; n <= steps; ++n) {
    if (n > 0) step(bodies);
    std::printf("\n%d", n);
    for (const Body& body : bodies) std::printf(",%.9g,%.9g,%.9g", body.x, body.y, body.angle);
  }
  std::printf("\n");
}
