// A C face on Recast and Detour, for cgo.
#ifdef __cplusplus
extern "C" {
#endif

typedef struct World World;

World* worldBuild(const unsigned char* open, int width, int height, float cell, float maxError);
void worldFree(World* w);
float worldPathLength(World* w, float fromX, float fromY, float toX, float toY);
int worldStartCrowd(World* w, int agents, float radius);
int worldAddAgent(World* w, float x, float y, float radius, float speed);
void worldMoveAgent(World* w, int agent, float x, float y);
void worldStep(World* w, float dt);
float worldAgentSpeed(World* w, int agent);

#ifdef __cplusplus
}
#endif
