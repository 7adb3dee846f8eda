package quest

// components finds the loops of a graph, by Tarjan's algorithm. It returns each
// vertex's component, and how many there are. No edge leads to a higher number.
func components(edges [][]int32) (component []int32, count int) {
	const open = -1
	component = make([]int32, len(edges))
	order := make([]int32, len(edges)) // from 1, as they are found
	var stack []int32
	var found int32
	var visit func(v int32) int32
	visit = func(v int32) int32 {
		found++
		order[v], component[v], stack = found, open, append(stack, v)
		lowest := found
		for _, to := range edges[v] {
			if order[to] == 0 {
				lowest = min(lowest, visit(to))
			} else if component[to] == open {
				lowest = min(lowest, order[to])
			}
		}
		if lowest == order[v] {
			for component[v] == open {
				component[stack[len(stack)-1]], stack = int32(count), stack[:len(stack)-1]
			}
			count++
		}
		return lowest
	}
	for v := range edges {
		if order[v] == 0 {
			visit(int32(v))
		}
	}
	return component, count
}
