package report

import (
	"urlls/core/host"
	"urlls/core/query"
	"urlls/core/weburl"
)

// Record is a URL for programs to read. What a URL does not have is null.
type Record struct {
	*weburl.Attributes // left out if the URL is not valid

	Kind         string            `json:"kind"`
	Subdomain    *string           `json:"subdomain"`
	Domain       *string           `json:"domain"`
	PublicSuffix *string           `json:"publicSuffix"`
	ICANN        *bool             `json:"icann"`
	Params       [][2]string       `json:"params"`
	Input        string            `json:"input"`
	Parts        map[string]string `json:"parts"` // as written
	Valid        bool              `json:"valid"`
	Error        *string           `json:"error"`
}

// Record gives the URL's facts in the form that marshals to JSON.
func (u *URL) Record() Record {
	record := Record{Kind: "url", Params: [][2]string{}, Input: u.Layout.Raw, Parts: map[string]string{}, Valid: u.Err == nil}
	rawQuery := u.Layout.Text(weburl.Query)
	if u.Err != nil {
		record.Error = new(u.Err.Error())
	} else {
		record.Attributes, rawQuery = new(u.Parsed.Attributes()), u.Parsed.Query
	}
	if isURN(u.Layout) {
		record.Kind = "urn"
	}
	if site, ok := host.SiteOf(u.Host.Name); ok && (u.Err != nil || u.Parsed.HasAuthority) {
		record.Subdomain, record.Domain = orNull(site.Subdomain), orNull(site.Domain)
		record.PublicSuffix, record.ICANN = &site.Suffix, new(site.Listing == host.ICANN)
	}
	for _, pair := range query.Parse(rawQuery) {
		record.Params = append(record.Params, [2]string{pair.Name, pair.Value})
	}
	for _, row := range partRows(u.Layout, NoCursor) {
		record.Parts[row.Label] = row.Value
	}
	return record
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}
