import XAlertBus
import XAlertSupport

/// A toast in the terms of a notification server.
package struct ToastNotice: Equatable {
  /// The key of a click on the notification itself. A button's key is its place in the toast.
  static let clickKey: String = "default"
  static let iconSide: Int = 96
  /// GNOME shows any banner for about this long, and then lists it unless it is transient.
  private static let bannerTime: Duration = .seconds(5)

  package let summary: String
  package let body: String
  /// Each key is followed by its label.
  package let actions: [String]
  /// The time after which the server takes it down. With none, that is up to us.
  package let expiry: Duration?
  private let percent: Int?
  private let isCritical: Bool
  /// The pixels of a square, with straight alpha.
  var icon: [UInt32]?

  /// `capabilities` are the server's.
  package init(_ toast: Toast, timeout: Duration?, isCritical: Bool, capabilities: Set<String>) {
    func plain(_ text: String) -> String { StyledText(text).printable.string }
    percent = toast.progress.map { $0.isNaN ? 0 : Int(($0.clamped(0, 1) * 100).rounded()) }
    // No capability tells whether a server draws the bar, and GNOME's does not.
    let reading = percent.map { toast.message.string.isEmpty ? "\($0)%" : " (\($0)%)" } ?? ""
    let hasBody = capabilities.contains("body")
    let text = toast.message.printable.written(for: hasBody ? capabilities : []) + reading
    summary = [plain(toast.title), hasBody ? "" : text].filter { !$0.isEmpty }
      .joined(separator: ": ")
    body = hasBody ? text : ""
    let buttons = toast.buttons.enumerated().filter(\.element.isEnabled)
      .flatMap { [String($0), plain($1.label)] }
    actions =
      capabilities.contains("actions")
      ? buttons + (toast.isClickable ? [ToastNotice.clickKey, ""] : []) : []
    // A button must not outlive the process that it answers.
    expiry = timeout.flatMap { toast.buttons.isEmpty && $0 <= ToastNotice.bannerTime ? $0 : nil }
    self.isCritical = isCritical
  }

  /// Those of `Notify`.
  func arguments(replacing id: UInt32) -> [BusArgument] {
    var hints: [String: BusArgument] = ["urgency": .byte(isCritical ? 2 : 1)]
    hints["transient"] = expiry == nil ? nil : .bool(true)
    hints["value"] = percent.map { .int32(Int32($0)) }
    hints["image-data"] = icon.map { pixels in
      let side = Int32(ToastNotice.iconSide)
      let rgba = pixels.flatMap { pixel in
        [16, 8, 0, 24].map { (shift: UInt32) in UInt8(truncatingIfNeeded: pixel >> shift) }
      }
      return .structure([
        .int32(side), .int32(side), .int32(4 * side), .bool(true), .int32(8), .int32(4),
        .bytes(rgba),
      ])
    }
    let milliseconds = expiry.map { max(1, Int32($0.inSeconds * 1000)) } ?? 0
    return [
      .text(ToastNotice.senderName), .uint32(id), .text("dialog-information-symbolic"),
      .text(summary), .text(body), .array(actions.map(BusArgument.text), of: "s"), .options(hints),
      .int32(milliseconds),
    ]
  }

  /// Under the name of our desktop entry, GNOME would take every run's toasts down as one run ends.
  private static var senderName: String {
    let program = CommandLine.arguments.first?.split(separator: "/").last ?? "xalert"
    return program == "xalert" ? "XAlert" : String(program)
  }
}

extension StyledText {
  /// The text as a server with these `capabilities` must get it, to show it as it is. A link that
  /// the server cannot follow is spelled out.
  package func written(for capabilities: Set<String>) -> String {
    let isMarkup = capabilities.contains("body-markup")
    let hasLinks = isMarkup && capabilities.contains("body-hyperlinks")
    let bytes = Array(string.utf8)
    func escaped(_ text: String) -> String {
      guard isMarkup else { return text }
      let entities: [Unicode.Scalar: String] = [
        "&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;",
      ]
      return text.unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
    func text(in range: Range<Int>) -> String {
      String(decoding: bytes[range.clamped(to: bytes.indices)], as: UTF8.self)
    }
    var starts = Dictionary(grouping: spans, by: \.range.lowerBound)
    let edges = spans.flatMap { [$0.range.lowerBound, $0.range.upperBound] }
    let cuts = Set(edges + [0, bytes.count]).sorted()
    var open: [Span] = []
    return zip(cuts, cuts.dropFirst()).map { start, end in
      open = (open + (starts.removeValue(forKey: start) ?? [])).filter {
        $0.range.upperBound > start
      }
      var (piece, note) = (escaped(text(in: start..<end)), "")
      for span in open {
        switch span.attribute {
        case .bold where isMarkup: piece = "<b>\(piece)</b>"
        case .italic where isMarkup: piece = "<i>\(piece)</i>"
        case .underline where isMarkup: piece = "<u>\(piece)</u>"
        case .link(let link):
          let address = escaped(StyledText(link).printable.string)
          if hasLinks {
            piece = "<a href=\"\(address)\">\(piece)</a>"
          } else if end == span.range.upperBound, text(in: span.range) != link {
            note = " (\(address))"
          }
        default: break
        }
      }
      return piece + note
    }.joined()
  }
}
