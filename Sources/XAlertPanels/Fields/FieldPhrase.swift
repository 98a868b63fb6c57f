/// The words of the time field, and of the list that the user adds to.
package enum FieldPhrase: String, Phrases {
  /// How a time of day is written, with hours and minutes.
  case timePattern = "HH:MM"
  case notATime = "Enter a time, such as %s"
  /// Delete is the name of the key.
  case howToRemove = "Press Delete to remove an item"
  /// It is spoken after an item has been put into a list.
  case added = "Added “%s”"
  case removed = "Removed “%s”"
  /// It asks for a line on a terminal, below a numbered list.
  case addOrRemove = "Type an item to add, -1 to remove the first, or nothing to go on"
}
