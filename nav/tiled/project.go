package tiled

import (
	"io/fs"
	"path"
	"slices"
	"strconv"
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
	Members Properties `xml:"property" json:"members"`
	UseAs   []string   `xml:"-" json:"useAs"`

	// Of an enum:
	Values  []string `xml:"-" json:"values"`
	AsFlags bool     `xml:"-" json:"valuesAsFlags"`
}

// findProjects returns the project files in a map's folder, or else in the nearest above it, from that folder.
// List gives what a folder holds, and depth is how many lie above the map's.
func findProjects(folder string, list func(folder string) ([]fs.DirEntry, error), depth int) (projects []string) {
	for up := "."; projects == nil && depth >= 0; depth-- {
		entries, _ := list(path.Join(folder, up)) // one that cannot be listed has none
		for _, entry := range entries {
			if path.Ext(entry.Name()) == ".tiled-project" && !strings.HasPrefix(entry.Name(), ".") {
				projects = append(projects, path.Join(up, entry.Name()))
			}
		}
		up = path.Join(up, "..")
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
		if class.Values != nil {
			l.enums[class.Name] = class
		}
	}
	for _, class := range classes {
		class.Members.rebase(path.Dir(file))
		l.nameEnums(class.Members, 0)
		class.Members = slices.DeleteFunc(class.Members, property.isZero)
		if class.Values == nil {
			l.classes[className(class.Name)] = append(l.classes[className(class.Name)], class)
		}
	}
}

// isZero reports whether a class's member is a number that was left as Tiled made it, and so is not given.
func (p property) isZero() bool {
	number, err := strconv.ParseFloat(p.text(), 64)
	return (p.Type == "int" || p.Type == "float") && err == nil && number == 0
}

// nameEnums gives each enum that is saved as a number the value that Tiled shows. Only the project knows that.
func (l *loader) nameEnums(given Properties, line int) {
	for i := range given {
		for _, p := range given[i].values() {
			l.nameEnums(p.XMLMembers, line)
			if p.Custom == "" || p.Type != "int" {
				continue
			}
			if shown, known := l.enums[p.Custom].shown(p.text()); known {
				*p = property{Name: p.Name, Value: value{text: shown}}
				continue
			}
			l.warn(line, "the property %q is read as the number %s, since no project has that value of the enum %s; "+
				"keep the .tiled-project file beside the map", given[i].Name, p.text(), p.Custom)
		}
	}
}

// shown returns the value that a number is the index of, or with flags those that its bits stand for.
func (enum tiledClass) shown(text string) (shown string, known bool) {
	number, err := strconv.Atoi(text)
	if err != nil || number < 0 {
		return "", false
	}
	var names []string
	for i, name := range enum.Values {
		if enum.AsFlags && number>>i&1 == 1 || !enum.AsFlags && number == i {
			names = append(names, name)
		}
	}
	return strings.Join(names, ","), names != nil || enum.AsFlags && number == 0
}

// defaults returns the members of a class, if the project has it for one of some uses.
func (l *loader) defaults(name string, uses ...string) Properties {
	for _, class := range l.classes[className(name)] {
		if class.UseAs == nil || slices.ContainsFunc(uses, func(use string) bool { return slices.Contains(class.UseAs, use) }) {
			return class.Members
		}
	}
	return nil
}
