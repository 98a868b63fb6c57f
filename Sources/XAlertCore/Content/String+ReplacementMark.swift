extension String {
  /// Whether the text stands for bytes that were not valid.
  package var hasReplacementMark: Bool { unicodeScalars.contains("\u{FFFD}") }

  /// Whether this name fits several of `names` only because its marks hide how they differ.
  package func isVague(among names: some Sequence<String>) -> Bool {
    hasReplacementMark && names.count { $0 == self } > 1
  }
}
