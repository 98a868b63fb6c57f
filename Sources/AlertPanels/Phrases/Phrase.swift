import Glibc

/// An enum of words, with a table of them for each language.
package protocol Phrases: RawRepresentable<Int>, CaseIterable, Sendable {
  /// `phrases(in: .current)`, kept.
  static var current: [Substring] { get }

  /// The phrases in the order of the cases, with a bar or a line break between them.
  static func table(for language: Substring) -> String?
}

extension Phrases {
  package static func phrases(in language: Language) -> [Substring] {
    (table(for: language.name) ?? table(for: "en") ?? "").split { $0 == "|" || $0 == "\n" }
  }

  /// The phrase with each `%` replaced by the next of `values`.
  package func text(_ values: String..., in language: Language = .current) -> String {
    let phrase = (language == .current ? Self.current : Self.phrases(in: language))[rawValue]
    return zip(phrase.split(separator: "%", omittingEmptySubsequences: false), values + [""]).map {
      $0 + $1
    }.joined()
  }
}

/// The words that panels bring themselves, in the user's language.
package enum Phrase: Int, Phrases {
  case ok, cancel, details, filter, noMatches, capsLock, showPassword, tooLong
  case required, namedRequired, chooseOne, selectedCount, typeToConfirm
  case availableIn, closesIn, pressesIn, timeLeft, seconds, minutes, hours
  case keyboardHeld, pressAgain
  case back, next, close, pageOf, output, finished, failedWith, useTyped, reading
  case notInForm, notANumber, atLeast, atMost, inSteps
  case checking, refused, checkFailed, checkTooSlow

  package static func table(for language: Substring) -> String? { Language.table(for: language) }
  package static let current: [Substring] = phrases(in: .current)

  /// The English name of a stock button, by which scripts can name it in any locale.
  package static func stockName(of label: String) -> String? {
    [Phrase.ok, .cancel, .back, .next, .close].first { $0.text() == label }?.text(in: .english)
      ?? AnswerPhrase.allCases.first { $0.text() == label }?.text(in: .english)
  }
}

/// One of the languages that there are phrases for.
package struct Language: Equatable, Sendable {
  package static let english: Language = Language { _ in nil }
  package static let current: Language = Language { getenv($0).map { String(cString: $0) } }

  package let name: Substring

  /// The language that the variables ask for, by the rules of gettext. No locale need be installed.
  package init(variable: (String) -> String?) {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].compactMap(variable).first { !$0.isEmpty } ?? ""
    let wishes = locale == "C" || locale == "POSIX" ? "" : "\(variable("LANGUAGE") ?? ""):\(locale)"
    let names = wishes.split(separator: ":").flatMap {
      [$0.prefix(5), $0.prefix(while: \.isLetter)]
    }
    name = names.first { Language.table(for: $0) != nil } ?? "en"
  }
}
