import Glibc
import Synchronization
import XAlertCairo
import XAlertCore
import XAlertPanels
import XAlertSupport

/// The disks of this machine, as a picker sees them. Only errands touch the user's folders.
package final class LocalFiles: FileSystem {
  nonisolated package static let usualPatience: Duration = .milliseconds(40)

  /// A picture may take 256 MB to decode, and cannot be stopped, so they take turns.
  nonisolated private static let decoding: Mutex<Void> = Mutex(())

  package let home: SystemText
  package let workingFolder: SystemText
  private let environment: Environment
  private let patience: Duration
  private let icons: ThemeIcons
  /// A path is resolved at every paint, which must not ask the disk again.
  private var foldersAbove: [SystemText: SystemText?] = [:]

  /// `patience` is how long a call may hold the main actor for its result. A preview and a large
  /// folder are waited for only with more than the usual.
  package init(environment: Environment = .user, patience: Duration = LocalFiles.usualPatience) {
    (self.environment, self.patience) = (environment, patience)
    icons = ThemeIcons(environment: environment)
    home = FilePath.resolve(environment.raw("HOME") ?? "/", from: "/")
    workingFolder = .workingFolder ?? home
    // `localtime_r` need not read the zone by itself.
    tzset()
  }

  private var waitsForAll: Bool { patience > LocalFiles.usualPatience }

  package func read(
    _ folder: SystemText, _ work: FileWork, deliver: @escaping @MainActor (FolderNews) -> Void
  ) {
    let (recent, showsEarly) = (RecentFiles(in: environment, home: home), !waitsForAll)
    Errand.run(
      work, patience: patience, failure: FolderNews.failed,
      { errand in
        guard folder != FilePlace.recent else { return errand.send(.entries(recent.entries())) }
        FolderReader(folder: folder, showsEarly: showsEarly, errand: errand).read()
      }, deliver: deliver)
  }

  package func inspect(
    _ paths: [SystemText], _ work: FileWork, deliver: @escaping @MainActor ([PathFacts]) -> Void
  ) {
    Errand.run(
      work, patience: patience, failure: { [PathFacts.refused(cause: $0)] },
      { errand in
        MountProbe.awaitAnswer(for: paths)
        errand.send(paths.map(PathFacts.init(at:)))
      }, deliver: deliver)
  }

  package func folder(above folder: SystemText) -> SystemText? {
    if let known = foldersAbove[folder] { return known }
    foldersAbove[folder] = .some(nil)
    Errand<SystemText>.run(
      FileWork(), patience: max(patience, .milliseconds(500)), failure: { _ in nil },
      { errand in
        MountProbe.awaitAnswer(for: [folder])
        var facts = stat()
        let isLink = lstat(folder.cString, &facts) == 0 && facts.st_mode & S_IFMT == S_IFLNK
        let real = isLink ? SystemText(taking: realpath(folder.cString, nil)) : folder
        real.map(FilePath.parent).map(errand.send)
      }, deliver: { [weak self] in self?.foldersAbove[folder] = $0 })
    return foldersAbove[folder] ?? nil
  }

  package func makeFolder(
    _ path: SystemText, _ work: FileWork, deliver: @escaping @MainActor (String?) -> Void
  ) {
    Errand<String?>.run(
      work, patience: patience, failure: { .some($0) },
      { errand in
        MountProbe.awaitAnswer(for: [path])
        let name = path.cString
        errand.send(mkdir(name, 0o777) == 0 ? nil : systemError)
      }, deliver: deliver)
  }

  package func findPlaces(_ work: FileWork, deliver: @escaping @MainActor ([FilePlace]) -> Void) {
    // A picker is opening, and will want icons.
    IconLookup.warmUp(for: "folder", size: 24, environment: environment)
    let finder = PlaceFinder(home: home, environment: environment)
    Errand.run(
      work, patience: patience, failure: { _ in nil }, { finder.find(for: $0) }, deliver: deliver)
  }

  package func preview(
    _ path: SystemText, fitting size: Size, for resources: any Resources, _ work: FileWork,
    deliver: @escaping @MainActor (any Image) -> Void
  ) {
    let box = Thumbnail.prepare(path, fitting: size, for: resources)
    Errand<Thumbnail>.run(
      work, patience: waitsForAll ? patience : .zero, failure: { _ in nil },
      { errand in
        // A held arrow key passes pictures faster than they could be decoded.
        usleep(60_000)
        guard !errand.isCancelled else { return }
        MountProbe.awaitAnswer(for: [path])
        LocalFiles.decoding.withLock { _ in
          if !errand.isCancelled { Thumbnail(path, fitting: box).map(errand.send) }
        }
      }, deliver: { deliver($0.image) })
  }

  package func icon(_ names: [String], side: Double, for resources: any Resources) -> (any Image)? {
    icons.icon(names, side: side, for: resources)
  }

  package func text(ofTime seconds: Int, isBrief: Bool) -> String {
    var (moment, now, parts, today) = (seconds, time(nil), tm(), tm())
    guard localtime_r(&moment, &parts) != nil, localtime_r(&now, &today) != nil else { return "" }
    let isToday = (parts.tm_year, parts.tm_yday) == (today.tm_year, today.tm_yday)
    var text = [CChar](repeating: 0, count: 32)
    let count = strftime(&text, text.count, !isBrief ? "%F %R" : isToday ? "%R" : "%F", &parts)
    return String(decoding: text.prefix(count).map(UInt8.init(bitPattern:)), as: UTF8.self)
  }
}

extension PathFacts {
  /// Asks the disk, and opens nothing.
  fileprivate init(at path: SystemText) {
    var facts = stat()
    let (name, parent) = (path.cString, FilePath.parent(of: path).cString)
    if path.bytes.contains(0) {
      self = .refused(cause: "a name cannot hold a zero byte")
    } else if stat(name, &facts) == 0 {
      self = facts.st_mode & S_IFMT == S_IFDIR ? .folder : .file
    } else if errno != ENOENT {
      self = .refused(cause: systemError)
    } else if lstat(name, &facts) == 0 {
      self = .danglingLink
    } else {
      self = stat(parent, &facts) == 0 ? .absent : .absentFolder
    }
  }
}
