package inspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/gatherer/gatherer/ai"
)

// roster is the agents that are watched.
type roster struct {
	all    []*agent // in order of id, with some that are gone
	byName map[string]*agent
	byMind map[*ai.Context]*agent
	lastID int
}

// newcomer returns an agent with the next id, and a name that is free.
func (r *roster) newcomer(wish string) *agent {
	r.lastID++
	name := wish
	for name == "" || r.byName[name] != nil {
		name = strings.TrimSpace(fmt.Sprint(name, " ", r.lastID))
	}
	return &agent{id: r.lastID, name: name, lowerName: strings.ToLower(name), wish: wish}
}

func (r *roster) add(a *agent) {
	if i, has := r.place(a.id); !has {
		r.all = slices.Insert(r.all, i, a)
	}
	a.gone, r.byName[a.name], r.byMind[a.mind.Context()] = false, a, a
}

func (r *roster) remove(a *agent) {
	a.gone = true
	delete(r.byName, a.name)
	delete(r.byMind, a.mind.Context())
	if len(r.all) > 2*len(r.byName) {
		r.all = slices.DeleteFunc(r.all, func(a *agent) bool { return a.gone })
	}
}

// each yields the agents in order of id.
func (r *roster) each(yield func(*agent) bool) {
	for _, a := range r.all {
		if !a.gone && !yield(a) {
			return
		}
	}
}

func (r *roster) place(id int) (int, bool) {
	return slices.BinarySearchFunc(r.all, id, func(a *agent, id int) int { return cmp.Compare(a.id, id) })
}

// find returns the agent with an id or, if that is 0, a name; or nil.
func (r *roster) find(id int, name string) *agent {
	if id == 0 {
		return r.byName[name]
	}
	i, found := r.place(id)
	if !found || r.all[i].gone {
		return nil
	}
	return r.all[i]
}
