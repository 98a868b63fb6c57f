import Synchronization
import XAlertCore
import XAlertSupport

/// What a picker needs of the disks and the desktop. No call waits long for a disk: its result
/// comes on the main actor, before the call returns or later, and never once `work` is cancelled.
@MainActor
package protocol FileSystem: AnyObject, Sendable {
  var home: SystemText { get }
  var workingFolder: SystemText { get }

  /// Gives the same entries once or more, in the order of `FileEntry.sorted`, as more becomes known.
  /// `folder` may be `FilePlace.recent`.
  func read(
    _ folder: SystemText, _ work: FileWork, deliver: @escaping @MainActor (FolderNews) -> Void)
  func inspect(
    _ paths: [SystemText], _ work: FileWork, deliver: @escaping @MainActor ([PathFacts]) -> Void)
  /// Where `..` leads from `folder`, which after a link is not the name before it. It waits for the
  /// disk, but only briefly, and is `nil` if that does not say.
  func folder(above folder: SystemText) -> SystemText?
  /// Gives the cause of a failure.
  func makeFolder(
    _ path: SystemText, _ work: FileWork, deliver: @escaping @MainActor (String?) -> Void)
  /// The user's standard folders and bookmarks, and the recent files if the desktop lists any.
  func findPlaces(_ work: FileWork, deliver: @escaping @MainActor ([FilePlace]) -> Void)
  /// Gives nothing for a file that is no picture.
  func preview(
    _ path: SystemText, fitting size: Size, for resources: any Resources, _ work: FileWork,
    deliver: @escaping @MainActor (any Image) -> Void)

  /// The first of `names` that the icon theme has.
  func icon(_ names: [String], side: Double, for resources: any Resources) -> (any Image)?
  /// A moment, given in seconds since 1970, as the user's clock showed it. If `isBrief`, it is
  /// the time for today, and the date for any other day.
  func text(ofTime seconds: Int, isBrief: Bool) -> String
}

/// One call on a ``FileSystem``, which any thread may ask whether it is still wanted.
package final class FileWork: Sendable {
  private let flag: Atomic<Bool> = Atomic(false)

  package init() {}

  package var isCancelled: Bool { flag.load(ordering: .relaxed) }
  package func cancel() { flag.store(true, ordering: .relaxed) }

  /// Cancels `work`, and puts the next in its place.
  static func renew(_ work: inout FileWork) -> FileWork {
    work.cancel()
    work = FileWork()
    return work
  }
}

package enum FolderNews: Sendable {
  case entries([FileEntry])
  case failed(cause: String)
}

/// What a path leads to, through any links.
package enum PathFacts: Equatable, Sendable {
  case file, folder
  /// Nothing has that name, in a folder that exists.
  case absent
  case absentFolder
  case danglingLink
  case refused(cause: String)
}

extension FileSystem {
  /// The absolute form of `path`, which names the same file. Links stay, unless `..` follows one.
  package func resolve(_ path: SystemText, from base: SystemText) -> SystemText {
    let whole = FilePath.resolve(path, from: base)
    let names = whole.split(at: "/")
    // The system takes no longer path.
    guard names.contains(".."), whole.bytes.count < 4096 else { return whole }
    var kept: SystemText = "/"
    for (place, name) in names.enumerated() {
      guard let next = name == ".." ? folder(above: kept) : FilePath.join(kept, name) else {
        return FilePath.join(kept, names[place...].joined(separator: "/"))
      }
      kept = next
    }
    return kept
  }

  /// What was typed or pasted, with its `~` or its `file://` address spelt out.
  package func expanding(_ typed: SystemText) -> SystemText {
    if let rest = typed == "~" ? "" : typed.after("~/") { return FilePath.join(home, rest) }
    // File managers and terminals copy a path in quotes.
    let bytes = typed.bytes
    if bytes.starts(with: "'/".utf8) || bytes.starts(with: "\"/".utf8), bytes.last == bytes.first {
      return SystemText(bytes: bytes.dropFirst().dropLast())
    }
    return bytes.starts(with: "file:/".utf8) ? SystemText(address: typed) ?? typed : typed
  }
}
