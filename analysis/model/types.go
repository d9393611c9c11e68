package model

// maxPath keeps a long chain of members from making long names.
const maxPath = 120

// Path is the qualified name of e after imports and aliases, or that of its type. It starts with a dot
// where it starts at one of the file's own values.
func (f *File) Path(e *Expr) string {
	if e == nil {
		return ""
	}
	if !e.pathKnown && f.enter() {
		e.pathKnown = true
		e.path = f.findPath(e)
		f.leave()
	}
	return e.path
}

func (f *File) findPath(e *Expr) string {
	if e.Kind != Name && e.Type != nil {
		return f.Path(e.Type)
	}
	switch e.Kind {
	case Import:
		return e.Name
	case Name:
		return f.namePath(e)
	case Member:
		path := f.memberPath(e)
		if api := f.Dialect.find(path); api != nil && api.Returns != "" && !e.isCallee() {
			return api.Returns
		}
		if typ := f.libraryType(f.typeOf(e)); typ != "" {
			return typ
		}
		return path
	case Index:
		if name := e.fieldName(); name != "" {
			return "." + name
		}
	case Call:
		m := f.Meaning(e)
		if m.Role == Passes && m.Returns == "" {
			return f.Path(m.Subject)
		}
		return m.Returns
	case Block:
		return f.Path(e.last())
	case Map, List:
		return f.Path(e.X)
	case Choice:
		for _, option := range e.Args {
			if path := f.Path(option); path != "" && path[0] != '.' {
				return path
			}
		}
	}
	return ""
}

func (f *File) memberPath(member *Expr) string {
	object := f.Path(member.X)
	if len(object) > maxPath {
		object = ""
	}
	return object + "." + member.Name
}

func (e *Expr) isCallee() bool { return e.Parent.Is(Call) && e.Parent.X == e }

func (f *File) namePath(name *Expr) string {
	v := f.variableOf(name)
	if v == nil {
		if api := f.Dialect.Named(name.Name); api != nil && api.Role == Gives && api.Returns != "" && !name.isCallee() {
			return api.Returns
		}
		return name.Name
	}
	if def := f.Definition(name); def != nil && def != name {
		if path := f.Path(def); path != "" {
			return path
		}
	}
	if typ := f.libraryType(v.typ); typ != "" {
		return typ
	}
	return "." + v.word()
}

// libraryType is the qualified name of a type that the file does not declare itself.
func (f *File) libraryType(typ *Expr) string {
	if path := f.Path(typ); path != "" && path[0] != '.' && path != "any" {
		return path
	}
	return ""
}

// typeOf is the declared type of e, or nil.
func (f *File) typeOf(e *Expr) *Expr {
	if e == nil || e.Type != nil {
		return e.declaredType()
	}
	if !f.enter() {
		return nil
	}
	defer f.leave()
	switch e.Kind {
	case Name:
		if v := f.variableOf(e); v != nil && v.typ != nil {
			return v.typ
		}
		if def := e.def; def != nil && def != e {
			return f.typeOf(def)
		}
	case Member, Index:
		object := f.Resolve(f.typeOf(e.X))
		switch {
		case object.Is(Map):
			return object.Keyword(e.fieldName())
		case object.Is(List) && e.Kind == Index:
			return object.Arg(0)
		case object.Is(Class):
			if v := object.owner.variables[this+e.fieldName()].visibleAt(object.Start); v != nil {
				return v.typ
			}
		}
	case Call:
		if fn := f.helper(e.X); fn != nil {
			return fn.Result
		}
	}
	return nil
}

func (e *Expr) declaredType() *Expr {
	if e == nil {
		return nil
	}
	return e.Type
}

// typeFacts is what a declared type says of a value.
func (f *File) typeFacts(typ *Expr) Facts {
	if typ == nil {
		return 0
	}
	if f.Resolve(typ).Is(Number) {
		return Plain
	}
	switch path := f.Path(typ); {
	case Vocabulary(f.Dialect.PlainTypes).Has(path):
		return Plain
	case Vocabulary(f.Dialect.TextTypes).Has(path):
		return String
	default:
		if api := f.Dialect.Named(path); api != nil && api.Returns == path {
			return api.Facts
		}
	}
	return 0
}
