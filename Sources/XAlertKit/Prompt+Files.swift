import XAlertFiles
import XAlertSupport

extension Prompt<AlertPath> {
  /// Asks for a file that exists, and answers with its absolute path.
  /// - Parameter start: A folder to start in, or a file to start on. Otherwise the working folder.
  public static func file(_ title: String? = nil, start: String? = nil, filters: [FileFilter] = [])
    -> Prompt
  {
    Prompt(FileRequest(.open, title, start, filters), files: { LocalFiles() }) { AlertPath($0[0]) }
  }

  /// Asks for a folder that exists, or that the user makes.
  public static func folder(_ title: String? = nil, start: String? = nil) -> Prompt {
    Prompt(FileRequest(.folder, title, start), files: { LocalFiles() }) { AlertPath($0[0]) }
  }

  /// Asks where to save, and suggests `name`. The file itself is neither made nor changed.
  public static func saveFile(
    _ title: String? = nil, name: String? = nil, start: String? = nil, filters: [FileFilter] = [],
    confirmsOverwrite: Bool = true
  ) -> Prompt {
    var request = FileRequest(.save, title, start, filters)
    (request.name, request.confirmsOverwrite) = (name, confirmsOverwrite)
    return Prompt(request, files: { LocalFiles() }) { AlertPath($0[0]) }
  }
}

extension Prompt<[AlertPath]> {
  /// Asks for one or more files. They are answered folder by folder, in the order shown.
  public static func files(_ title: String? = nil, start: String? = nil, filters: [FileFilter] = [])
    -> Prompt
  {
    var request = FileRequest(.open, title, start, filters)
    request.allowsSeveral = true
    return Prompt(request, files: { LocalFiles() }) { $0.map(AlertPath.init) }
  }
}

extension AlertField {
  /// A file's path, typed or browsed for. It is answered as text: an absolute path, or nothing.
  /// With `isForSaving`, its picker takes a name that does not exist yet.
  public static func file(
    _ id: String, label: String = "", value: String = "", placeholder: String = "",
    filters: [FileFilter] = [], isForSaving: Bool = false, isRequired: Bool = false
  ) -> AlertField {
    .path(
      id, label: label, FileRequest(isForSaving ? .save : .open, nil, value, filters),
      placeholder: placeholder, isRequired: isRequired, files: { LocalFiles() })
  }

  /// The same for a folder.
  public static func folder(
    _ id: String, label: String = "", value: String = "", placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    .path(
      id, label: label, FileRequest(.folder, nil, value), placeholder: placeholder,
      isRequired: isRequired, files: { LocalFiles() })
  }

  /// Files that the user adds to and removes from. Their ``FieldValue/items`` are absolute paths.
  public static func files(
    _ id: String, label: String = "", value: [String] = [], placeholder: String = "",
    filters: [FileFilter] = [], isRequired: Bool = false
  ) -> AlertField {
    let entry = file(
      id, label: label, placeholder: placeholder, filters: filters, isRequired: isRequired)
    return .items(entry, value: value)
  }

  /// The same for folders.
  public static func folders(
    _ id: String, label: String = "", value: [String] = [], placeholder: String = "",
    isRequired: Bool = false
  ) -> AlertField {
    .items(folder(id, label: label, placeholder: placeholder, isRequired: isRequired), value: value)
  }
}

extension FileRequest {
  fileprivate init(_ mode: Mode, _ title: String?, _ start: String?, _ filters: [FileFilter] = []) {
    self.init(mode, title: title)
    (self.start, self.filters) = (start?.systemText, filters)
  }
}

extension FormField where Part == AlertPath? {
  /// A file's path, typed or browsed for. With `isForSaving`, its picker takes a new name.
  public init(
    _ title: String, file path: WritableKeyPath<Value, Part>, filters: [FileFilter] = [],
    isForSaving: Bool = false
  ) {
    self.init(
      title, path,
      make: { .file("", value: $0?.description ?? "", filters: filters, isForSaving: isForSaving) },
      read: { AlertPath.read($0) }, restore: { $0?.restored(from: $1.map { [$0] } ?? []) })
  }

  /// The same for a folder.
  public init(_ title: String, folder path: WritableKeyPath<Value, Part>) {
    self.init(
      title, path, make: { .folder("", value: $0?.description ?? "") },
      read: { AlertPath.read($0) }, restore: { $0?.restored(from: $1.map { [$0] } ?? []) }
    )
  }
}

extension FormField where Part == [AlertPath] {
  /// Files that the user adds to and removes from.
  public init(_ title: String, files path: WritableKeyPath<Value, Part>, filters: [FileFilter] = [])
  {
    self.init(
      title, path, make: { .files("", value: $0.map(\.description), filters: filters) },
      read: { $0?.items?.map(AlertPath.init(string:)) },
      restore: { read, start in read.map { $0.restored(from: start) } })
  }

  /// The same for folders.
  public init(_ title: String, folders path: WritableKeyPath<Value, Part>) {
    self.init(
      title, path, make: { .folders("", value: $0.map(\.description)) },
      read: { $0?.items?.map(AlertPath.init(string:)) },
      restore: { read, start in read.map { $0.restored(from: start) } })
  }
}

extension AlertPath {
  /// A field holds only the text of the paths that it starts with, which may have lost bytes.
  fileprivate func restored(from start: [AlertPath]) -> AlertPath {
    start.contains(self) ? self : start.first { $0.description == description } ?? self
  }

  /// A path field takes only names that are valid text.
  fileprivate static func read(_ value: FieldValue?) -> AlertPath?? {
    value?.text.map { $0.isEmpty ? nil : AlertPath(string: $0) }
  }
}
