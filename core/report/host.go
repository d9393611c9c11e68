package report

import (
	"net/netip"

	"urlls/core/host"
)

func hostRows(h host.Host, takesCookies bool) []Row {
	var rows []Row
	cookies := Row{Label: "cookies", Note: "for this host only"}
	if addr, ok := h.Addr(); ok {
		rows = addressRows(addr)
	} else if site, ok := host.SiteOf(h.Name); ok {
		rows = siteRows(site)
		if site.Domain != "" {
			cookies.Value, cookies.Note = "Domain="+site.Domain, "the widest allowed"
		}
	}
	if unicode := host.ToUnicode(h.Name); h.Kind == host.Domain && unicode != h.Name {
		rows = append(rows, Row{Label: "Unicode", Value: unicode}, Row{Label: "Punycode", Value: h.Name})
	}
	if takesCookies && rows != nil {
		rows = append(rows, cookies)
	}
	return rows
}

func siteRows(site host.Site) []Row {
	var rows []Row
	if site.Subdomain != "" {
		rows = append(rows, domainRow("subdomain", site.Subdomain, ""))
	}
	domain := domainRow("eTLD+1", site.Domain, "")
	if site.Domain == "" {
		domain.Note = "none: no label comes before the suffix"
	}
	rows = append(rows, domain, domainRow("public suffix", site.Suffix, site.Listing.String()))
	if site.Listing == host.Private {
		icann := site.ICANN()
		rows = append(rows, domainRow("ICANN eTLD+1", icann.Domain, "under "+icann.Suffix+", without private suffixes"))
	}
	return rows
}

func domainRow(label, name, note string) Row {
	return Row{Label: label, Value: name, Reading: ifDifferent(host.ToUnicode(name), name), Note: note}
}

func addressRows(addr netip.Addr) []Row {
	if addr.Is4() {
		return []Row{{Label: "IPv4", Value: addr.String(), Note: scopeOf(addr)}}
	}
	return []Row{{Label: "IPv6", Value: addr.String(), Note: scopeOf(addr)}, {Label: "in full", Value: addr.StringExpanded()}}
}

func scopeOf(addr netip.Addr) string {
	switch {
	case addr.IsLoopback():
		return "loopback"
	case addr.IsUnspecified():
		return "unspecified"
	case addr.IsPrivate():
		return "private network"
	case addr.IsLinkLocalUnicast():
		return "link-local"
	case addr.IsMulticast():
		return "multicast"
	}
	return ""
}
