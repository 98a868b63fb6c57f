import AlertCore

extension AlertField {
  /// The types of field that an alert file may name.
  package static let formats: [any FieldFormat.Type] = [
    TextKind.self, PasswordFormat.self, CheckboxKind.self, AlertList.self, AlertSlider.self,
    DropdownKind.self, NumberKind.self, LinesKind.self, FileFormat.self, FolderFormat.self,
    DateKind.self, ColorKind.self,
  ]
}

/// How one type of field is written in an alert file.
package protocol FieldFormat: Sendable {
  /// The file's `type`, and the keys that it takes beside `id`, `type` and `label`.
  static var syntax: (type: String, keys: [String]) { get }
  static func read(_ id: String, label: String, from source: any FieldSource) throws(AlertError)
    -> AlertField
}

/// One field of an alert file. Each reading throws an error that names its key.
package protocol FieldSource {
  func name(of key: String) -> String
  /// Which of several spellings of a key is used. With none, it is the first.
  func oneOf(_ keys: [String]) throws(AlertError) -> String
  func text(_ key: String) throws(AlertError) -> String?
  func flag(_ key: String) throws(AlertError) -> Bool?
  func number(_ key: String, in range: ClosedRange<Double>) throws(AlertError) -> Double?
  /// One filter such as `Images | *.png`, or a list of them.
  func filters(_ key: String) throws(AlertError) -> [FileFilter]
  /// Makes the disks that a path field looks at.
  var files: @MainActor @Sendable () -> any FileSystem { get }
  func items(_ key: String) throws(AlertError) -> [AlertItem]
  /// The places in `items` of the word, or the words, that `key` gives.
  func places(_ key: String, among items: [AlertItem]) throws(AlertError) -> [Int]
}
