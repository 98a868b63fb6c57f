/// The numbers and words of a date that a person typed. A reading has to account for each of them.
struct TypedDate {
  private enum Piece {
    case number(Int, digits: Int)
    case word(String)
  }

  private static let separators: String = ",./-()'’°，．／－（）、،–"
  /// Words that say nothing, as in `the 1st of March` or `1 марта 2028 г.`.
  private static let fillers: Set<String> = [
    "the", "of", "de", "del", "d", "den", "der", "le", "el", "il", "feira", "r", "roku", "г",
    "года",
    "р", "року", "ב",
  ]
  /// What may follow the day's number.
  private static let ordinals: Set<String> = ["st", "nd", "rd", "th", "er", "º", "o", "e", "го"]
  /// What says that the number before it is the year, the month or the day.
  private static let units: [String: Int] = [
    "年": 0, "년": 0, "月": 1, "월": 1, "日": 2, "일": 2, "号": 2, "號": 2,
  ]

  private var pieces: [Piece] = []

  /// `nil` if `text` has anything but digits of any script, letters and separators.
  init?(_ text: String) {
    guard text.utf8.count <= 128, text.first(where: { !$0.isWhitespace }) != "-" else { return nil }
    var rest = text.lowercased()[...]
    while let first = rest.first {
      let (digits, word) = (rest.prefix(while: \.isDigit), rest.prefix(while: \.isLetter))
      if let value = TypedDate.firstNumber(in: digits) {
        pieces.append(.number(value, digits: digits.count))
      } else if word.isEmpty {
        guard first.isWhitespace || TypedDate.separators.contains(first) else { return nil }
      } else if !TypedDate.fillers.contains(String(word)) {
        pieces.append(.word(String(word)))
      }
      rest = rest.dropFirst(max(1, digits.count, word.count))
    }
  }

  private init(_ pieces: some Sequence<Piece>) { self.pieces = Array(pieces) }

  static func firstNumber(in text: some StringProtocol) -> Int? {
    text.split { !$0.isDigit }.first?.prefix(9).reduce(0) { $0 * 10 + ($1.wholeNumberValue ?? 0) }
  }

  /// The day of the week may come first or last, and has to be the date's.
  func readings(in locale: DateLocale) -> [AlertDate] {
    let names = zip(locale.weekdays, locale.longWeekdays).map { [$0, $1] }
    var dates = days(in: locale)
    for (end, rest) in [(pieces.first, pieces.dropFirst()), (pieces.last, pieces.dropLast())] {
      guard case .word(let word) = end, let weekday = TypedDate.place(of: word, among: names) else {
        continue
      }
      dates += TypedDate(rest).days(in: locale).filter { $0.weekday == weekday }
    }
    return dates
  }

  private func days(in locale: DateLocale) -> [AlertDate] {
    var numbers: [(value: Int, digits: Int, unit: Int?)] = []
    var (month, followsNumber): (Int?, Bool) = (nil, false)
    for piece in pieces {
      switch piece {
      case .number(let value, let digits): numbers.append((value, digits, nil))
      case .word(let word)
      where followsNumber && (TypedDate.units[word] != nil || TypedDate.ordinals.contains(word)):
        numbers[numbers.count - 1].unit = TypedDate.units[word] ?? 2
      case .word(let word):
        guard month == nil, let place = TypedDate.place(of: word, among: locale.months) else {
          return []
        }
        month = place + 1
      }
      followsNumber = if case .number = piece { true } else { false }
    }
    if pieces.count == 1, let all = numbers.first, all.digits == 8, case let value = all.value {
      return AlertDate(year: value / 10_000, month: value / 100 % 100, day: value % 100).map {
        [$0]
      }
        ?? []
    }
    // Each way to read it gives the numbers their units: 0 for the year, 1 the month, 2 the day.
    let yearLast =
      locale.putsDayFirst.map { [$0 ? [2, 1, 0] : [1, 2, 0]] } ?? [[2, 1, 0], [1, 2, 0]]
    let orders = month == nil ? [[0, 1, 2]] + yearLast : [[0, 2], [2, 0]]
    return orders.filter { $0.count == numbers.count }.compactMap { units in
      var parts = [0, month ?? 0, 0]
      for (number, unit) in zip(numbers, units) {
        guard number.unit ?? unit == unit, unit == 0 ? number.digits == 4 : number.digits <= 2
        else { return nil }
        parts[unit] = number.value
      }
      return AlertDate(year: parts[0], month: parts[1], day: parts[2])
    }
  }

  /// A whole name wins, and otherwise the start of only one. A name with a number is none.
  private static func place(of word: String, among names: [[String]]) -> Int? {
    let names = names.map {
      $0.filter { !$0.contains(where: \.isDigit) }.map { $0.lowercased().filter(\.isLetter) }
    }
    // Hebrew joins "in" to the month's name.
    let words = [word] + (word.hasPrefix("ב") ? [String(word.dropFirst())] : [])
    let whole = names.indices.filter { names[$0].contains(where: words.contains) }
    let begun = names.indices.filter {
      word.count >= 3 && names[$0].contains { $0.hasPrefix(word) }
    }
    let found = whole.isEmpty ? begun : whole
    return found.count == 1 ? found[0] : nil
  }
}

extension Character {
  fileprivate var isDigit: Bool {
    unicodeScalars.count == 1 && unicodeScalars.first?.properties.numericType == .decimal
  }
}
