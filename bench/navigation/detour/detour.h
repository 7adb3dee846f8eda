// A C face on Recast and Detour, for cgo.
#ifdef __cplusplus
extern "C" {
#endif

typedef struct World World;

int recastPolygons(const unsigned char* open, int width, int height);
World* worldLoad(const unsigned short* verts, int vertCount, const unsigned short* polys, const unsigned char* areas, int polyCount, float cell);
void worldSetCost(World* w, int area, float cost);
void worldFree(World* w);
float worldPathLength(World* w, float fromX, float fromY, float toX, float toY);
int worldCorners(World* w, const float** corners);
int worldStartCrowd(World* w, int agents, float radius);
int worldAddAgent(World* w, float x, float y, float radius, float speed);
void worldMoveAgent(World* w, int agent, float x, float y);
void worldStep(World* w, float dt);
float worldAgentSpeed(World* w, int agent);

#ifdef __cplusplus
}
#endif
