/// What a panel says about a long or an exact text.
enum DocumentPhrase: String, Phrases {
  /// It stands in an empty search field.
  case find = "Find in the text"
  /// Which match of a search shows, as in "3 of 12".
  case matchOf = "%s of %s"
  case hasMarks = "Hidden or look-alike characters are marked"
  case notADiff = "Some of this is not a valid diff"
  case linesOutOfView = "%s line out of view|%s lines out of view"
  /// The gap is for a percentage.
  case shareOutOfView = "%s out of view"
  case files = "%s file|%s files"
  /// It is said of a file in a diff.
  case newFile = "new file"
  /// It is said of a file in a diff.
  case deletedFile = "deleted"
  /// A screen reader says it before a command or other exact text.
  case code = "Exact text"
  /// A screen reader says it before a diff.
  case diff = "Changes"
}
