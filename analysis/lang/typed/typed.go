// Package typed holds what the front ends for languages with declared types share.
package typed

import (
	"strconv"

	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/source"
	"urlls/analysis/syntax"
)

// Named is the Name that n declares, with its type, which may be nil.
func Named(n *syntax.Node, typ *model.Expr) *model.Expr {
	name := lang.Leaf(model.Name, n)
	name.Type = typ
	return name
}

// Field is like Named for a member of the enclosing type.
func Field(n *syntax.Node, typ *model.Expr) *model.Expr {
	name := Named(n, typ)
	name.Name = model.This(name.Name)
	return name
}

// Hidden names a value that the source leaves unnamed, such as one that the pattern at n takes apart.
func Hidden(n *syntax.Node) *model.Expr {
	return model.NewName(source.At(n.Start), "#"+strconv.Itoa(n.Start))
}

// Declare makes a variable that lasts to the end of its block. value may be nil.
func Declare(n *syntax.Node, name, value *model.Expr) *model.Expr {
	return model.NewAssign(n.Span, model.InBlock, name, value)
}

// Define is like Declare for what cannot be assigned again.
func Define(n *syntax.Node, name, value *model.Expr) *model.Expr {
	assign := Declare(n, name, value)
	assign.Flags = model.Constant
	return assign
}

// Import makes local stand for a symbol of the library.
func Import(n *syntax.Node, local, qualified string) *model.Expr {
	return Define(n, model.NewName(n.Span, local), lang.Imported(n.Span, qualified))
}

// ImportAll imports each member of a package or class that the dialect lists.
func ImportAll(n *syntax.Node, dialect *model.Dialect, owner string) *model.Expr {
	all := lang.New(model.Unknown, n)
	for _, member := range membersOf(dialect, owner) {
		all.Args = append(all.Args, Import(n, member, owner+"."+member))
	}
	return all
}

// Call makes callee(args).
func Call(span source.Span, callee *model.Expr, args ...*model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Call, Span: span, X: callee, Args: args}
}

// Formatted is the text that the library's function of a name makes of a template and its arguments,
// for a call that formats them on the way to something else.
func Formatted(function string, args []*model.Expr) []*model.Expr {
	if len(args) == 0 {
		return nil
	}
	span := args[0].Span
	for _, arg := range args {
		span.End = max(span.End, arg.End)
	}
	return []*model.Expr{Call(span, lang.Imported(source.At(span.Start), function), args...)}
}

// Index makes list[index].
func Index(span source.Span, list, index *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Index, Span: span, X: list, Args: []*model.Expr{index}}
}

// Nth is the element of a tuple that the pattern at n takes.
func Nth(n *syntax.Node, tuple *model.Expr, i int) *model.Expr {
	return Index(n.Span, tuple, &model.Expr{Kind: model.Number, Span: source.At(n.Start), Name: strconv.Itoa(i)})
}

// Slice makes whole[from:to]. A bound that is left out is nil.
func Slice(span source.Span, whole, from, to *model.Expr) *model.Expr {
	bounds := []*model.Expr{from, to}
	for i, bound := range bounds {
		if bound == nil {
			bounds[i] = &model.Expr{Kind: model.Null, Span: source.At(span.End)}
		}
	}
	return &model.Expr{Kind: model.Slice, Span: span, X: whole, Args: bounds}
}

// Opaque keeps the code within e, but not its value.
func Opaque(e *model.Expr) *model.Expr { return &model.Expr{Span: e.Span, Args: []*model.Expr{e}} }

// EmptyText is the value of a new string builder.
func EmptyText(n *syntax.Node) *model.Expr { return model.NewLiteral(n.Span, model.Computed("")) }

// Keyed puts value under the name that is written at key.
func Keyed(key *syntax.Node, value *model.Expr) *model.Expr {
	if key != nil {
		value.Key = model.NewKey(key.Span, key.Text())
	}
	return value
}

// Initialize is the entry of an object's literal that gives a field its value. It is an assignment
// to a member of the type, so that an API such as "UriBuilder.Path=" covers it.
func Initialize(entry, field *syntax.Node, typ, value *model.Expr) *model.Expr {
	object := &model.Expr{Span: source.At(field.Start), Type: typ}
	return Keyed(field, model.NewAssign(entry.Span, model.Existing, lang.Member(field, object, field.Text()), value))
}

// Case is the test of a switch's value against a label.
func Case(label *model.Expr) *model.Expr {
	return &model.Expr{Kind: model.Compare, Span: label.Span, Args: []*model.Expr{label}}
}

// maxFields keeps a type with many fields and many groups of methods from taking quadratic space.
const maxFields = 100

// Methods makes the Class for methods that are written apart from their type. fields is the type's
// Map, or anything else if the file does not declare it.
func Methods(span source.Span, fields *model.Expr) *model.Expr {
	class := &model.Expr{Kind: model.Class, Span: span}
	if !fields.Is(model.Map) {
		return class
	}
	for _, typ := range fields.Args[:min(len(fields.Args), maxFields)] {
		name := model.NewName(source.At(span.Start), model.This(typ.KeyName()))
		name.Type = typ
		class.Args = append(class.Args, model.NewAssign(name.Span, model.InBlock, name, nil))
	}
	return class
}

// Equality lowers a.equals(b) as the comparison that it is. Any further arguments say how to compare.
func Equality(span source.Span, receiver *model.Expr, args []*model.Expr) *model.Expr {
	operands := append([]*model.Expr{receiver}, args...)
	if isUtility := model.Vocabulary("Objects StringUtils TextUtils string String").Has(model.NameOf(receiver)); isUtility && len(args) > 1 {
		operands = args
	}
	return &model.Expr{Kind: model.Compare, Span: span, Args: operands[:min(len(operands), 2)]}
}
