// Package model is the language-neutral view of a file, and the one evaluator over it.
//
// A front end lowers syntax to [Expr] values and lists its library's functions in a [Dialect]. A [File]
// binds names to their values, one function at a time and only when asked, evaluates expressions to
// text with holes ([Value]), and finds the [URL]s among them. Rules and hovers read those, never syntax.
package model

import "urlls/analysis/source"

// Kind says what an expression is, and which of its fields are set.
type Kind uint8

// Expressions and statements.
const (
	Unknown  Kind = iota // anything else; Args are the expressions within it
	Literal              // Text
	Number               // a number, boolean or other value that prints as one plain word; Name is its source if it is a literal; Args as for Unknown
	Null                 // null, nil, None, undefined
	Regexp               // Text is the pattern's source; Name holds its flags
	Concat               // Args, joined as text
	Name                 // a variable, constant or function called Name; a member of the enclosing object is "this.NAME"
	Import               // the library's package or symbol whose qualified name is Name
	Member               // X.Name
	Index                // X[Args[0]]; with no Args, any one element of X
	Slice                // X[Args[0]:Args[1]]; a bound that is left out is Null
	Call                 // X(Args); a named argument has a Key
	List                 // Args
	Map                  // Args, each with a Key
	Spread               // the elements or entries of X, within a List, Map or Call
	Choice               // one of Args; X is the condition, if there is one
	Compare              // Args[0] equals, or does not equal, Args[1]
	Link                 // Args[0] is the target of a link, as in an href; Name is the attribute
	Function             // Func
	Assign               // X = Args[0], in Scope; with no Args it only declares X
	Return               // leaves the function with Args[0], if there is one
	Exit                 // throws, breaks or continues; Args as for Unknown
	Block                // Args in order, in a scope of their own; its value is the last one's
	Class                // a Block whose "this.NAME" members the functions within it share
	Branch               // tests X, then runs one of Args, or none unless Exhaustive is set; a loop is a Branch
)

// Scope says which variable an assignment writes to.
type Scope uint8

// Scopes.
const (
	Existing   Scope = iota // the one that is visible, or else a new one in the function
	InBlock                 // a new one that lasts to the end of the block
	InFunction              // the function's own, as in Python or with JavaScript's var
	Private                 // like Existing, but hidden from named functions, as in PHP and Ruby
)

// Flags qualify an expression.
type Flags uint16

// Flags.
const (
	Exhaustive Flags = 1 << iota // a Branch of which one arm always runs
	Constant                     // an Assign whose variable nothing can assign again
	Repeated                     // a List whose Args each stand for any number of elements, as in a comprehension
	Embedded                     // an expression written inside a string, as in "${x}"
	Prose                        // a Literal that is documentation or visible text: it gets hovers and no findings
	Markup                       // a Link in HTML or Markdown, where raw non-ASCII text is valid
	TestCode                     // a Function or Block that is a test by the language's own marks
	Getter                       // a Function that is called by being named
	Severed                      // a Link whose text the language cuts at its first unquoted &; its Span is the whole word as it was meant
	FromEnv                      // an expression whose value the environment or a template engine fills in
)

// Expr is an expression or a statement.
type Expr struct {
	source.Span
	Kind  Kind
	Scope Scope
	Flags Flags
	marks
	Name string
	Text *Text
	X    *Expr
	Args []*Expr
	Key  *Expr // in a Map or Call, the key or keyword; a Literal where it is fixed
	Func *Func

	// Type is the declared type of a Name that is assigned or is a parameter, or of a cast. Types
	// are expressions too: a Name, Member or Import names one, a Number is any plain type, a Map gives
	// the types of its fields and a List that of its elements. A type declaration is an Assign.
	Type *Expr

	// Parent is the expression that holds this one. A File sets it.
	Parent *Expr

	owner    *Func
	variable *variable // of a Name
	def      *Expr     // of a Name: the value that reaches it within its function
	uses     []*Expr   // of a value: the names that read it and the merges that hold it
	value    Value
	meaning  *Meaning
	path     string
	field    *Expr // of a Member or Index
}

// marks fit in beside an expression's flags.
type marks struct {
	pathKnown  bool
	fieldKnown bool
	reached    bool // by a cue
	busy       bool // being evaluated, so a cycle ends here
}

// Func is a function, a method or a whole file. It is lowered when it is first needed.
type Func struct {
	Name string // empty for a closure

	// Lower returns the parameters, each a Name, and the body. A result that has no return keyword
	// must still be wrapped in a Return.
	Lower  func() (params []*Expr, body *Expr)
	Result *Expr // the declared type of the result

	expr      *Expr
	outer     *Func
	bound     bool
	closure   bool // named only by the variable that holds it
	params    []*Expr
	returns   []*Expr
	exprs     []*Expr   // children before parents
	inner     []*Func   // in source order
	classes   *variable // a chain of their scopes
	variables map[string]*variable
	names     map[int]*Expr // by where they end
	summing   bool          // the summary is being made, so recursion ends here
	summary   Value
	callers   *[]*Expr
}

// NewLiteral is the expression for a string.
func NewLiteral(span source.Span, text *Text) *Expr {
	return &Expr{Kind: Literal, Span: span, Text: text}
}

// NewName is the expression for a name.
func NewName(span source.Span, name string) *Expr { return &Expr{Kind: Name, Span: span, Name: name} }

// NewKey is the Key for a keyword or a field's name.
func NewKey(span source.Span, name string) *Expr { return NewLiteral(span, Computed(name)) }

// NewAssign gives target a value, which is nil in a bare declaration.
func NewAssign(span source.Span, scope Scope, target, value *Expr) *Expr {
	assign := &Expr{Kind: Assign, Span: span, Scope: scope, X: target}
	if value != nil {
		assign.Args = []*Expr{value}
	}
	return assign
}

// NewConcat joins two operands. It extends a left operand that is a Concat, so that a chain stays flat.
func NewConcat(span source.Span, left, right *Expr) *Expr {
	if left.Kind == Concat {
		left.Span, left.Args = span, append(left.Args, right)
		return left
	}
	return &Expr{Kind: Concat, Span: span, Args: []*Expr{left, right}}
}

// Is reports whether e is there and of a kind.
func (e *Expr) Is(kind Kind) bool { return e != nil && e.Kind == kind }

// Has reports whether e has a flag.
func (e *Expr) Has(flag Flags) bool { return e != nil && e.Flags&flag != 0 }

// Arg is the i'th of Args, or nil.
func (e *Expr) Arg(i int) *Expr {
	if e == nil || i < 0 || i >= len(e.Args) {
		return nil
	}
	return e.Args[i]
}

func (e *Expr) last() *Expr { return e.Arg(len(e.Args) - 1) }

// KeyName is the fixed key or keyword under which e stands, if it has one.
func (e *Expr) KeyName() string {
	if e != nil && e.Key.Is(Literal) {
		return e.Key.Text.Value
	}
	return ""
}

// Keyword is the argument or entry of e that has the key name, or nil.
func (e *Expr) Keyword(name string) *Expr {
	for _, arg := range e.Args {
		if arg.Key != nil && arg.KeyName() == name {
			return arg
		}
	}
	return nil
}

// Function is the function that holds e.
func (e *Expr) Function() *Func { return e.owner }

// InTest reports whether e lies in code that is marked as TestCode.
func (e *Expr) InTest() bool {
	for ; e != nil; e = e.Parent {
		if e.Has(TestCode) {
			return true
		}
	}
	return false
}
