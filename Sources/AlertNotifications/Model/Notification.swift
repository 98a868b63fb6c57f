import AlertBus
import AlertSupport
import XAlertKit

/// One call of `Notify`. Whatever is wrong with a hint or an action costs only that part.
package struct Notification {
  package enum Urgency: String {
    case low, normal, critical
  }

  private static let defaultKey: String = "default"
  private static let tagHints: [String] = [
    "x-dunst-stack-tag", "x-canonical-private-synchronous", "private-synchronous", "synchronous",
  ]

  package let app: String
  /// The id of the notification that it replaces, or 0.
  package let replaces: UInt32
  package let urgency: Urgency
  /// It replaces any notification of the same app with the same tag.
  package let tag: String?
  /// Whether it stays after an action.
  package let isResident: Bool
  /// Whether it is of no use later, and so is neither held nor remembered.
  package let isTransient: Bool
  package private(set) var toast: Toast
  private var keys: [String] = []

  /// Reads the arguments of `Notify`. Those that are missing or of the wrong type count as empty.
  package init(_ arguments: [BusValue]) {
    func argument(_ index: Int) -> BusValue { arguments.dropFirst(index).first ?? .other }
    var hints: [String: BusValue] = [:]
    for entry in (argument(6).list ?? []).compactMap(\.list) where entry.count == 2 {
      if let key = entry[0].text { hints[key] = entry[1] }
    }
    app = String((argument(0).text ?? "").unicodeScalars.prefix(256))
    replaces = argument(1).integer.flatMap(UInt32.init(exactly:)) ?? 0
    urgency =
      hints["urgency"]?.integer.flatMap { [0: .low, 2: .critical][$0] }
      ?? hints["urgency"]?.text.flatMap(Urgency.init) ?? .normal
    tag = Notification.tagHints.lazy.compactMap { hints[$0]?.text }.first { !$0.isEmpty }
    isResident = (hints["resident"]?.number ?? 0) != 0
    isTransient = (hints["transient"]?.number ?? 0) != 0

    let milliseconds = argument(7).integer.flatMap(Int32.init(exactly:)) ?? -1
    toast = Toast(
      (argument(3).text ?? "").trimmed,
      icon: AlertIcon(hints: hints, appIcon: argument(2))
        ?? (urgency == .critical ? .warning : nil),
      progress: hints["value"]?.number.flatMap { $0 < 0 ? nil : min(1, $0 / 100) },
      lifetime: urgency == .critical || milliseconds == 0
        ? .unlimited : milliseconds < 0 ? .standard : .limited(.milliseconds(milliseconds)))
    toast.message = StyledText(markup: (argument(4).text ?? "").trimmed)
    if toast.title.isEmpty, toast.message.string.isEmpty { toast.title = app }
    addActions((argument(5).list ?? []).map { $0.text ?? "" })
  }

  /// The key of the action that `answer` invokes.
  package func key(for answer: ToastAnswer) -> String {
    if case .button(let index) = answer { keys[index] } else { Notification.defaultKey }
  }

  /// Keys and labels take turns, and a last key with no label is dropped.
  private mutating func addActions(_ words: [String]) {
    for index in stride(from: 0, to: words.count - 1, by: 2) {
      let (key, given) = (words[index], words[index + 1].trimmed)
      let label = String((given.isEmpty ? key.trimmed : given).unicodeScalars.prefix(256))
      if key == Notification.defaultKey {
        (toast.isClickable, toast.clickLabel) = (true, label)
      } else if !label.isEmpty, keys.count < Toast.buttonLimit {
        keys.append(key)
        toast.buttons.append(AlertButton(label))
      }
    }
  }
}
