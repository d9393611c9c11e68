package javascript

import (
	"urlls/analysis/lang"
	"urlls/analysis/model"
	"urlls/analysis/syntax"
)

func statement(n *syntax.Node) *model.Expr {
	switch n.Kind() {
	case "program", "statement_block":
		return lower.As(model.Block, n)
	case "expression_statement", "else_clause":
		return lower.Maybe(n.First())
	case "lexical_declaration", "variable_declaration":
		return declaration(n)
	case "function_declaration", "generator_function_declaration":
		return declare(n, function(n, n.Field("name").Text()))
	case "class_declaration", "abstract_class_declaration":
		return declare(n, class(n))
	case "import_statement":
		return imports(n)
	case "export_statement":
		if n.Field("source") != nil {
			return nil
		}
	case "type_alias_declaration":
		return declare(n, lowerType(n.Field("value")))
	case "interface_declaration":
		return declare(n, lowerType(n.Field("body")))
	case "enum_declaration":
		return declare(n, lang.New(model.Number, n))
	case "return_statement":
		return lower.As(model.Return, n)
	case "throw_statement", "continue_statement":
		return lower.As(model.Exit, n)
	case "if_statement":
		return lower.Conditional(model.Branch, n, n.Field("condition"), n.Field("consequence"), n.Field("alternative"))
	case "switch_statement":
		return switchStatement(n)
	case "for_in_statement":
		return forEach(n)
	case "for_statement", "while_statement", "catch_clause":
		return lang.Loop(n, lower.As(model.Unknown, n))
	case "function_signature", "ambient_declaration", "hash_bang_line":
		return nil
	}
	return lower.Other(n)
}

// declare binds a declaration's name to its value.
func declare(n *syntax.Node, value *model.Expr) *model.Expr {
	name := n.Field("name")
	if name == nil || value == nil {
		return value
	}
	assign := model.NewAssign(n.Span, model.InBlock, lang.Leaf(model.Name, name), value)
	assign.Flags = model.Constant
	return assign
}

func scopeOf(declaration *syntax.Node) model.Scope {
	switch {
	case declaration.Child("var") != nil:
		return model.InFunction
	case declaration.Field("kind") != nil:
		return model.InBlock
	}
	return model.Existing
}

func declaration(n *syntax.Node) *model.Expr {
	all := lang.New(model.Unknown, n)
	for declarator := range n.Named() {
		if declarator.Field("name") == nil {
			all.Args = append(all.Args, lower.Value(n, declarator))
			continue
		}
		assign := bindPattern(declarator, scopeOf(n), declarator.Field("name"), lower.Maybe(declarator.Field("value")))
		if assign.Kind == model.Assign {
			assign.X.Type = lowerType(declarator.Field("type"))
			if n.Child("const") != nil {
				assign.Flags = model.Constant
			}
		}
		all.Args = append(all.Args, assign)
	}
	return all
}

func switchStatement(n *syntax.Node) *model.Expr {
	branch := lang.New(model.Branch, n)
	branch.X = lower.Maybe(n.Field("value"))
	for arm := range n.Field("body").Named() {
		block := lower.As(model.Block, arm)
		if label := block.Arg(0); arm.Field("value") != nil && label != nil {
			block.Args[0] = lang.New(model.Compare, arm.Field("value"), label)
		}
		branch.Args = append(branch.Args, block)
	}
	return branch
}

func forEach(n *syntax.Node) *model.Expr {
	item := lower.Value(n, n.Field("right"))
	if n.Child("of") != nil {
		item = lang.Element(item)
	} else {
		item = &model.Expr{Span: item.Span, Args: []*model.Expr{item}}
	}
	return lang.Loop(n, lower.Maybe(n.Field("body")), bindPattern(n, scopeOf(n), n.Field("left"), item))
}

func imports(n *syntax.Node) *model.Expr {
	all, module := lang.New(model.Unknown, n), moduleName(n.Field("source"))
	add := func(local *syntax.Node, qualified string) {
		if local != nil {
			imported := &model.Expr{Kind: model.Import, Span: local.Span, Name: qualified}
			all.Args = append(all.Args, model.NewAssign(local.Span, model.InBlock, lang.Leaf(model.Name, local), imported))
		}
	}
	for clause := range n.Child("import_clause").Named() {
		switch clause.Kind() {
		case "identifier":
			add(clause, module)
		case "namespace_import":
			add(clause.First(), module)
		case "named_imports":
			for specifier := range clause.Named() {
				add(specifier.Last(), module+"."+specifier.First().Text())
			}
		}
	}
	return all
}
