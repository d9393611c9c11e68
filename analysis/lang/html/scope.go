package html

import (
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// scope is an element or a block that declares names, such as a loop.
type scope struct {
	block *model.Expr
	name  string // of the element or block
	inner int    // how many of the same name are open within it
}

// open starts a scope that lasts until leave is called with its name.
func (r *reader) open(name string, start int) {
	if len(r.scopes) > syntax.MaxNesting {
		r.err = syntax.ErrTooDeep
		return
	}
	block := &model.Expr{Kind: model.Block, Span: source.Span{Start: start, End: len(r.Text)}}
	r.add(block)
	r.scopes = append(r.scopes, scope{block: block, name: name})
}

// enter notes a start tag, and opens a scope if the tag declares names.
func (r *reader) enter(t *tag) {
	opened := false
	for _, a := range t.attributes {
		if a.value.Len() == 0 || !isLoop(a.name) && !isSlot(a.name) {
			continue
		}
		if !opened {
			r.open(t.name, t.start)
			opened = true
		}
		if isLoop(a.name) {
			r.loop(a)
		} else {
			r.declare(a.value, nil)
		}
	}
	if top := &r.scopes[len(r.scopes)-1]; !opened && top.name == t.name {
		top.inner++
	}
}

// leave notes the end of an element or a block.
func (r *reader) leave(name string) {
	switch top := &r.scopes[len(r.scopes)-1]; {
	case top.name != name || len(r.scopes) == 1:
	case top.inner > 0:
		top.inner--
	default:
		top.block.End = r.At
		r.scopes = r.scopes[:len(r.scopes)-1]
	}
}

// declare gives the innermost scope the names in a pattern, such as "(item, index)" or "{ id, name }".
// A lone first name is an element of list, which may be nil; of the others nothing is known.
func (r *reader) declare(pattern source.Span, list *model.Expr) {
	for at := pattern.Start; at < pattern.End; at++ {
		name := source.Span{Start: at, End: at + nameLen(r.Text[at:pattern.End])}
		if name.Len() == 0 {
			if c := r.Text[at]; c == '{' || c == '[' {
				r.add(list)
				list = nil
			}
			continue
		}
		var value *model.Expr
		if list != nil {
			value, list = &model.Expr{Kind: model.Index, Span: list.Span, X: list}, nil
		}
		r.add(model.NewAssign(name, model.InBlock, model.NewName(name, name.Of(r.Text)), value))
		at = name.End - 1
	}
	r.add(list)
}
