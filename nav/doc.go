// Package nav finds shortest paths in a 2D world and moves crowds along them.
//
// It has three layers, and each can be used without those after it.
//
// # The mesh
//
// [Build] turns a map's obstacles and a unit's radius into a [Mesh] of
// convex polygons: the places where the unit's centre may be. Obstacles may be
// any polygons at all. A [Terrain] adds each [Area] that is slow or quick to
// cross, and each [Link]. The mesh never changes; when the obstacles do,
// [Mesh.With] and [Mesh.Without] make another at little cost. It answers the quick
// questions: [Mesh.Contains], [Mesh.Nearest], [Mesh.Reachable], [Mesh.Raycast] and [Mesh.Sight].
//
//	mesh, err := nav.Build(nav.Rect{Max: nav.Vec{X: 40, Y: 24}}, rocks, 0.35)
//
// # Paths
//
// A [Query] finds paths that are truly the shortest, at any angle, and
// knows at once when there is none. Among areas and links it finds the cheapest.
//
//	path, ok := nav.NewQuery(mesh).Path(nil, from, to)
//
// On a large map that stays as it is, an [Index] gives the same lengths many times as fast.
//
// # Crowds
//
// A [Crowd] walks each [Agent] to its goal, round every [Post] and past
// the other agents, who may be of any size. They queue at gates and links, make way, and never overlap.
// One can pursue another, be driven by a player, or march in a formation. For a game
// that counts in pixels, call [Crowd.SetUnitsPerMetre], and for a very large
// crowd, [Crowd.SetThinkRate].
//
//	crowd := nav.NewCrowd(mesh)
//	agent := crowd.Add(from, 0.35, 3.5)
//	agent.MoveTo(to, 0.1)
//	for agent.State() == nav.Moving {
//		crowd.Step(1.0 / 60)
//	}
//
// # Determinism
//
// Everything is deterministic: the same calls give the same bits on every
// platform and with any number of cores, which is what replays and lockstep
// multiplayer need. [Crowd.MarshalBinary] saves a crowd in mid-stride,
// and [LoadCrowd] brings it back.
package nav
