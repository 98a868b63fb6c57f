import XAlertSupport

/// A folder in the picker's side bar.
package struct FilePlace: Equatable, Sendable {
  package enum Symbol: CaseIterable, Sendable {
    case recent, home, desktop, documents, downloads, music, pictures, videos, bookmark, computer
  }

  /// It stands where a folder's path would, for the files that were used lately.
  package static let recent: SystemText = "recent:"
  package static var recentFiles: FilePlace {
    FilePlace(FilePhrase.recent.text(), path: recent, symbol: .recent)
  }

  package let name: String
  package let path: SystemText
  let symbol: Symbol

  package init(_ name: String, path: SystemText, symbol: Symbol = .bookmark) {
    (self.name, self.path, self.symbol) = (name, path, symbol)
  }

  /// The whole side bar. The recent files are of use only for opening one.
  static func all(around found: [FilePlace], home: SystemText, mode: FileRequest.Mode) -> [Self] {
    let first =
      found.filter { $0.path == recent && mode == .open }
      + [FilePlace(FilePhrase.home.text(), path: home, symbol: .home)]
    let root = FilePlace(FilePhrase.computer.text(), path: "/", symbol: .computer)
    var seen: Set<SystemText> = []
    return (first + found.filter { $0.path != recent } + [root]).filter {
      seen.insert($0.path).inserted
    }
  }
}
