package host

import (
	"encoding/binary"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
)

// Addr is the address of an IPv4 or IPv6 host.
func (h Host) Addr() (addr netip.Addr, ok bool) {
	addr, err := netip.ParseAddr(strings.Trim(h.Name, "[]"))
	return addr, err == nil
}

// endsInNumber reports whether browsers take a domain for an IPv4 address.
func endsInNumber(domain string) bool {
	domain = strings.TrimSuffix(domain, ".")
	last := domain[strings.LastIndexByte(domain, '.')+1:]
	if digits, isHex := strings.CutPrefix(last, "0x"); isHex {
		return strings.Trim(digits, "0123456789abcdef") == ""
	}
	return last != "" && strings.Trim(last, "0123456789") == ""
}

// parseIPv4 takes the old forms too: octal and hex numbers, and a last number that fills the rest.
func parseIPv4(text string) (Host, error) {
	const size = 4
	invalid := errors.New("the host ends in a number but is not a valid IPv4 address")
	numbers := strings.SplitN(strings.TrimSuffix(text, "."), ".", size)
	var address uint64
	for i, number := range numbers {
		bits := 8
		if i == len(numbers)-1 {
			bits = 8 * (size - i)
		}
		value, err := parseNumber(number, bits)
		if err != nil {
			return Host{}, invalid
		}
		address = address<<bits | value
	}
	bytes := binary.BigEndian.AppendUint32(nil, uint32(address))
	return Host{IPv4, netip.AddrFrom4([size]byte(bytes)).String()}, nil
}

func parseNumber(text string, bits int) (uint64, error) {
	if digits, isHex := strings.CutPrefix(text, "0x"); isHex {
		return strconv.ParseUint("0"+digits, 16, bits)
	}
	if strings.HasPrefix(text, "0") {
		return strconv.ParseUint(text, 8, bits)
	}
	return strconv.ParseUint(text, 10, bits)
}

func parseIPv6(text string) (Host, error) {
	inner, closed := strings.CutSuffix(text[1:], "]")
	addr, err := netip.ParseAddr(inner)
	switch {
	case !closed:
		return Host{}, errors.New(`the IPv6 address does not end in "]"`)
	case err != nil || !addr.Is6():
		return Host{}, errors.New("the host is not a valid IPv6 address")
	case addr.Zone() != "":
		return Host{}, errors.New("browsers take no zone in an IPv6 address")
	case addr.Is4In6(): // netip would write the end with dots
		b := addr.As4()
		return Host{IPv6, fmt.Sprintf("[::ffff:%x:%x]", binary.BigEndian.Uint16(b[:]), binary.BigEndian.Uint16(b[2:]))}, nil
	}
	return Host{IPv6, "[" + addr.String() + "]"}, nil
}
