/// An enum of words, whose raw values are the English. `make translations` collects them for `po`.
///
/// `%s` is a gap, and `%2$s` the gap for the second value. A phrase that counts something is
/// written `singular|plural`.
package protocol Phrases: RawRepresentable<String>, CaseIterable, Sendable {}

extension Phrases {
  /// The phrase with `values` in its gaps.
  package func text(_ values: String..., in language: Language = .current) -> String {
    Self.fill(language.translation(of: rawValue), with: values)
  }

  /// The form of the phrase that goes with `count`, which is the first value.
  package func text(count: Int, _ values: String..., in language: Language = .current) -> String {
    let forms = language.translation(of: rawValue).split(separator: "|")
    let form = forms[min(language.pluralForm(for: count, of: rawValue), forms.count - 1)]
    return Self.fill(form, with: [String(count)] + values)
  }

  private static func fill(_ phrase: Substring, with values: [String]) -> String {
    guard !values.isEmpty else { return String(phrase) }
    let pieces = phrase.unicodeScalars.split(separator: "%", omittingEmptySubsequences: false)
    return pieces.dropFirst().enumerated().reduce(String(pieces[0])) { text, gap in
      let place = Int(String(gap.element.prefix { $0 != "$" && $0 != "s" })) ?? gap.offset + 1
      let value = values.indices.contains(place - 1) ? values[place - 1] : ""
      return text + value + String(gap.element.drop { $0 != "s" }.dropFirst())
    }
  }
}
