package ruby

import (
	"urlls/analysis/lang"
	m "urlls/analysis/model"
	"urlls/core/percent"
)

const (
	request    = m.Input | m.Decoded
	typeURL    = "Generic"
	typeParser = "URI.DEFAULT_PARSER"
	typeClient = "Connection"
)

var apis = []m.API{
	// Encoders and decoders.
	{Names: "CGI.escape", Role: m.Encodes, Codec: "rb.CGI.escape"},
	{Names: "CGI.escapeURIComponent CGI.escape_uri_component", Role: m.Encodes, Codec: "rb.CGI.escapeURIComponent"},
	{Names: "ERB.Util.url_encode ERB.Util.u url_encode", Role: m.Encodes, Codec: "rb.ERB.Util.url_encode"},
	{Names: "URI.encode_www_form_component Rack.Utils.escape", Role: m.Encodes, Codec: "rb.URI.encode_www_form_component"},
	{Names: "URI.encode_uri_component", Role: m.Encodes, Codec: "rb.URI.encode_uri_component"},
	{Names: "URI.DEFAULT_PARSER.escape URI.RFC2396_PARSER.escape Rack.Utils.escape_path", Role: m.Encodes, Codec: "rb.URI.DEFAULT_PARSER.escape", Refine: unlessGivenSet},
	{Names: "URI.escape URI.encode", Role: m.Encodes, Codec: "rb.URI.DEFAULT_PARSER.escape", Legacy: true, Refine: unlessGivenSet},
	{Names: "Addressable.URI.encode_component Addressable.URI.escape_component Faraday.Utils.escape OAuth.Helper.escape", Role: m.Encodes},
	{Names: "Addressable.URI.encode Addressable.URI.escape", Role: m.Encodes, Refine: func(_ *m.File, use *m.Meaning) {
		use.Encoder = percent.NewEncoder("Addressable::URI.encode", "-._~:/?#@!$&'()*+,;=", false)
	}},
	{Names: "URI.Parser.new URI.RFC2396_Parser.new URI.parser", Role: m.Gives, Returns: typeParser},
	{Names: "CGI.unescape", Role: m.Decodes, Codec: "rb.CGI.unescape"},
	{Names: "CGI.unescapeURIComponent CGI.unescape_uri_component", Role: m.Decodes, Codec: "rb.CGI.unescapeURIComponent"},
	{Names: "URI.decode_www_form_component Rack.Utils.unescape", Role: m.Decodes, Codec: "rb.URI.decode_www_form_component"},
	{Names: "URI.decode_uri_component", Role: m.Decodes, Codec: "rb.URI.decode_uri_component"},
	{Names: "URI.DEFAULT_PARSER.unescape URI.RFC2396_PARSER.unescape Rack.Utils.unescape_path Addressable.URI.unencode Addressable.URI.unescape " +
		"Addressable.URI.unencode_component", Role: m.Decodes, Codec: "rb.URI.DEFAULT_PARSER.unescape"},
	{Names: "URI.unescape URI.decode", Role: m.Decodes, Codec: "rb.URI.DEFAULT_PARSER.unescape", Legacy: true},
	{Names: "CGI.escapeHTML CGI.escape_html ERB.Util.html_escape ERB.Util.h Rack.Utils.escape_html html_escape h", Role: m.EscapesHTML},
	{Names: "Base64.encode64 Base64.strict_encode64", Role: m.Base64},
	{Names: ".pack", Role: m.Base64, Arg: m.Receiver, Refine: ifBase64Directive},

	// Queries.
	{Names: "URI.encode_www_form Rack.Utils.build_query Rack.Utils.build_nested_query Faraday.Utils.build_query Addressable.URI.form_encode " +
		".set_form_data .query_values=", Role: m.BuildsQuery, Codec: "rb.URI.encode_www_form_component"},
	{Names: ".to_query", Role: m.BuildsQuery, Arg: m.Receiver, Codec: "rb.CGI.escape"},
	{Names: "url_for polymorphic_url polymorphic_path", Role: m.BuildsQuery},
	{Names: "URI.decode_www_form CGI.parse Rack.Utils.parse_query Rack.Utils.parse_nested_query", Role: m.ParsesQuery, Codec: "rb.URI.decode_www_form_component"},
	{Names: "Generic.query=", Role: m.TakesPart, Position: percent.Query},

	// Parsed URLs.
	{Names: "URI URI.parse", Role: m.ParsesURL, Facts: m.Throws, Part: m.WholeURL, Returns: typeURL},
	{Names: "Addressable.URI.parse", Role: m.ParsesURL, Part: m.WholeURL, Returns: typeURL},
	{Names: "URI.HTTP.build URI.HTTPS.build URI.Generic.build Addressable.URI.new", Role: m.Gives, Part: m.WholeURL, Returns: typeURL},
	{Names: "URI.join Addressable.URI.join", Role: m.Resolves, Arg: 1, Part: m.WholeURL, Returns: typeURL},
	{Names: "Generic.merge", Role: m.Resolves, Method: true, Part: m.WholeURL, Returns: typeURL},
	{Names: "Generic.scheme .request.scheme", Role: m.Gives, Part: m.SchemeName, Facts: m.Plain},
	{Names: "Generic.host Generic.hostname .request.host .uri.host", Role: m.Gives, Part: m.Hostname},
	{Names: "Generic.authority .request.host_with_port", Role: m.Gives, Part: m.HostAndPort},
	{Names: "Generic.user Generic.password Generic.userinfo", Role: m.Gives, Facts: m.Cleaned}, // still encoded
	{Names: "Generic.port .request.port", Role: m.Gives, Facts: m.Plain},
	{Names: "Generic.path .request.path .request.path_info .uri.path", Role: m.Gives, Part: m.RawPath},
	{Names: "Generic.query .request.query_string .uri.query", Role: m.Gives, Part: m.RawQuery},
	{Names: "Generic.fragment", Role: m.Gives, Part: m.RawFragment},
	{Names: "Generic.request_uri .request.url .request.original_url .request.fullpath .request.base_url .request.referer .request.referrer", Role: m.Gives, Part: m.WholeURL},

	// What takes a URL.
	{Names: "Faraday.new", Role: m.Requests, Keyword: "url", Params: "params", Returns: typeClient},
	{Names: "Net.HTTP.post_form Faraday.get Connection.get", Role: m.Requests, Params: "params query", Next: true},
	{Names: "Net.HTTP.get Net.HTTP.get_response Net.HTTP.post Net.HTTP.Get.new Net.HTTP.Post.new Net.HTTP.Put.new Net.HTTP.Patch.new " +
		"Net.HTTP.Delete.new Net.HTTP.Head.new URI.open OpenURI.open_uri HTTParty.get HTTParty.post HTTParty.put HTTParty.patch HTTParty.delete " +
		"RestClient.get RestClient.post RestClient.put RestClient.patch RestClient.delete HTTP.get HTTP.post HTTP.put HTTP.delete Excon.get Excon.post " +
		"Typhoeus.get Typhoeus.post Faraday.post Faraday.put Faraday.patch Faraday.delete Connection.post Connection.put " +
		"Connection.patch Connection.delete .http.get .http.post .http.put .http.delete .http.request_get redirect_to redirect visit",
		Role: m.Requests, Params: "params query"},
	{Names: "link_to button_to", Role: m.Requests, Arg: 1},
	{Names: ".set_cookie .delete_cookie Rack.Utils.set_cookie_header CGI.Cookie.new .cookies.delete .session_store " + cookieAssignment,
		Role: m.SetsCookie, Arg: 1, Keyword: "domain"},

	// Where values come from.
	{Names: "params .request.params .request.query_parameters .request.GET .req.params", Role: m.Gives, Facts: request},
	{Names: ".request.POST .request.request_parameters gets", Role: m.Gives, Facts: m.Input},
	{Names: "ARGV", Role: m.Gives, Facts: m.Argument},
	{Names: "ENV Rails.configuration Rails.application.config Rails.application.credentials Rails.env", Role: m.Gives, Facts: m.Environment},
	{Names: ".to_json JSON.generate JSON.dump", Role: m.Gives, Facts: m.Structured},
	{Names: ".iso8601 .xmlschema .rfc3339", Role: m.Gives, Arg: m.Receiver, Facts: m.Plain, Refine: lang.ZonedIf("now localtime getlocal", "utc getutc zone to")},
	{Names: "__dir__ __FILE__ Dir.pwd Dir.home Dir.tmpdir Dir.mktmpdir Rails.root Rails.public_path", Role: m.Gives, Facts: m.OnDisk},
	{Names: "Integer Float rand .to_i .to_f .size .length .count .round .floor .ceil .abs .year .month .day .strftime .parameterize .to_param " +
		"SecureRandom.hex SecureRandom.uuid SecureRandom.urlsafe_base64 SecureRandom.alphanumeric Base64.urlsafe_encode64 Process.pid Date.today",
		Role: m.Gives, Facts: m.Plain},

	// Text and lists.
	{Names: "String String.new Array", Role: m.Passes},
	{Names: ".to_s .to_str .to_sym .to_a .to_h .freeze .dup .clone .strip .lstrip .rstrip .chomp .squish .downcase .upcase .force_encoding .presence " +
		".delete_prefix .delete_suffix .compact .flatten .sort .uniq .reverse .select .reject .html_safe .require .permit", Role: m.Passes, Arg: m.Receiver},
	{Names: "format sprintf Kernel.format Kernel.sprintf", Role: m.Printf},
	{Names: ".<< .concat", Role: m.Appends, Arg: m.Receiver},
	{Names: ".push .append", Role: m.Pushes, Arg: m.Receiver},
	{Names: ".join", Role: m.Joins, Arg: m.Receiver},
	{Names: ".map .collect", Role: m.Maps, Arg: m.Receiver, Refine: bySymbol},
	{Names: ".split", Role: m.Splits, Arg: m.Receiver},
	{Names: ".partition .rpartition", Role: m.Cuts, Arg: m.Receiver},
	{Names: ".slice .drop", Role: m.Slices, Arg: m.Receiver},
	{Names: ".gsub .sub .tr", Role: m.Replaces, Arg: m.Receiver},
	{Names: ".start_with? .end_with? .casecmp .casecmp? .eql?", Role: m.Compares, Arg: m.Receiver, Facts: m.Plain},
	{Names: "=~ .include? .key? .member?", Role: m.Validates, Facts: m.Plain},
	{Names: ".match .match? .in?", Role: m.Validates, Arg: m.Receiver},

	// What shows that a text is no URL, or is signed.
	{Names: "Regexp.new Regexp.escape Regexp.quote Dir.glob File.fnmatch .xpath .at_xpath .strptime Addressable.Template.new", Role: m.Matches},
	{Names: ".hexdigest", Role: m.Hashes, Facts: m.Plain},
	{Names: ".digest .base64digest", Role: m.Hashes},
	{Names: "File.join", Role: m.OpensFile, Facts: m.OnDisk, Refine: lang.JoinsIfURL},
	{Names: "File.expand_path File.dirname Pathname Pathname.new Rails.root.join", Role: m.OpensFile, Facts: m.OnDisk},
	{Names: "File.open File.new File.read File.readlines File.binread File.write File.binwrite File.exist? File.file? File.directory? File.delete " +
		"File.rename File.size IO.read Dir.mkdir Dir.chdir Dir.exist? Dir.entries FileUtils.mkdir_p FileUtils.cp FileUtils.cp_r FileUtils.mv " +
		"FileUtils.rm FileUtils.rm_f FileUtils.rm_rf FileUtils.touch YAML.load_file load send_file render", Role: m.OpensFile},
	{Names: "raise puts print p pp warn describe context it desc .logger.debug .logger.info .logger.warn .logger.error .logger.fatal", Role: m.Logs},
}

// cookieAssignment names cookies[:name] = {…}.
const cookieAssignment = "cookies[]="

// unlessGivenSet forgets the encoder when a second argument says what to escape.
func unlessGivenSet(_ *m.File, use *m.Meaning) {
	if len(use.Rest) > 0 {
		use.Encoder = nil
	}
}

func ifBase64Directive(f *m.File, use *m.Meaning) {
	if directive, _ := f.Constant(use.Operand(0)); !m.Vocabulary("m m0 m*").Has(directive) {
		use.Role = m.NoRole
	}
}

// bySymbol reads map(&:to_s) as a call of that method on each element.
func bySymbol(f *m.File, use *m.Meaning) {
	if symbol := use.Operand(0); symbol.Is(m.Literal) {
		use.Role = m.NoRole
		if api := f.Dialect.Named("." + symbol.Text.Value); api != nil && (api.Role == m.Passes || api.Role == m.Gives) {
			use.Role, use.Facts = api.Role, api.Facts
		}
	}
}
