import XAlertCore

/// What a diff says of itself or of one file: some words, and the lines that came and went.
struct Tally {
  let words: String
  let added: String
  let removed: String

  var string: String { Tally.joined(words, added, removed) }

  func styled(in theme: Theme) -> StyledText {
    // After words that read from the right, each sign would follow its number.
    let mark = words.utf8.allSatisfy { $0 < 0x80 } ? "" : "\u{200E}"
    let counts = Tally.joined(added, removed)
    let text = Tally.joined(words, counts.isEmpty ? "" : mark + counts)
    let end = text.utf8.count
    let middle = end - removed.utf8.count
    return StyledText(
      text,
      spans: [
        .init(.color(theme.success), range: words.utf8.count..<middle),
        .init(.color(theme.error), range: middle..<end),
      ])
  }

  private static func joined(_ parts: String...) -> String {
    parts.filter { !$0.isEmpty }.joined(separator: " ")
  }
}
