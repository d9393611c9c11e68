package config

import (
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// node is a TOML value with its place. The library's decoder forgets places, and every mistake needs one.
type node struct {
	kind     unstable.Kind // Table, Array, String, or a kind that no setting takes
	key      string        // its name, in a table
	keyAt    int           // byte offsets
	at       int
	text     string // a string's value
	children []*node
}

// mistake is an Error whose place is still an offset.
type mistake struct {
	at      int
	message string
}

// parseTree reads text into a table, in which all of TOML's ways to spell one value look the same.
func parseTree(text string) (*node, *mistake) {
	// The parser checks only the grammar. The decoder also rejects keys that are set twice.
	if err := toml.Unmarshal([]byte(text), new(map[string]any)); err != nil {
		return nil, &mistake{errorOffset(text, err), strings.TrimPrefix(err.Error(), "toml: ")}
	}
	root := &node{kind: unstable.Table}
	table := root
	var parser unstable.Parser
	for parser.Reset([]byte(text)); parser.NextExpression(); {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.Table:
			table = root.descend(expression.Key())
		case unstable.ArrayTable:
			array := root.descend(expression.Key())
			table = &node{kind: unstable.Table, at: int(expression.Child().Raw.Offset)}
			array.kind, array.children = unstable.Array, append(array.children, table)
		case unstable.KeyValue:
			table.descend(expression.Key()).set(expression.Value())
		}
	}
	return root, nil
}

func errorOffset(text string, err error) int {
	decodeError, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return 0
	}
	line, column := decodeError.Position()
	rest := strings.SplitN(text, "\n", line)
	return min(len(text), len(text)-len(rest[len(rest)-1])+column-1)
}

// descend finds or makes the value at a dotted key.
func (n *node) descend(keys unstable.Iterator) *node {
	for keys.Next() {
		if n.kind == unstable.Array {
			n = n.children[len(n.children)-1]
		}
		key, at := string(keys.Node().Data), int(keys.Node().Raw.Offset)
		child := n.child(key)
		if child == nil {
			child = &node{kind: unstable.Table, key: key, keyAt: at, at: at}
			n.children = append(n.children, child)
		}
		n = child
	}
	return n
}

func (n *node) child(key string) *node {
	for _, child := range n.children {
		if child.key == key {
			return child
		}
	}
	return nil
}

func (n *node) set(value *unstable.Node) {
	n.kind, n.text = value.Kind, string(value.Data)
	if value.Raw.Length > 0 {
		n.at = int(value.Raw.Offset)
	}
	if value.Kind == unstable.InlineTable {
		n.kind = unstable.Table
	}
	for children := value.Children(); children.Next(); {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			n.descend(child.Key()).set(child.Value())
		} else {
			item := &node{at: n.at}
			item.set(child)
			n.children = append(n.children, item)
		}
	}
}
