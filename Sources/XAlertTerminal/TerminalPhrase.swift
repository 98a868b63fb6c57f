import XAlertPanels

/// What a terminal adds to a panel's words: what its keys do, and how to answer with a line.
enum TerminalPhrase: String, Phrases {
  /// It follows a key's name, as in "tab move".
  case move = "move"
  /// It follows a key's name, and means the next field.
  case next = "next"
  /// It follows a key's name.
  case select = "select"
  /// It follows a key's name, and means finishing a word.
  case complete = "complete"
  /// It follows a key's name.
  case scroll = "scroll"
  /// It follows a key's name, and means showing only the names of a diff's files.
  case fold = "fold"
  /// It follows a key's name.
  case confirm = "confirm"
  /// It follows a key's name.
  case cancel = "cancel"
  /// It asks for the number of one item in a list.
  case number = "Item number"
  case numbers = "Item numbers"
  case numberUpTo = "Type a number from 1 to %s"
  /// The two letters work in every language.
  case yesOrNo = "Type y or n"
  case textFilters = "Type text to filter the list"
  /// It ends a list that is cut short.
  case more = "Not shown: %s"
  case endWithDot = "End with a line that has only a dot"
  case unavailable = "That button is disabled"
}
