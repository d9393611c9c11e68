package inspect

import (
	"cmp"
	"context"
	"strings"

	"urlls/analysis"
	"urlls/analysis/source"
	"urlls/core/host"
	"urlls/core/percent"
	"urlls/core/query"
	"urlls/core/report"
	"urlls/core/weburl"
)

// maxSample bounds the bytes on which a panel compares the encoders.
const maxSample = 256

// Panel is a report for an editor to lay out. It marshals to JSON in which no list is null.
type Panel struct {
	Runs     []PanelRun     `json:"runs"` // together they are the URL
	Parts    []PanelPart    `json:"parts"`
	Host     *PanelHost     `json:"host"`
	Params   []PanelParam   `json:"params"`
	Notes    []PanelNote    `json:"notes"`
	Sample   string         `json:"sample"` // the text on which Encoders were run
	Encoders []PanelEncoder `json:"encoders"`
}

// PanelRun is a part of the URL, or the delimiters between two, for which Part is empty.
type PanelRun struct {
	Text string `json:"text"`
	Part string `json:"part"`
}

// PanelPart is one of the seven parts.
type PanelPart struct {
	Name    string `json:"name"`
	Raw     string `json:"raw"`
	Decoded string `json:"decoded"`
}

// PanelHost is a domain cut at its public suffix.
type PanelHost struct {
	Subdomain    string `json:"subdomain"`
	Domain       string `json:"domain"`
	PublicSuffix string `json:"publicSuffix"`
}

// PanelParam is a decoded parameter.
type PanelParam struct {
	Name     string `json:"name"`
	Value    string `json:"value"`
	Repeated bool   `json:"repeated"`
}

// PanelNote is any other row of the report.
type PanelNote struct {
	Label string `json:"label"`
	Text  string `json:"text"`
}

// PanelEncoder is the encoders that give one output for the sample.
type PanelEncoder struct {
	Output string   `json:"output"`
	Names  []string `json:"names"`
}

// PanelAt describes the URL or string at offset, or gives nil. It compares the encoders on the
// component under the cursor.
func PanelAt(ctx context.Context, doc *analysis.Document, opts analysis.Options, offset int) *Panel {
	t := open(ctx, doc, opts).targetOf(source.At(offset))
	switch {
	case t.url == nil && t.value.len() == 0:
		return nil
	case t.url == nil:
		return PanelFor(t.value.String())
	}
	sample := ""
	if t.value.len() > 0 && t.url.Scheme != "data" {
		sample = percent.DecodeAt(t.position, t.value.String())
	}
	return newPanel(t.urlReport(t.url, report.NoCursor), t.url.Text, sample)
}

// PanelFor describes any text as a URL. If it is only a value, the encoders are compared on it.
func PanelFor(text string) *Panel {
	url, sample := report.Read(text, nil), ""
	if !url.Layout.Has(weburl.Scheme) && !url.Layout.Has(weburl.Query) && !looksLikeURL(text) {
		sample = text
	}
	return newPanel(url.Report(report.NoCursor), text, sample)
}

func newPanel(r *report.Report, text, sample string) *Panel {
	p := &Panel{Runs: []PanelRun{}, Parts: []PanelPart{}, Params: []PanelParam{}, Notes: []PanelNote{{"kind", r.Title}}}
	if r.Diagram == nil {
		p.Runs = append(p.Runs, PanelRun{text, weburl.Host.String()})
	} else {
		p.addLayout(*r.Diagram)
	}
	if site, ok := host.SiteOf(r.Host.Name); ok {
		p.Host = &PanelHost{site.Subdomain, site.Domain, site.Suffix}
	}
	for _, section := range r.Sections {
		p.addSection(section)
	}
	p.compareEncoders(sample)
	return p
}

func (p *Panel) addLayout(l weburl.Layout) {
	for _, run := range l.Runs() {
		p.Runs = append(p.Runs, PanelRun{l.Raw[run.Start:run.End], run.Part.String()})
	}
	for _, pair := range query.Parse(l.Text(weburl.Query)) {
		p.Params = append(p.Params, PanelParam{pair.Name, pair.Value, pair.Repeated})
	}
}

func (p *Panel) addSection(section report.Section) {
	label := ""
	for _, row := range section.Rows {
		label = cmp.Or(row.Label, label)
		switch {
		case section.Topic == report.Parts:
			p.Parts = append(p.Parts, PanelPart{label, row.Value, report.Visible(cmp.Or(row.Reading, row.Value))})
		case section.Topic == report.Params:
		case section.Topic == report.Site && row.Note == "" && row.Reading == "" && p.Host != nil &&
			(row.Value == p.Host.Subdomain || row.Value == p.Host.Domain): // Host says all of it
		default:
			p.Notes = append(p.Notes, PanelNote{label, row.String()})
		}
	}
}

// compareEncoders runs them on the sample, or else on the first text on which they would disagree.
func (p *Panel) compareEncoders(sample string) {
	candidates := []string{sample}
	for _, param := range p.Params {
		candidates = append(candidates, param.Value)
	}
	for _, candidate := range append(candidates, report.EncoderSample) {
		p.Sample = strings.ToValidUTF8(candidate[:min(len(candidate), maxSample)], "")
		if percent.Strict.Encode(p.Sample) != p.Sample && !strings.HasPrefix(p.Sample, "{") {
			break
		}
	}
	for _, group := range percent.Compare(p.Sample) {
		row := PanelEncoder{Output: group.Output}
		for _, e := range group.Encoders {
			row.Names = append(row.Names, e.Language+" "+e.Name)
		}
		p.Encoders = append(p.Encoders, row)
	}
}
