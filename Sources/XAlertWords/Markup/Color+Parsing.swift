import CXAlertPango
import XAlertCore
import XAlertSupport

extension Color {
  /// Reads `#rgb`, `#rgba`, `#rrggbb`, `#rrggbbaa`, `#rrrrggggbbbb`, `rgb(0, 128, 255)`,
  /// `rgba(0, 0, 0, 0.5)`, `transparent` or a name from CSS or X11, in any letter case.
  public init?(_ text: String) {
    let text = text.lowercased().trimmed
    // A name may have spaces, but digits that stand apart are not one number.
    let words = text.split(whereSeparator: \.isWhitespace)
    let isName = !text.hasPrefix("#") && words.count { $0.contains(where: \.isNumber) } < 2
    let color = Color(function: text) ?? Color(pango: isName ? words.joined() : text)
    guard let color = text == "transparent" ? .clear : color else { return nil }
    self = color
  }

  /// The CSS names that ``init(_:)`` reads, in lower case and in no order.
  public static var cssNames: [String] {
    names.split(whereSeparator: \.isWhitespace).map(String.init)
  }

  /// Where CSS and X11 differ over a name, as for `green`, Pango follows CSS.
  private init?(pango text: String) {
    // Pango also takes nine digits, which here would more likely be three decimal numbers.
    guard !text.hasPrefix("#") || [3, 4, 6, 8, 12].contains(text.utf8.count - 1),
      text.dropFirst().allSatisfy({ $0.isLetter || $0.isNumber })
    else { return nil }
    var (color, alpha) = (PangoColor(), guint16.max)
    guard pango_color_parse_with_alpha(&color, &alpha, text) != 0 else { return nil }
    self.init(parts: [color.red, color.green, color.blue, alpha].map { Double($0) / 0xFFFF })
  }

  private init?(function text: String) {
    guard ["rgb", "rgba"].contains(text.prefix { $0 != "(" }.trimmed), text.hasSuffix(")") else {
      return nil
    }
    let words = text.drop { $0 != "(" }.dropFirst().dropLast()
      .split(separator: ",", omittingEmptySubsequences: false).map(\.trimmed)
    self.init(
      parts: words.enumerated().map { index, word in
        let isShare = word.hasSuffix("%")
        let number = DecimalNumber(word.dropLast(isShare ? 1 : 0).trimmed)?.nearestDouble ?? -1
        return number / (isShare ? 100 : index < 3 ? 255 : 1)
      })
  }

  private init?(parts: [Double]) {
    guard (3...4).contains(parts.count), parts.allSatisfy((0...1).contains) else { return nil }
    self.init(red: parts[0], green: parts[1], blue: parts[2], alpha: parts.dropFirst(3).first ?? 1)
  }

  /// What the picker completes, since Pango has no call that lists its names.
  private static let names: String = """
    aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet
    brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan
    darkblue darkcyan darkgoldenrod darkgray darkgreen darkkhaki darkmagenta darkolivegreen
    darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkturquoise
    darkviolet deeppink deepskyblue dimgray dodgerblue firebrick floralwhite forestgreen fuchsia
    gainsboro ghostwhite gold goldenrod gray green greenyellow honeydew hotpink indianred indigo
    ivory khaki lavender lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan
    lightgoldenrodyellow lightgray lightgreen lightpink lightsalmon lightseagreen lightskyblue
    lightslategray lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine
    mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen
    mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy
    oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise
    palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown
    royalblue saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue slateblue
    slategray snow springgreen steelblue tan teal thistle tomato turquoise violet wheat white
    whitesmoke yellow yellowgreen
    """
}
