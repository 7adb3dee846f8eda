#include "detour.h"

#include <DetourCommon.h>
#include <DetourCrowd.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <memory>
#include <vector>

namespace {

const int maxNodes = 65535, maxPath = 8192, cornersPerPolygon = 6, headroom = 2;

template <class T>
std::unique_ptr<T, void (*)(T*)> own(T* p, void (*release)(T*)) {
	return {p, release};
}

}  // namespace

struct World {
	dtNavMesh mesh;
	dtNavMeshQuery query;
	dtQueryFilter filter;
	dtCrowd crowd;
	dtPolyRef corridor[maxPath];
	float corners[3 * maxPath];
	int cornerCount;

	dtPolyRef locate(float x, float y, float* on) {
		const float at[3] = {x, 0, y}, reach[3] = {0.4f, 4, 0.4f};
		dtPolyRef polygon = 0;
		query.findNearestPoly(at, reach, &filter, &polygon, on);
		return polygon;
	}
};

// recastPolygons runs Recast's stages on a flat field of open cells, and counts
// the polygons. The cells go in as spans, so it is spared rasterising triangles,
// and its regions are monotone, the quickest kind to build.
int recastPolygons(const unsigned char* open, int width, int height) {
	const float cell = 1, maxError = 0.01f;
	rcContext context(false);
	const float low[3] = {0, 0, 0}, high[3] = {width * cell, 4, height * cell};
	auto field = own(rcAllocHeightfield(), rcFreeHeightField);
	auto compact = own(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
	auto contours = own(rcAllocContourSet(), rcFreeContourSet);
	auto polygons = own(rcAllocPolyMesh(), rcFreePolyMesh);
	if (!rcCreateHeightfield(&context, *field, width, height, low, high, cell, 1)) return 0;
	for (int i = 0; i < width * height; i++) {
		if (open[i]) rcAddSpan(&context, *field, i % width, i / width, 0, 1, RC_WALKABLE_AREA, 1);
	}
	if (!rcBuildCompactHeightfield(&context, headroom, 1, *field, *compact) ||
	    !rcBuildRegionsMonotone(&context, *compact, 0, 0, 0) ||
	    !rcBuildContours(&context, *compact, maxError, 0, *contours) ||
	    !rcBuildPolyMesh(&context, *contours, cornersPerPolygon, *polygons)) {
		return 0;
	}
	return polygons->npolys;
}

World* worldLoad(const unsigned short* verts, int vertCount, const unsigned short* polys, const unsigned char* areas, int polyCount, float cell) {
	const std::vector<unsigned short> flags(polyCount, 1);
	dtNavMeshCreateParams p = {};
	p.verts = verts;
	p.vertCount = vertCount;
	p.polys = polys;
	p.polyAreas = areas;
	p.polyFlags = flags.data();
	p.polyCount = polyCount;
	p.nvp = cornersPerPolygon;
	p.walkableHeight = headroom;
	p.walkableClimb = 1;
	p.cs = cell;
	p.ch = 1;
	p.buildBvTree = true;
	dtVset(p.bmax, 65535 * cell, 4, 65535 * cell);
	unsigned char* data = nullptr;
	int size = 0;
	auto w = std::make_unique<World>();
	if (!dtCreateNavMeshData(&p, &data, &size) || dtStatusFailed(w->mesh.init(data, size, DT_TILE_FREE_DATA)) ||
	    dtStatusFailed(w->query.init(&w->mesh, maxNodes))) {
		return nullptr;
	}
	return w.release();
}

void worldSetCost(World* w, int area, float cost) { w->filter.setAreaCost(area, cost); }

int worldCorners(World* w, const float** corners) {
	*corners = w->corners;
	return w->cornerCount;
}

void worldFree(World* w) { delete w; }

float worldPathLength(World* w, float fromX, float fromY, float toX, float toY) {
	float from[3], to[3];
	const dtPolyRef first = w->locate(fromX, fromY, from), last = w->locate(toX, toY, to);
	int polygons = 0, corners = 0;
	w->query.findPath(first, last, from, to, &w->filter, w->corridor, &polygons, maxPath);
	if (polygons == 0 || w->corridor[polygons - 1] != last) return -1;
	w->query.findStraightPath(from, to, w->corridor, polygons, w->corners, nullptr, nullptr, &corners, maxPath);
	w->cornerCount = corners;
	double length = 0;
	for (int i = 1; i < corners; i++) length += dtVdist2D(&w->corners[3 * i - 3], &w->corners[3 * i]);
	return length;
}

// worldStartCrowd picks the cheapest avoidance that Recast's demo offers.
int worldStartCrowd(World* w, int agents, float radius) {
	if (!w->crowd.init(agents, radius, &w->mesh)) return 0;
	dtObstacleAvoidanceParams cheap = *w->crowd.getObstacleAvoidanceParams(0);
	cheap.velBias = 0.5f;
	cheap.adaptiveDivs = 5;
	cheap.adaptiveRings = 2;
	cheap.adaptiveDepth = 1;
	w->crowd.setObstacleAvoidanceParams(0, &cheap);
	return 1;
}

int worldAddAgent(World* w, float x, float y, float radius, float speed) {
	dtCrowdAgentParams p = {};
	p.radius = radius;
	p.height = headroom;
	p.maxSpeed = speed;
	p.maxAcceleration = 8 * speed;
	p.collisionQueryRange = 3.2f;  // as far as nav's agents look
	p.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE;
	const float at[3] = {x, 0, y};
	return w->crowd.addAgent(at, &p);
}

void worldMoveAgent(World* w, int agent, float x, float y) {
	float to[3];
	if (const dtPolyRef polygon = w->locate(x, y, to)) w->crowd.requestMoveTarget(agent, polygon, to);
}

void worldStep(World* w, float dt) { w->crowd.update(dt, nullptr); }

float worldAgentSpeed(World* w, int agent) { return dtVlen(w->crowd.getAgent(agent)->vel); }
