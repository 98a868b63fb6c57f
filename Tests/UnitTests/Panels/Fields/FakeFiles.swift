import Testing
import XAlertPanels
import XAlertSupport
import XAlertTestSupport

/// A disk in memory. A path that ends in a slash is a folder.
final class FakeFiles: FileSystem {
  let home: SystemText = "/home/ada"
  let workingFolder: SystemText = "/home/ada/Documents"
  var kinds: [SystemText: FileEntry.Kind] = ["/": .folder]
  var unreadable: Set<SystemText> = []
  /// The newest comes last.
  var recent: [SystemText] = []
  /// While it is on, nothing is answered until `release`.
  var isSlow = false
  private var held: [() -> Void] = []

  init(_ paths: [String] = FakeFiles.usual) {
    for path in paths + [workingFolder.text + "/"] { add(path) }
  }

  nonisolated static let usual = [
    "Reports/2028/may.txt", "Recipes/", "Budget.ods", "chapter 10.md", "chapter 9.md", "notes.txt",
    "Photo.PNG", ".secret", "../Music/song.ogg", "/etc/hosts",
  ]

  func add(_ path: String) {
    var full = resolve(SystemText(path), from: workingFolder)
    kinds[full] = path.hasSuffix("/") ? .folder : .file
    while full != "/" {
      full = FilePath.parent(of: full)
      kinds[full] = .folder
    }
  }

  func folder(above folder: SystemText) -> SystemText? { FilePath.parent(of: folder) }

  func releaseNext() { held.removeFirst()() }

  func release() {
    isSlow = false
    while !held.isEmpty { held.removeFirst()() }
  }

  func read(
    _ folder: SystemText, _ work: FileWork, deliver: @escaping @MainActor (FolderNews) -> Void
  ) {
    answer(work) { [self] in
      if folder == FilePlace.recent {
        let entries = recent.enumerated().map { time, path in
          var entry = FileEntry(recent: path)
          entry.modified = time
          return entry
        }
        return deliver(.entries(FileEntry.sorted(entries)))
      }
      guard kinds[folder] == .folder else {
        return deliver(.failed(cause: "no such file or directory"))
      }
      guard !unreadable.contains(folder) else {
        return deliver(.failed(cause: "permission denied"))
      }
      let entries = kinds.filter { $0.key != "/" && FilePath.parent(of: $0.key) == folder }.map {
        path, kind in
        let name = FilePath.name(of: path)
        var entry = FileEntry(
          name, kind: kind,
          type: name.lowercased().hasSuffix(".png") ? FileType("image/png") : .unknown)
        (entry.size, entry.modified, entry.isLink) = (
          name.count * 1234, Int(name.utf8.last ?? 0), kind == .danglingLink
        )
        return entry
      }
      deliver(.entries(FileEntry.sorted(entries)))
    }
  }

  func inspect(
    _ paths: [SystemText], _ work: FileWork, deliver: @escaping @MainActor ([PathFacts]) -> Void
  ) {
    answer(work) { [self] in
      deliver(
        paths.map {
          switch kinds[$0] {
          case .file: .file
          case .folder: .folder
          case .danglingLink: .danglingLink
          case nil: kinds[FilePath.parent(of: $0)] == nil ? .absentFolder : .absent
          }
        })
    }
  }

  func makeFolder(
    _ path: SystemText, _ work: FileWork, deliver: @escaping @MainActor (String?) -> Void
  ) {
    guard kinds[path] == nil else { return deliver("file exists") }
    add(path.text + "/")
    deliver(nil)
  }

  func findPlaces(_ work: FileWork, deliver: @escaping @MainActor ([FilePlace]) -> Void) {
    let folders = [("Documents", FilePlace.Symbol.documents), ("Music", .music)].map {
      FilePlace($0, path: home.appending("/" + $0), symbol: $1)
    }
    deliver(folders + (recent.isEmpty ? [] : [.recentFiles]))
  }

  func preview(
    _ path: SystemText, fitting size: Size, for resources: any Resources, _ work: FileWork,
    deliver: @escaping @MainActor (any Image) -> Void
  ) {
    let rgba = (0..<UInt8(80)).flatMap { y in
      (0..<UInt8(120)).flatMap { x -> [UInt8] in [x, y, 200, 255] }
    }
    resources.image(.pixels(width: 120, height: 80, rgba: rgba), fitting: size).map(deliver)
  }

  func icon(_ names: [String], side: Double, for resources: any Resources) -> (any Image)? { nil }

  func text(ofTime seconds: Int, isBrief: Bool) -> String {
    "2028-02-\(10 + seconds % 19)" + (isBrief ? "" : " 09:41")
  }

  private func answer(_ work: FileWork, _ body: @escaping () -> Void) {
    held.append { if !work.isCancelled { body() } }
    if !isSlow { release() }
  }
}

extension FakeDesktop {
  @discardableResult
  func showPicker(
    _ mode: FileRequest.Mode = .open, on files: FakeFiles = FakeFiles(),
    options: AlertOptions = AlertOptions(),
    change: (inout FileRequest) -> Void = { _ in }
  ) -> Outcomes<[String]> {
    var request = FileRequest(mode)
    change(&request)
    defer { settle() }
    return show(Prompt(request, files: { files }) { $0.map(\.text) }, options: options)
  }

  var fileRows: [String] { top?.controls.first { $0.id == "files" }?.children.map(\.label) ?? [] }
  var shownFolder: String? { top?.controls.first { $0.id == "files" }?.label }
  var pathText: String? { top?.controls.first { $0.id == "path" }?.value }
  var pickerLine: String? { top?.controls.first { $0.role == .message }?.label }

  func clickFile(_ name: String, count: Int = 1, _ modifiers: KeyModifiers = []) throws {
    let row = try #require(
      top?.controls.first { $0.id == "files" }?.children.first { $0.label == name })
    let point = row.frame.center
    try send(
      (1...count).flatMap {
        [
          .pointerDown(PointerPress(at: point, clickCount: $0, modifiers: modifiers)),
          .pointerUp(point),
        ]
      })
  }
}
