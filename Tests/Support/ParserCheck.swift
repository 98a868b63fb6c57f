import XAlertCairo
import XAlertCommand
import XAlertSharing
import XAlertSupport
import XAlertWindowing

/// The rules that each of our parsers keeps for any input. The property tests and the fuzzer share
/// them, so whatever the fuzzer finds can become a test as it is.
package enum ParserCheck: String, CaseIterable, Sendable {
  case json, text, markup, html, color, icon, keyFile, theme, alertFile, xsettings, ticket
  case markdown, terminal, exact, diff, deadline

  /// The rule that `bytes` break, if any. Crashing or hanging breaks one too.
  package func brokenRule(_ bytes: [UInt8]) -> String? {
    let text = String(decoding: bytes, as: UTF8.self)
    switch self {
    case .json: return ParserCheck.json(text)
    case .text: return ParserCheck.decoded(TextDecoding.decode(bytes))
    case .markup: return ParserCheck.markup(text, syntax: .inline)
    case .html: return ParserCheck.markup(text, syntax: .html)
    case .markdown: return ParserCheck.styled(StyledText(markdown: text), from: text)
    case .terminal:
      var style = TerminalStyle()
      return ParserCheck.styled(style.apply(to: text), from: text)
    case .exact: return ParserCheck.exact(bytes)
    case .diff: return ParserCheck.diff(bytes)
    case .color:
      let parts = Color(text).map { [$0.red, $0.green, $0.blue, $0.alpha] } ?? []
      return parts.allSatisfy((0...1).contains) ? nil : "a colour's parts run from 0 to 1"
    case .icon: return ParserCheck.icon(text)
    case .deadline:
      let time = (try? ValueText.moment(after: .seconds(2e9))(text)).map(\.inSeconds) ?? 0
      return abs(time) < 254e9 ? nil : "a deadline is within the years that dates have"
    case .keyFile: return ParserCheck.keyFile(text)
    case .theme: return (try? JSONParser.parse(text)).flatMap(ParserCheck.theme)
    case .alertFile: return (try? JSONParser.parse(text)).flatMap(ParserCheck.alertFile)
    case .xsettings:
      let look = DesktopLook(settings: XSettings(bytes), gtkTheme: nil)
      return (0.5...8).contains(look.rendering.scale) ? nil : "the scale stays usable"
    case .ticket:
      guard let record = TicketRecord(text: text, isSkipped: false) else { return nil }
      let again = TicketRecord(text: record.text, isSkipped: false)
      return again?.ticket.id == record.ticket.id ? nil : "a ticket that is written can be read"
    }
  }

  /// Good input, for mutations to start from.
  package var samples: [[UInt8]] {
    let texts: [String] =
      switch self {
      case .json:
        [#"{"a":[1,-2.5e3,true,null,],/* c */"b":{"c":"\u00e9\ud83d\ude00\n\\"}} // end"#]
      case .text: ["\u{FEFF}one\r\ntwo\ré😀\n", "a\0b\0\r\0\n\0"]
      case .markup:
        [
          "<b>Load <i>é</b></i> < 3 &amp; &#x41; <a href='https://a.example'>x</a><br/>",
          #"<span color="red" size="150%" font="Mono Bold 9"><big>x</big></span><img alt="y">"#,
        ]
      case .html:
        [
          "<!DOCTYPE html><qt><h1>é</h1><p style='font-size:9px'>a  b<ol><li>x<ul><li>y</ul></ol>",
          "<title>t</title><pre> a\n</pre><font size=+2 color=#f00>b</font><br><td nowrap>&nbsp;",
          "<blockquote><table><tr><th align=right>a<li>b<td><p>c<hr></table></blockquote><li><hr>",
        ]
      case .markdown:
        [
          "# é\n- [x] *a* `b`\n  1. [c](https://c.org &amp;)\n\n> - > d\n---\n```\ne\n```\n",
          "a|b\n---|--:\n**c**|~~d~~ www.e.org\n\n- \n-\n    f  \n![g][h]\n\n[h]: mailto:i\n",
        ]
      case .terminal: ["\u{1B}[1;31mé\u{1B}[38;5;200;48:2::1:2:3mb\u{1B}[22m\u{1B}[Kc\u{1B}[m"]
      case .exact: ["rm\t-r\u{200B} pаy e\u{301}  \n\n\n\n\t‹ESC›\u{1B}                 א\r\n"]
      case .diff:
        [
          "diff --git a/a \"b/\\303\"\nrename from a\nindex 1..2\n--- a/a\n+++ b/b\t1\n"
            + "@@ -1,2 +1,2 @@ f\n a\r\n-b c\n\\ No\n+b d\nBinary files a and b differ\n",
          "\u{1B}[36m@@ -1 +1 @@\u{1B}[m \u{1B}[mf\u{1B}[m\n\u{1B}[31m-a\u{1B}[m\n"
            + "\u{1B}[32m+\u{1B}[m\t\u{1B}[32mb\u{1B}[m\u{1B}[41m \u{1B}[m\n",
        ]
      case .color: ["#12345678", "rgba(1, 50%, 255, 0.5)", "Light Grey", "#aaaabbbbcccc"]
      case .icon: ["file://localhost/a%20b%C3%A9.png", "gtk-dialog-info-symbolic", "a-b.PNG"]
      case .deadline: ["1h30m", "9:05", "2028-02-29T17:30+01:00", "20280229T173000Z"]
      case .keyFile: ["[Icon Theme]\nInherits = \"a,b\"\n# note\n[48]\nSize=48\n"]
      case .theme: [##"{"base":"dark","panel":"#102030","accent":"gold","onAccent":null}"##]
      case .alertFile:
        [
          #"{"title":"T","now":true,"scale":2,"buttons":["A",{"label":"B","role":"cancel"}]}"#,
          #"{"fields":[{"id":"a","type":"choice","items":["b",1],"multiple":true,"value":[1]},"#
            + #"{"label":"c","type":"slider","min":1,"max":9,"step":2,"value":3}],"ok":"Go"}"#,
        ]
      case .xsettings:
        [
          "\0\0\0\0\0\0\0\0\u{2}\0\0\0" + "\0\0\u{7}\0Xft/DPI\0\0\0\0\0\0\0\u{3}\0"
            + "\u{1}\0\u{C}\0Gtk/FontName\0\0\0\0\u{8}\0\0\0Inter 11"
        ]
      case .ticket:
        [
          #"{"owner":7,"serial":1,"pid":9,"level":2000,"arrival":3,"opening":4,"#
            + #""mode":"overlay","state":"ready","id":"a","title":"T","focus":5,"leaving":true}"#
        ]
      }
    return texts.map { Array($0.utf8) }
  }

  private static func json(_ text: String) -> String? {
    do {
      let value = try JSONParser.parse(text)
      return (try? JSONParser.parse(value.text)) == value ? nil : "what is written reads the same"
    } catch {
      return error.description.hasPrefix("line ") ? nil : "an error names its line"
    }
  }

  private static func icon(_ name: String) -> String? {
    let escaped = name.utf8.map { ($0 < 16 ? "%0" : "%") + String($0, radix: 16) }.joined()
    guard AlertIcon("file:///" + escaped) == .image(.file("/" + name)) else {
      return "an address gives the path that it spells"
    }
    switch AlertIcon(name) {
    case .image(.named(let kept)):
      return kept == name && !name.contains("/") ? nil : "a theme's name is kept, and is no path"
    case .image(.file(let path)):
      return path == name || name.lowercased().hasPrefix("file://") ? nil : "a path is kept"
    case let icon:
      return AlertIcon(name.uppercased()) == icon ? nil : "a built-in name may be in any case"
    }
  }

  private static func keyFile(_ text: String) -> String? {
    let file = KeyFile("[First!]\nkey=1\n[Middle]\n\(text)\n[Last!]\nkey = 2 \n")
    let isWhole =
      file["Last!", "key"] == "2" && (file["First!", "key"] == "1" || text.mentions("First!"))
    return isWhole ? nil : "a bad line costs no other group its keys"
  }

  private static func theme(_ json: JSON) -> String? {
    do {
      let theme = try Theme(json: json)
      for (key, color) in ["panel": theme.panel, "accent": theme.accent] {
        if let given = json[key]?.string.flatMap({ Color($0) }), given != color {
          return "a colour that is given is used"
        }
      }
      return nil
    } catch {
      return refusal(error)
    }
  }

  /// This stops short of making the alert, which would read any file that the input names.
  private static func alertFile(_ json: JSON) -> String? {
    func read(_ json: JSON) throws(AlertError) {
      _ = try AlertFile(
        json, path: "-", flags: Arguments([String](), environment: [:]) { _ in .operand })
    }
    do { try read(json) } catch { return refusal(error) }
    guard let members = json.members else { return "an alert is an object" }
    if (try? read(.object(members.reversed()))) == nil { return "the keys may be in any order" }
    let stray = JSON.Member("zzz", .bool(true))
    return (try? read(.object(members + [stray]))) == nil ? nil : "an unknown key is refused"
  }

  private static func refusal(_ error: AlertError) -> String? {
    let namesFix = ["; ", "must ", "?"].contains(where: error.description.mentions)
    return error == .invalid(error.description) && namesFix
      ? nil : "a refusal names the fix: \(error)"
  }

  private static func decoded(_ text: String) -> String? {
    if text.utf8.contains(UInt8(ascii: "\r")) { return "lines end in a line feed alone" }
    return text.unicodeScalars.first == "\u{FEFF}" ? "no byte order mark is left" : nil
  }

  private static func markup(_ source: String, syntax: MarkupSyntax) -> String? {
    let text = StyledText(markup: source, syntax: syntax)
    if syntax == .inline, !source.utf8.contains(where: "<&".utf8.contains),
      text != StyledText(source)
    {
      return "text with no markup stays as it is"
    }
    return styled(text, from: source)
  }
}
