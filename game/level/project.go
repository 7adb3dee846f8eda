package level

import (
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// tiledProject holds the classes of a Tiled project, whose members are their objects' default properties.
type tiledProject struct {
	Types []tiledClass `json:"propertyTypes"`
	// Until version 1.9, Tiled kept them in a file of their own.
	ObjectTypesFile string `json:"objectTypesFile"`
}

type tiledObjectTypes struct {
	Types []tiledClass `xml:"objecttype"`
}

type tiledClass struct {
	Name    string     `xml:"name,attr" json:"name"`
	Members properties `xml:"property" json:"members"`
	UseAs   []string   `xml:"-" json:"useAs"`
}

// findProjects returns the project files in a map's folder, or else in the nearest above it, from that folder.
func findProjects(mapPath string) (projects []string) {
	folder, err := filepath.Abs(filepath.Dir(mapPath))
	for up := "."; err == nil && projects == nil; up, folder = path.Join(up, ".."), filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder) // one that cannot be listed has none
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) == ".tiled-project" && !strings.HasPrefix(entry.Name(), ".") {
				projects = append(projects, path.Join(up, entry.Name()))
			}
		}
		if folder == filepath.Dir(folder) {
			break
		}
	}
	return projects
}

// readProject takes the classes of the map's project. A map can be played without them.
func (l *loader) readProject(projects []string) {
	if len(projects) == 0 {
		return
	}
	if len(projects) > 1 {
		l.warn(0, "both %s and %s may be its project, and the defaults of classes are taken from the first; keep one beside the map", projects[0], projects[1])
	}
	project, err := readBeside[tiledProject](l, projects[0])
	if err == nil {
		l.addClasses(project.Types, projects[0])
	}
	if err == nil && project.ObjectTypesFile != "" {
		file := within(path.Dir(projects[0]), project.ObjectTypesFile)
		var old *tiledObjectTypes
		old, err = readBeside[tiledObjectTypes](l, file)
		if err == nil {
			l.addClasses(old.Types, file)
		}
	}
	if err != nil {
		l.warn(0, "the defaults of classes in its project are not read: %v", err)
	}
}

func (l *loader) addClasses(classes []tiledClass, file string) {
	for _, class := range classes {
		class.Members.rebase(path.Dir(file))
		l.classes[className(class.Name)] = append(l.classes[className(class.Name)], class)
	}
}

// defaults returns the members of a class, if the project has it for one of some uses.
func (l *loader) defaults(name string, uses ...string) properties {
	for _, class := range l.classes[className(name)] {
		if class.UseAs == nil || slices.ContainsFunc(uses, func(use string) bool { return slices.Contains(class.UseAs, use) }) {
			return class.Members
		}
	}
	return nil
}
