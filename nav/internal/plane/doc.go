// Package plane is the geometry that all of nav shares.
package plane
