import XAlertCore

extension AlertField {
  /// A day from `min` to `max`, typed or chosen from a calendar. Read it with ``FieldValue/date``.
  ///
  /// The calendar opens from the field's box. With `isInline` it always shows, and the field always
  /// has a value: at first `value`, or else the allowed day that is nearest to today.
  public static func date(
    _ id: String, label: String = "", value: AlertDate? = nil, min: AlertDate? = nil,
    max: AlertDate? = nil, isInline: Bool = false, placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    let kind = DateKind(
      value: value, first: min ?? AlertDate.span.lowerBound, last: max ?? AlertDate.span.upperBound,
      isInline: isInline,
      placeholder: placeholder.isEmpty ? ChooserPhrase.datePattern.text() : placeholder)
    return AlertField(id: id, label: label, isRequired: isRequired, kind: kind)
  }
}

extension FieldValue {
  /// The value of a date field, whose ``text`` is such as `2028-02-29`.
  public var date: AlertDate? { text.flatMap(AlertDate.init) }
}

extension Prompt<AlertDate> {
  /// Asks for a day from `min` to `max`, on a calendar that starts at `value` or near today.
  public static func date(
    _ title: String, message: String = "", value: AlertDate? = nil, min: AlertDate? = nil,
    max: AlertDate? = nil
  ) -> Prompt {
    let field = AlertField.date("date", value: value, min: min, max: max, isInline: true)
    return Prompt(title, message, field, read: \.date)
  }
}

extension AlertDate {
  /// Reads the value of a flag or a key, which means the same in every locale.
  /// The error is worded to follow its name.
  package static func read(_ text: String) throws(AlertError) -> AlertDate {
    let word = text.split(whereSeparator: \.isWhitespace).joined(separator: " ").lowercased()
    let days = ["yesterday": -1, "today": 0, "tomorrow": 1][word]
    if let date = days.map(today.adding(days:)) ?? AlertDate(word) { return date }
    throw refusal("must be a day that exists, written as 2028-02-29, or 'today', not '\(text)'")
  }
}

struct DateKind: ChooserKind {
  var value: AlertDate?
  var first: AlertDate = AlertDate.span.lowerBound
  var last: AlertDate = AlertDate.span.upperBound
  var isInline: Bool = false
  var placeholder: String = ""
  let today: AlertDate = .today

  var wording: [String] { [value?.description ?? "", "\(first) \(last)", placeholder] }

  func validate() throws(AlertError) {
    guard first <= last else {
      throw refusal("the min date \(first) is after the max date \(last); swap them")
    }
    if let value, !range.contains(value) {
      let limit = value < first ? "before the min date \(first)" : "after the max date \(last)"
      throw refusal("the date \(value) is \(limit); give a value within the limits")
    }
    try Alert.checkLength(of: [placeholder])
  }

  var range: ClosedRange<AlertDate> { first...max(first, last) }
  /// Where the calendar starts.
  var start: AlertDate { value ?? today.kept(in: range) }
  var startText: String { value != nil || isInline ? start.description : "" }

  func reading(of typed: String) -> ChooserReading {
    let days = DateLocale.current.readings(of: typed)
    guard days.count < 2 else {
      return .fault(Phrase.twoMeanings.text(days[0].description, days[1].description))
    }
    guard let date = days.first ?? (try? AlertDate.read(typed)) else {
      return .fault(ChooserPhrase.notADate.text(start.description))
    }
    if date < first { return .fault(ChooserPhrase.notBefore.text(first.description)) }
    if date > last { return .fault(ChooserPhrase.notAfter.text(last.description)) }
    return .value(date.description)
  }

  func makeChooser(id: String) -> Chooser { CalendarChooser(id: id) }
}
