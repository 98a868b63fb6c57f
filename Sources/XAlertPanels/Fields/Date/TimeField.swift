import XAlertCore
import XAlertSupport

/// A time of day, to the minute.
public struct AlertTime: Hashable, Sendable, LosslessStringConvertible {
  /// From 0 to 23.
  public let hour: Int
  /// From 0 to 59.
  public let minute: Int

  /// `nil` for a time that no clock shows.
  public init?(hour: Int, minute: Int) {
    guard (0..<24).contains(hour), (0..<60).contains(minute) else { return nil }
    (self.hour, self.minute) = (hour, minute)
  }

  /// Reads a time as people type it: `14:30`, `14.30`, `14h30`, `1430`, `14` or `2:30 pm`.
  public init?(_ text: String) {
    guard text.utf8.count <= 64 else { return nil }
    var rest = text.lowercased().trimmed[...]
    let halves = ["am": 0, "a.m.": 0, "a": 0, "pm": 12, "p.m.": 12, "p": 12]
    let half = halves.first { rest.hasSuffix($0.key) }
    rest = rest.dropLast(half?.key.count ?? (rest.last == "h" ? 1 : 0)).trimmed[...]
    var parts = rest.split(omittingEmptySubsequences: false) { ":：.h".contains($0) }
      .map { $0.trimmed[...] }
    // Seconds would be lost.
    if parts.count == 3, parts[2] == "00" { parts.removeLast() }
    if parts.count == 1 {
      parts = rest.count > 2 ? [rest.dropLast(2), rest.suffix(2)] : [rest, "00"]
    }
    guard parts.count == 2, (1...2).contains(parts[0].count), parts[1].count == 2,
      let hour = AlertTime.number(parts[0]), let minute = AlertTime.number(parts[1]),
      half == nil || (1...12).contains(hour)
    else { return nil }
    self.init(hour: half.map { hour % 12 + $0.value } ?? hour, minute: minute)
  }

  /// Such as `02:30`.
  public var description: String {
    [hour, minute].map { ($0 < 10 ? "0" : "") + String($0) }.joined(separator: ":")
  }

  /// Reads the value of a key. The error is worded to follow its name.
  package static func read(_ text: String) throws(AlertError) -> AlertTime {
    if let time = AlertTime(text) { return time }
    throw refusal("must be a time of day, written as 02:30 or 17:45, not '\(text)'")
  }

  /// Digits of any script.
  private static func number(_ digits: Substring) -> Int? {
    let values = digits.compactMap { $0.wholeNumberValue }.filter { $0 < 10 }
    return values.count == digits.count ? values.reduce(0) { 10 * $0 + $1 } : nil
  }
}

extension AlertField {
  /// A time of day, typed or stepped with the arrows. Read it with ``FieldValue/time``.
  public static func time(
    _ id: String, label: String = "", value: AlertTime? = nil, placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    let kind = TimeKind(
      value: value, placeholder: placeholder.isEmpty ? FieldPhrase.timePattern.text() : placeholder)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }
}

extension FieldValue {
  /// The value of a time field, whose ``text`` is such as `02:30`.
  public var time: AlertTime? { text.flatMap(AlertTime.init) }
}

struct TimeKind: FieldKind {
  var value: AlertTime?
  var placeholder: String

  func validate() throws(AlertError) { try Alert.checkLength(of: [placeholder]) }
  func makeField(id: String) -> Field { TimeField(id: id) }
}

/// A line of text that holds a time. The arrows step the hours or the minutes, whichever the caret
/// is in, and go round the clock.
final class TimeField: SteppedField {
  private var hint: String = ""
  private var time: AlertTime? { AlertTime(editor.text) }

  override func update(to model: AlertField) -> Bool {
    guard let kind = model.kind as? TimeKind else { return false }
    hint = kind.placeholder
    take(
      TextKind(value: kind.value?.description ?? "", placeholder: kind.placeholder),
      label: model.label)
    return true
  }

  override var value: FieldValue? { time.map { .text($0.description) } }
  override var fault: String? { isFilled && time == nil ? FieldPhrase.notATime.text("17:30") : nil }
  override func isStuck(going count: Int) -> Bool { isFilled && time == nil }

  override var control: Control? {
    var control = super.control
    control?.step = 1
    return control
  }

  override func usefulWidth(in env: BlockEnvironment) -> Double? {
    boxWidth(holding: ["00:00 p.m.", hint].map { env.layout($0, .oneLine).size.width })
  }

  /// A terminal shows what the text is taken for.
  override func input(in state: BlockState) -> Outline.Input? {
    var input = super.input(in: state)
    input?.note = time.flatMap { $0.description == editor.text ? nil : $0.description }
    return input
  }

  override func step(by count: Int) -> Bool {
    guard !isStuck(going: count) else { return false }
    let isInHours = editor.selection.isEmpty && editor.caret <= 2 && editor.count > 2
    let day = 24 * 60
    let minutes =
      time.map { $0.hour * 60 + $0.minute + count * (isInHours ? 60 : 1) + day } ?? day / 2
    editor.select(0..<editor.count)
    editor.insert(AlertTime(hour: minutes % day / 60, minute: minutes % 60)?.description ?? "")
    if isInHours { editor.move(to: 2) }
    return true
  }
}
