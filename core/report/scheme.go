package report

import (
	"cmp"
	"strings"

	"urlls/core/percent"
	"urlls/core/weburl"
)

func hasScheme(l weburl.Layout, scheme string) bool {
	return strings.EqualFold(l.Text(weburl.Scheme), scheme)
}

func isData(l weburl.Layout) bool { return hasScheme(l, "data") }

func isURN(l weburl.Layout) bool { return hasScheme(l, "urn") }

// schemeRows say what the parts mean in the URL's own scheme.
func schemeRows(l weburl.Layout) []Row {
	path := percent.Readable(l.Text(weburl.Path))
	// A driver may follow the name, as in postgresql+psycopg.
	scheme, _, _ := strings.Cut(strings.ToLower(l.Text(weburl.Scheme)), "+")
	switch scheme {
	case "urn":
		namespace, name, _ := strings.Cut(path, ":")
		return filled(Row{Label: "namespace", Value: namespace}, Row{Label: "name", Value: name, Note: "says what, not where"})
	case "data":
		return dataRows(l)
	case "mailto":
		return filled(Row{Label: "to", Value: path})
	case "tel", "sms":
		return filled(Row{Label: "number", Value: path})
	case "file":
		return filled(Row{Label: "file", Value: filePath(path)})
	case "jdbc":
		inner := weburl.Split(l.Text(weburl.Path))
		return append(filled(Row{Label: "server", Value: inner.Text(weburl.Host)}, Row{Label: "on port", Value: inner.Text(weburl.Port)}),
			databaseRows(inner, inner.Text(weburl.Scheme))...)
	}
	return databaseRows(l, scheme)
}

// filled leaves out the rows that have no value.
func filled(rows ...Row) (kept []Row) {
	for _, row := range rows {
		if row.Value != "" {
			kept = append(kept, row)
		}
	}
	return kept
}

// filePath takes off the slash before a Windows drive.
func filePath(path string) string {
	if strings.Index(path, ":") == len("/C") {
		return path[1:]
	}
	return path
}

func dataRows(l weburl.Layout) []Row {
	content, _, _ := strings.Cut(l.Raw[l.Span(weburl.Path).Start:], "#")
	head, body, ok := strings.Cut(content, ",")
	if !ok {
		return notes("content", `none: a "," must come after the type`)
	}
	const base64Mark = ";base64"
	body = percent.Unescape(body)
	size := Row{Label: "size", Value: Counted(len(body), "byte")}
	if end := len(head) - len(base64Mark); end >= 0 && strings.EqualFold(head[end:], base64Mark) {
		digits := strings.TrimRight(strings.Join(strings.Fields(body), ""), "=")
		head, size.Value, size.Note = head[:end], Counted(len(digits)*3/4, "byte"), "once base64 is decoded"
	}
	if strings.HasPrefix(head, ";") {
		head = "text/plain" + head
	}
	rows := []Row{{Label: "type", Value: cmp.Or(head, "text/plain;charset=US-ASCII")}, size}
	if l.Has(weburl.Fragment) {
		rows = append(rows, notes("cut short", `the content ends at the first "#"; inside it, write %23`)...)
	}
	return rows
}

func databaseRows(l weburl.Layout, scheme string) []Row {
	engine := engineOf(scheme)
	if engine == "" {
		return nil
	}
	user, _, _ := strings.Cut(l.Text(weburl.Userinfo), ":")
	database := l.Text(weburl.Path)
	if l.Has(weburl.Host) {
		database = strings.TrimPrefix(database, "/")
	}
	return filled(Row{Label: "engine", Value: engine}, Row{Label: "database", Value: percent.Readable(database)}, Row{Label: "user", Value: percent.Readable(user)})
}

func engineOf(scheme string) string {
	switch scheme {
	case "postgres", "postgresql":
		return "PostgreSQL"
	case "mysql", "mysql2":
		return "MySQL"
	case "mariadb":
		return "MariaDB"
	case "mongodb":
		return "MongoDB"
	case "redis", "rediss":
		return "Redis"
	case "sqlite", "sqlite3":
		return "SQLite"
	case "mssql", "sqlserver":
		return "SQL Server"
	case "oracle":
		return "Oracle"
	case "clickhouse":
		return "ClickHouse"
	}
	return ""
}
