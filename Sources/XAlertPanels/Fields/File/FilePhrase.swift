/// The words of the file picker.
package enum FilePhrase: String, Phrases {
  case open = "Open"
  case save = "Save"
  case choose = "Choose"
  case replace = "Replace"
  case create = "Create"
  case browse = "Browse"
  /// It puts an item into a list.
  case add = "Add"
  case saveAs = "Save as"
  case chooseFolder = "Choose a folder"
  case newFolder = "New folder"
  case folderName = "Name of the new folder"
  case name = "Name"
  case size = "Size"
  case modified = "Modified"
  case places = "Places"
  case fileType = "File type"
  /// The files that were used lately.
  case recent = "Recent"
  case home = "Home"
  case computer = "Computer"
  case hiddenFiles = "Hidden files"
  case pathHint = "Type a name to filter, or a path"
  case empty = "Nothing to show here"
  case chooseFile = "Choose a file"
  case enterName = "Enter a name"
  case replaceQuestion = "“%s” already exists. Replace it?"
  case missing = "“%s” does not exist"
  case dangling = "“%s” is a link to something that does not exist"
  case notFolder = "“%s” is not a folder"
  case cannotRead = "Cannot read “%s”: %s"
  /// A reason that follows the colon of "Cannot read".
  case notText = "its path is not valid text"
  case hasLineBreak = "Cannot use “%s”: its path has a line break"
  case hasSeparator = "Cannot use “%s”: its path has “%s”, which separates the paths"
  case cannotCreate = "Cannot create “%s”: %s"
  /// The units of a file's size, with a space between them.
  case units = "B kB MB GB TB PB EB"
  /// A number and its tenths.
  case decimal = "%s.%s"
  /// It is spoken after a folder's name.
  case folder = "folder"
  case path = "Path"
  case ascending = "%s, sorted ascending"
  case descending = "%s, sorted descending"

  /// The English name of a translated button, by which scripts can name it in any locale.
  static func stockName(of label: String) -> String? {
    let name = [Self.open, .save, .choose, .replace, .create].first { $0.text() == label }?.text(
      in: .english)
    return name == label ? nil : name
  }
}
