import XAlertFiles
import XAlertKit
import XAlertSupport

extension FileRequest {
  /// The work that asks for the files: with our own picker, or with the desktop's portal if the
  /// `picker` setting in `options` says so. With no portal to be had, ours is shown after all.
  ///
  /// - Parameters:
  ///   - options: They must hold the user's settings, as those of `Arguments.alertOptions` do.
  ///   - skipsWait: Whether our picker opens without waiting for the queue.
  ///   - report: Gets one or more absolute paths. Cancel and Escape are `.dismissed(.cancelled)`.
  @MainActor
  package func job(
    options: AlertOptions, environment: Environment, skipsWait: Bool = false,
    report: @escaping AlertJob<Prompt<[SystemText]>>.Report
  ) -> any Job {
    var builtin = AlertJob(prompt(in: environment), options: options, report: report)
    builtin.skipsWait = skipsWait
    let choice = options.settings.picker ?? .auto
    guard choice == .portal || (choice == .auto && environment.isSandboxed) else { return builtin }
    return PortalJob(self, environment: environment, fallback: builtin)
  }

  /// Our own picker. With `waits` it shows nothing until the disk has answered, as a picture needs.
  func prompt(in environment: Environment, waits: Bool = false) -> Prompt<[SystemText]> {
    Prompt(
      self,
      files: {
        LocalFiles(
          environment: environment, patience: waits ? .seconds(10) : LocalFiles.usualPatience)
      }
    ) { $0 }
  }
}

extension FileFilter {
  /// - Throws: What a filter must be, worded to follow a name.
  static func read(_ text: some SystemTextConvertible) throws(AlertError) -> FileFilter {
    if let filter = FileFilter(parsing: text) { return filter }
    throw .command(.noPatterns(text.systemText.text))
  }
}

extension Environment {
  /// Whether this is a Flatpak or a snap, which sees few of the user's files by itself.
  fileprivate var isSandboxed: Bool {
    if self["FLATPAK_ID"] != nil || Files.exists("/.flatpak-info") { return true }
    // An editor that is a classic snap passes the variable on to its terminal, and confines nothing.
    guard let snap = self["SNAP"] else { return false }
    let manifest = try? Files.readText(snap + "/meta/snap.yaml", limit: 1 << 20)
    return manifest?.mentions("confinement: classic") != true
  }
}
