import XAlertCairo
import XAlertSupport

/// What an installed application's `.desktop` file says about it.
struct DesktopEntry {
  private static let group: String = "Desktop Entry"
  private static let suffix: String = ".desktop"

  let name: String?
  let icon: String?

  /// `id` is only ever a file's name in an `applications` folder. Senders get its case wrong, and
  /// add the suffix.
  init?(id: String, environment: Environment) {
    guard !id.isEmpty, id.utf8.count < 200, !id.utf8.contains(UInt8(ascii: "/")) else { return nil }
    let file = id.hasSuffix(DesktopEntry.suffix) ? id : id + DesktopEntry.suffix
    let names = file == file.lowercased() ? [file] : [file, file.lowercased()]
    let paths = environment.dataFolders.flatMap { folder in
      names.map { folder.appending("/applications/" + $0) }
    }
    guard let entry = paths.first(where: Files.isRegularFile).flatMap(KeyFile.init(path:)) else {
      return nil
    }
    name = entry.translated(DesktopEntry.group, "Name").flatMap { $0.isEmpty ? nil : $0 }
    icon = entry[DesktopEntry.group, "Icon"]
  }
}
