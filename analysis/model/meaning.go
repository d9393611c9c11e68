package model

import (
	"slices"
	"strings"

	"urlls/core/percent"
)

var meaningless = &Meaning{}

// Meaning says what a call, a property or an assignment to a property does. Its Role is NoRole if
// that is not known; it is never nil.
func (f *File) Meaning(e *Expr) *Meaning {
	if e == nil {
		return meaningless
	}
	if e.meaning == nil {
		e.meaning = meaningless
		if api := f.apiOf(e); api != nil {
			e.meaning = f.apply(api, e)
		}
	}
	return e.meaning
}

// Bare is an evaluated expression without the calls around it that change nothing, such as trim.
func (e *Expr) Bare() *Expr {
	for e != nil && e.meaning != nil && e.meaning.Role == Passes && e.meaning.Subject != nil {
		e = e.meaning.Subject
	}
	return e
}

func (f *File) apiOf(e *Expr) *API {
	switch e.Kind {
	case Call:
		return f.function(e.X)
	case Member:
		if api := f.Dialect.find(f.memberPath(e)); api != nil && (api.Role == Gives || api.Role == Passes) {
			return api
		}
	case Name:
		if api := f.Dialect.Named(f.PathAt(e.Name, e)); api != nil && api.Role == Gives {
			return api
		}
	case Assign:
		if e.X.Is(Member) {
			return f.Dialect.find(f.memberPath(e.X) + "=")
		}
	}
	return nil
}

// function is the API that callee names. The project's settings come before the library's table.
func (f *File) function(callee *Expr) *API {
	if api := f.projectAPI(callee); api != nil {
		return api
	}
	path := f.Path(callee)
	if callee.Is(Name) && (f.helper(callee) != nil || strings.LastIndexByte(path, '.') == 0) {
		return nil // the file's own function, whatever the library calls by that name
	}
	return f.Dialect.find(path)
}

func (f *File) projectAPI(callee *Expr) *API {
	if len(f.project.Encoders) == 0 && len(f.project.URLFunctions) == 0 || callee == nil {
		return nil
	}
	for _, name := range []string{f.Source(callee), strings.TrimPrefix(f.Path(callee), "."), NameOf(callee)} {
		if id, ok := f.project.Encoders[name]; ok {
			return &API{Role: Encodes, Codec: id}
		}
		if slices.Contains(f.project.URLFunctions, name) {
			return &API{Role: Requests}
		}
	}
	return nil
}

func (f *File) apply(api *API, e *Expr) *Meaning {
	m := &Meaning{API: *api, Expr: e}
	switch e.Kind {
	case Call:
		m.pickOperands()
	case Assign:
		m.Subject = e.Arg(0)
	default:
		m.Subject = e.X
	}
	if api.Codec != "" {
		m.Encoder, m.Decoder = percent.EncoderByID(api.Codec), percent.DecoderByID(api.Codec)
	}
	if api.Refine != nil {
		api.Refine(f, m)
	}
	if m.Role == Joins {
		f.readAsReplacing(m)
	}
	return m
}

func (m *Meaning) pickOperands() {
	call := m.Expr
	var receiver *Expr
	if call.X.Is(Member) {
		receiver = call.X.X
	}
	if m.Arg == Receiver {
		m.Subject = receiver
	} else if m.Method && receiver != nil {
		m.Rest = append(m.Rest, receiver)
	}
	position := 0
	for _, arg := range call.Args {
		if arg.Key == nil && position == m.Arg || m.Keyword != "" && arg.KeyName() == m.Keyword {
			m.Subject = arg
		} else {
			m.Rest = append(m.Rest, arg)
		}
		if arg.Key == nil {
			position++
		}
	}
}
