package model

import "slices"

// helper is the file's own function that callee names, or nil.
func (f *File) helper(callee *Expr) *Func {
	def := f.Resolve(callee)
	if !def.Is(Function) || def.Func.expr == nil {
		return nil
	}
	if v := callee.variable; v != nil && len(v.defs) > 1 && callee.isCallee() {
		return f.overload(v, len(callee.Parent.Args), def.Func)
	}
	return def.Func
}

// overload picks, among functions of one name, the first that takes count arguments.
func (f *File) overload(v *variable, count int, otherwise *Func) *Func {
	for _, def := range v.defs[:min(len(v.defs), maxHops)] {
		if def.Is(Function) {
			if f.bind(def.Func); len(def.Func.params) == count {
				return def.Func
			}
		}
	}
	return otherwise
}

// summary is what a function returns, with a hole for each parameter that it uses.
func (f *File) summary(fn *Func) Value {
	if fn.summary == nil && !fn.summing {
		f.bind(fn)
		fn.summing = true
		if len(fn.returns) > 0 {
			fn.summary = f.choose(fn.expr, fn.returns).abridged()
		}
		fn.summing = false
	}
	return fn.summary
}

// bodySpeaks reports whether a function's body shows plainly what it does, so that its name need not
// be trusted: it builds text, calls a known encoder, or hands its parameter back untouched.
func (f *File) bodySpeaks(fn *Func) bool {
	hole := fn.summary.Hole()
	if hole == nil {
		return fn.summary.Any(func(h *Hole) bool { return h.Encoding() != nil || fn.paramIndex(h.Origin) >= 0 })
	}
	untouched := !slices.ContainsFunc(fn.returns, func(e *Expr) bool { return f.Resolve(e) != hole.Origin })
	return hole.Encoding() != nil || hole.Is(Plain|Serialized|HandEncoded) || untouched && fn.paramIndex(hole.Origin) >= 0
}

func (fn *Func) paramIndex(e *Expr) int {
	if e == nil || e.Parent != fn.expr {
		return -1
	}
	return slices.Index(fn.params, e)
}

// argument is what a call passes for the i'th parameter of fn, or nil.
func (fn *Func) argument(call *Expr, i int) *Expr {
	if arg := call.Keyword(NameOf(fn.params[i])); arg != nil {
		return arg
	}
	if arg := call.Arg(i); arg != nil && arg.Key == nil && arg.Kind != Spread {
		return arg
	}
	return nil
}

// arguments evaluates those arguments of a call that the function's result depends on.
func (f *File) arguments(call *Expr, fn *Func) []Value {
	summary := f.summary(fn)
	args := make([]Value, len(fn.params))
	for _, piece := range summary {
		if piece.Hole == nil {
			continue
		}
		if i := fn.paramIndex(piece.Hole.Origin); i >= 0 && args[i] == nil {
			if arg := fn.argument(call, i); arg != nil {
				args[i] = appendAt(nil, f.Value(arg), arg)
			}
		}
	}
	return args
}

// substitute is the result of fn with args in the place of its parameters.
func (f *File) substitute(call *Expr, fn *Func, args []Value) (out Value) {
	summary := f.summary(fn)
	for _, piece := range summary {
		i := -1
		if piece.Hole != nil && piece.Hole.Inner == nil {
			i = fn.paramIndex(piece.Hole.Origin)
		}
		if i < 0 || i >= len(args) || args[i] == nil {
			out = append(out, piece)
			continue
		}
		value := args[i].mapHoles(func(hole *Hole) *Hole { return hole.knowing(piece.Hole.Facts &^ String) })
		for _, layer := range piece.Hole.Layers {
			if len(summary) == 1 {
				layer.Call, layer.Subject, layer.Indirect = call, fn.argument(call, i), true
			}
			if layer.Subject == nil {
				layer.Subject = args[i][0].Site
			}
			value = encoded(layer, value)
		}
		if hole := value.Hole(); hole != nil {
			value = Value{{Hole: hole, Site: args[i][0].Site, Passed: true}}
		}
		out = append(out, value...)
	}
	return out.abridged()
}

// Callers lists the calls of one of the file's functions, as far as they are in the file.
func (f *File) Callers(fn *Func) []*Expr {
	if fn.callers == nil {
		fn.callers = new([]*Expr)
		if assign := fn.expr.Parent; assign.Is(Assign) && assign.X.variable != nil {
			for _, name := range f.mentions(assign.X.variable, func(string) bool { return true }) {
				if name.isCallee() && f.helper(name) == fn {
					*fn.callers = append(*fn.callers, name.Parent)
				}
			}
		}
	}
	return *fn.callers
}

// IsParameter reports whether e is the declaration of a parameter, as a hole's Origin may be.
func (e *Expr) IsParameter() bool { return e.Is(Name) && e.Parent.Is(Function) }

// Arguments lists what the file's own calls pass for a parameter.
func (f *File) Arguments(param *Expr) (args []*Expr) {
	if !param.IsParameter() {
		return nil
	}
	fn := param.Parent.Func
	for _, call := range f.Callers(fn) {
		if arg := fn.argument(call, fn.paramIndex(param)); arg != nil {
			args = append(args, arg)
		}
	}
	return args
}
